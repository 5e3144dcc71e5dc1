import { codeOf, HearthError } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import type { Sql } from './sql.ts';
import { rowAsJson, type Table } from './tables.ts';

export type Row = Record<string, string | number | null>;

/** What was done to one row, all told. A null side means that the row did not exist. */
export interface Change {
  table: Table;
  id: number;
  before: Row | null;
  after: Row | null;
}

/** The undo log as changes, and the rows that they are about. */
export interface Changes {
  tables: Table[];
  tableNamed: (name: string) => Table;
  /** In the order in which the rows were first written. */
  logged: (by: 'tag' | 'deletion_id', value: string | number) => Change[];
  read: (table: Table, id: Row[string] | undefined) => Row | null;
  /** Updates or inserts a row. False when the database's constraints forbid it. */
  write: (table: Table, id: number, row: Row) => boolean;
  /** What to call a row in a refusal. */
  nameOf: (table: Table, row: Row | null) => string;
  /** A transaction in which rows may come back in any order, and set off no rule. */
  puttingBack: (work: () => void) => void;
}

/** A row is named by the first of these that it has, or else by its parent. */
const NAMING_COLUMNS = ['title', 'name', 'text'];

function parseRow(json: string | null | undefined): Row | null {
  return json ? (JSON.parse(json) as Row) : null;
}

export function openChanges(sql: Sql, tables: Table[]): Changes {
  function tableNamed(name: string): Table {
    const table = tables.find((candidate) => candidate.name === name);
    if (!table) throw new HearthError('core.undo.tooOld');
    return table;
  }

  function read(table: Table, id: Row[string] | undefined): Row | null {
    const query = `SELECT ${rowAsJson(table, table.name)} AS json FROM ${table.name} WHERE rowid = ?`;
    return parseRow(sql.get<{ json: string }>(query, id ?? null)?.json);
  }

  function nameOf(table: Table, row: Row | null): string | undefined {
    if (!row) return undefined;
    const own = NAMING_COLUMNS.map((column) => row[column]).find(Boolean);
    if (own) return String(own);
    return table.parents
      .filter((parent) => parent.table !== table.name)
      .map(({ column, table: parent }) => nameOf(tableNamed(parent), read(tableNamed(parent), row[column])))
      .find(Boolean);
  }

  return {
    tables,
    tableNamed,
    read,
    nameOf: (table, row) => nameOf(table, row) ?? t('core.undo.unnamed'),

    logged(by, value) {
      const log = sql.all<{ name: string; id: number; before: string | null; after: string | null }>(
        `SELECT table_name AS name, row_id AS id, before, after FROM undo_log WHERE ${by} = ? ORDER BY undo_log.id`,
        value,
      );
      const byRow = new Map<string, Change>();
      for (const { name, id, before, after } of log) {
        const first = byRow.get(`${name} ${id}`) ?? { table: tableNamed(name), id, before: parseRow(before) };
        byRow.set(`${name} ${id}`, { ...first, after: parseRow(after) });
      }
      return [...byRow.values()];
    },

    write(table, id, row) {
      const columns = Object.keys(row).filter((column) => table.columns.includes(column));
      const names = columns.map((column) => `"${column}"`).join(', ');
      const slots = columns.map(() => '?').join(', ');
      const values = columns.map((column) => row[column]);
      try {
        const updated = sql.run(
          `UPDATE ${table.name} SET (${names}) = (${slots}) WHERE id = ?`,
          ...values,
          id,
        );
        if (updated.changes === 0)
          sql.run(`INSERT INTO ${table.name} (${names}) VALUES (${slots})`, ...values);
        return true;
      } catch (error) {
        if (codeOf(error)?.startsWith('SQLITE_CONSTRAINT')) return false;
        throw error;
      }
    },

    puttingBack: (work) =>
      sql.transaction(() => {
        sql.pragma('defer_foreign_keys = ON');
        sql.run('INSERT INTO undoing VALUES (NULL)');
        work();
        sql.run('DELETE FROM undoing');
      }),
  };
}
