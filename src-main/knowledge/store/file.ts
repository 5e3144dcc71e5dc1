import Sqlite, { type Database } from 'better-sqlite3';
import { getLoadablePath } from 'sqlite-vec';
import { messageOf } from '#shared/errors.ts';
import { discardIndex, isDamage } from './damage.ts';

/** A change to the schema, or to how text is read or cut, raises it. */
const VERSION = 2;
/** From this version on the schema is the same. Such an index serves while its documents are read again. Any other is built afresh. */
const OLDEST_KEPT = 1;

const SCHEMA = `
CREATE TABLE documents (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  path TEXT NOT NULL,
  -- Null while it is being read. Until then, searches see the version before it.
  stamp TEXT,
  passages INTEGER NOT NULL DEFAULT 0,
  problem TEXT
) STRICT;
CREATE INDEX documents_by_path ON documents (path);

CREATE TABLE passages (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
  position INTEGER NOT NULL,
  page INTEGER,
  heading TEXT,
  text TEXT NOT NULL
) STRICT;
CREATE INDEX passages_in_order ON passages (document, position);

CREATE VIRTUAL TABLE words USING fts5 (title, body, tokenize = 'porter unicode61');
INSERT INTO words (words, rank) VALUES ('secure-delete', 1);
CREATE TRIGGER passage_removed AFTER DELETE ON passages BEGIN DELETE FROM words WHERE rowid = old.id; END;

-- A search reads every sketch, which is one bit for each dimension, and only the likeliest vectors.
CREATE TABLE sketches (passage INTEGER PRIMARY KEY REFERENCES passages ON DELETE CASCADE, bits BLOB NOT NULL) STRICT;
CREATE TABLE vectors (passage INTEGER PRIMARY KEY REFERENCES passages ON DELETE CASCADE, bytes BLOB NOT NULL) STRICT;
CREATE TABLE embedder (name TEXT NOT NULL, dimensions INTEGER NOT NULL, chance REAL NOT NULL) STRICT;

PRAGMA user_version = ${VERSION};
`;

/** Undefined when the file is damaged, or of a version that is not kept. */
function connect(path: string): Database | undefined {
  const db = new Sqlite(path);
  try {
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = NORMAL');
    db.pragma('secure_delete = ON');
    if (!db.prepare('SELECT 1 FROM sqlite_schema').get()) db.transaction(() => db.exec(SCHEMA))();
    const version = db.pragma('user_version', { simple: true }) as number;
    if (version >= OLDEST_KEPT && version < VERSION)
      db.exec(`UPDATE documents SET stamp = '' WHERE stamp IS NOT NULL; PRAGMA user_version = ${VERSION}`);
    if (version >= OLDEST_KEPT && version <= VERSION) return db;
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  db.close();
  return undefined;
}

export function openIndexFile(path: string): Database {
  const db = connect(path);
  if (db) return db;
  discardIndex(path);
  return connect(path) as Database;
}

/** Loads sqlite-vec, or says why it cannot be. The tables are ordinary ones, and work without it. */
export function loadVectors(db: Database): string | null {
  try {
    // SQLite cannot look inside a package's archive.
    db.loadExtension(getLoadablePath().replace(/app\.asar(?=[/\\])/, 'app.asar.unpacked'));
    return null;
  } catch (error) {
    return messageOf(error);
  }
}
