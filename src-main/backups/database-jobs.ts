import { existsSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { copyDatabase, versionInHeader } from '#main/storage/backups.ts';
import { connect, migrate } from '#main/storage/database.ts';
import { migrations } from '#main/storage/migrations/index.ts';
import { createSql } from '#main/storage/sql.ts';
import type { Restorable } from '#shared/commands/backups.ts';
import { HearthError, isDamage } from '#shared/errors.ts';
import { namedPhotos, RESTORABLE_PHOTO_TEXTS } from './named-photos.ts';

type Contents = Pick<Restorable, 'counts' | 'subscriptions' | 'documentsDropped'>;

/** What a database permits is never restored, since it may have been withdrawn since, or be a stranger's. */
const WITHDRAWALS = {
  permissions: 'DELETE FROM permissions',
  access_tokens: 'DELETE FROM access_tokens',
  phones_devices: 'DELETE FROM phones_devices',
  phones_codes: 'DELETE FROM phones_codes',
  privacy_grants: 'DELETE FROM privacy_grants',
  rules: 'UPDATE rules SET enabled = 0',
  automation_queue: 'DELETE FROM automation_queue',
};

const COUNTS = `SELECT
  (SELECT count(*) FROM recipes) AS recipes,
  (SELECT count(*) FROM calendar_events WHERE replaces IS NULL) AS events,
  (SELECT count(*) FROM chores) AS chores,
  (SELECT count(*) FROM members) AS members,
  (SELECT count(*) FROM conversations) AS conversations`;

function using<Result>(db: Database, work: (db: Database) => Result): Result {
  try {
    return work(db);
  } finally {
    db.close();
  }
}

function reading<Result>(path: string, work: (db: Database) => Result): Result {
  return using(connect(path, { readonly: true }), work);
}

/** The statements for the tables that a database has, since an older one lacks some. */
function applicable(db: Database, byTable: Record<string, string>): string[] {
  const tables = db.prepare('SELECT name FROM sqlite_schema').pluck().all();
  return Object.entries(byTable).flatMap(([table, sql]) => (tables.includes(table) ? [sql] : []));
}

function isSound(db: Database): boolean {
  return db.pragma('integrity_check(1)', { simple: true }) === 'ok';
}

/** The tables with their columns, and the triggers and views with their text. */
function shapeOf(db: Database): string {
  const objects = db.prepare(
    `SELECT type, name, iif(type IN ('trigger', 'view'), sql, NULL),
       iif(type = 'table', (SELECT json_group_array(c.name) FROM pragma_table_xinfo(s.name) AS c), NULL)
     FROM sqlite_schema AS s WHERE name NOT LIKE 'sqlite!_%' ESCAPE '!' AND type != 'index' ORDER BY type, name`,
  );
  return JSON.stringify(objects.raw().all()).replace(/(\s|\\[nr])+/g, ' ');
}

function shapeAt(version: number): string {
  return using(connect(':memory:'), (db) => {
    migrate(db, migrations.slice(0, version), 0);
    return shapeOf(db);
  });
}

/** Copies a database that may be in use, and checks the copy. */
function copy({ from, to }: { from: string; to: string }): void {
  reading(from, (db) => copyDatabase(db, to, (path) => verify({ path })));
}

function verify({ path }: { path: string }): void {
  if (!reading(path, isSound)) throw new HearthError('core.disk.damaged');
}

/** Checks a database that is about to be restored, withdraws what it permits, and upgrades it. */
function admit({
  path,
  foreign,
  everything,
}: {
  path: string;
  foreign: boolean;
  everything: boolean;
}): Contents {
  if (versionInHeader(path) === null) throw new HearthError('backups.refused.damaged');
  try {
    return using(connect(path), (db) => {
      db.pragma('journal_mode = DELETE');
      const version = db.pragma('user_version', { simple: true }) as number;
      if (version > migrations.length) throw new HearthError('backups.refused.newer');
      // A trigger of a stranger's could hand back whatever is withdrawn here.
      if (version < 1 || shapeOf(db) !== shapeAt(version)) throw new HearthError('backups.refused.notOurs');
      if (!isSound(db)) throw new HearthError('backups.refused.damaged');
      for (const sql of applicable(db, WITHDRAWALS)) db.exec(sql);
      // Undo would otherwise be a way to put a rule back as it was, switched on.
      db.exec("DELETE FROM undo_log WHERE tag IN (SELECT tag FROM undo_log WHERE table_name LIKE 'rules%')");
      migrate(db, migrations, version);
      // Settings that are restored have sync switched off in them. Those that stay do not.
      if (!everything) db.exec('UPDATE sync_calendars SET paused = 1');
      const urls = db.prepare('SELECT url FROM calendar_subscriptions').pluck().all() as string[];
      return {
        counts: db.prepare(COUNTS).get() as Restorable['counts'],
        subscriptions: [...new Set(urls.map((url) => URL.parse(url)?.host ?? url))],
        // Paths in an archive were chosen on another computer, or by somebody else.
        documentsDropped: foreign && db.prepare('DELETE FROM knowledge_sources').run().changes > 0,
      };
    });
  } catch (error) {
    throw isDamage(error) ? new HearthError('backups.refused.damaged') : error;
  }
}

/** The photos that these databases name. One too damaged to be read cannot be restored, so it needs none. */
function photosIn({ paths }: { paths: string[] }): string[] {
  const names = paths
    .filter((path) => existsSync(path))
    .flatMap((path) => {
      try {
        return reading(path, (db) => namedPhotos(createSql(db), applicable(db, RESTORABLE_PHOTO_TEXTS)));
      } catch (error) {
        if (isDamage(error)) return [];
        throw error;
      }
    });
  return [...new Set(names)];
}

/** Work that reads a whole database, and so is done on a thread. None of it writes the one in use. */
export const databaseJobs = { copy, verify, admit, photosIn };
