import type { Database } from 'better-sqlite3';
import { rowAsJson, type Table } from './tables.ts';

const OPERATIONS = [
  { operation: 'INSERT', before: false, after: true },
  { operation: 'UPDATE', before: true, after: true },
  { operation: 'DELETE', before: true, after: false },
];

export interface Watcher {
  changed: (topic: string) => void;
  /** The tag under which writes are being recorded, if any. */
  tag: () => string | undefined;
  /** The entry of Recently deleted that they belong to, if any. */
  deletion: () => number | undefined;
  now: () => number;
}

/**
 * Reports every write, and logs those to undoable tables. The triggers are temporary and made from the
 * schema of the day, so a migration never has to keep them up.
 */
export function watchTables(db: Database, tables: Table[], watcher: Watcher): void {
  // It has a row only while Undo is at work, for triggers that must tell its writes from new ones.
  db.exec('CREATE TEMP TABLE undoing (tag TEXT)');
  db.function('undo_tag', () => watcher.tag() ?? null);
  db.function('undo_deletion', () => watcher.deletion() ?? null);
  db.function('undo_time', () => Math.floor(watcher.now()));
  db.function('report_change', (topic: string) => {
    watcher.changed(topic);
    return null;
  });
  for (const table of tables) {
    for (const { operation, before, after } of OPERATIONS) {
      const log = `
        INSERT INTO undo_log (tag, deletion_id, at, table_name, row_id, before, after)
        SELECT undo_tag(), undo_deletion(), undo_time(), '${table.name}', ${after ? 'new' : 'old'}.id,
          ${before ? rowAsJson(table, 'old') : 'NULL'}, ${after ? rowAsJson(table, 'new') : 'NULL'}
        WHERE undo_tag() IS NOT NULL;`;
      db.exec(`
        CREATE TEMP TRIGGER watch_${table.name}_${operation} AFTER ${operation} ON main.${table.name} BEGIN
          SELECT report_change('${table.topic}');
          ${table.undoable ? log : ''}
        END`);
    }
  }
}
