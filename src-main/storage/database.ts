import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { HearthError, isDamage, isNoRoom, messageOf } from '#shared/errors.ts';
import { fold } from '#shared/fold.ts';
import { t, type TextKey } from '#shared/text.ts';
import { backUp, backupsFolder, databasePath, newestBackup } from './backups.ts';
import { renameDurably } from './durable.ts';
import { migrations as released } from './migrations/index.ts';
import { searchText } from './search.ts';

/** The database cannot be opened, and was left as it is. */
export class DatabaseError extends HearthError {
  /** The newest backup that this version can open, to offer in its place. */
  readonly backup: string | null;

  constructor(key: TextKey, home: string, cause = '') {
    const backup = newestBackup(home, released.length);
    const fix = backup ? t('core.database.restore', { backup }) : t('core.database.noBackup');
    super(key, { path: databasePath(home), backups: backupsFolder(home), cause, fix });
    this.backup = backup;
  }
}

/** Says that the database is damaged, if that is what `error` means. */
export function asDamage(error: unknown, home: string): unknown {
  return isDamage(error) ? new DatabaseError('core.database.damaged', home, (error as Error).message) : error;
}

export function connect(path: string, options?: Sqlite.Options): Database {
  const db = new Sqlite(path, options);
  db.function('fold', { deterministic: true }, (text: string | null) => fold(text ?? ''));
  db.function('search_text', { deterministic: true }, (text: string | null) => searchText(text ?? ''));
  return db;
}

/** One transaction for all steps, so a failure leaves the database at the version it had. */
export function migrate(db: Database, migrations: readonly string[], from: number): void {
  db.transaction(() => {
    for (const migration of migrations.slice(from)) db.exec(migration);
    db.pragma(`user_version = ${migrations.length}`);
  })();
}

/** A new database gets its name only when whole, so an empty file is always damage, never a first run. */
function create(path: string, migrations: readonly string[]): void {
  const draft = `${path}.new`;
  for (const leftover of [draft, `${draft}-journal`]) rmSync(leftover, { force: true });
  const db = connect(draft);
  try {
    migrate(db, migrations, 0);
  } finally {
    db.close();
  }
  // SQLite would apply the log of a database that has been moved away to this one.
  if (existsSync(`${path}-wal`)) renameSync(`${path}-wal`, `${path}-wal.old`);
  renameDurably(draft, path);
}

function upgrade(db: Database, home: string, migrations: readonly string[]): void {
  const version = db.pragma('user_version', { simple: true }) as number;
  db.prepare('SELECT count(*) FROM sqlite_schema').get();
  if (version === 0) throw new DatabaseError('core.database.damaged', home, t('core.database.empty'));
  if (version > migrations.length) throw new DatabaseError('core.database.newer', home);
  if (version === migrations.length) return;
  backUp(db, home, `version-${version}`);
  try {
    migrate(db, migrations, version);
  } catch (error) {
    // Going back to a backup is no cure for a full disk.
    if (isNoRoom(error) || isDamage(error)) throw error;
    throw new DatabaseError('core.database.migration', home, messageOf(error));
  }
}

export function openDatabase(home: string, migrations: readonly string[]): Database {
  const path = databasePath(home);
  if (!existsSync(path)) {
    // An empty one would soon push every good backup out.
    if (newestBackup(home, Number.MAX_SAFE_INTEGER)) throw new DatabaseError('core.database.missing', home);
    create(path, migrations);
  }
  // SQLite would take an empty file for a new database, and discard the journal beside it.
  if (statSync(path).size === 0)
    throw new DatabaseError('core.database.damaged', home, t('core.database.empty'));
  const db = connect(path);
  try {
    db.pragma('synchronous = FULL');
    // On macOS an ordinary flush stops at the drive's own cache.
    db.pragma('fullfsync = ON');
    upgrade(db, home, migrations);
    db.pragma('journal_mode = WAL');
    db.pragma('secure_delete = ON');
    return db;
  } catch (error) {
    db.close();
    throw asDamage(error, home);
  }
}
