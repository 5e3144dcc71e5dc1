import type { Sql } from './sql.ts';

/** Writes to these topics' tables can be undone. Such a table has an AUTOINCREMENT `id` and no BLOB. */
const UNDOABLE_TOPICS = [
  'members',
  'recipes',
  'menu',
  'shopping',
  'pantry',
  'calendar',
  'chores',
  'memory',
  'rules',
  'sample',
];

export interface Table {
  name: string;
  topic: string;
  undoable: boolean;
  columns: string[];
  /** The columns that point at another table's row. */
  parents: { column: string; table: string; onDelete: string }[];
}

/** The ordinary tables, without search indexes. */
export function describeTables(sql: Sql): Table[] {
  const tables = sql.all<{ name: string }>(
    "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table' AND name NOT LIKE 'sqlite%'",
  );
  return tables.map(({ name }) => {
    const topic = name.replace(/_.*/, '');
    return {
      name,
      topic,
      undoable: UNDOABLE_TOPICS.includes(topic),
      columns: sql
        .all<{ name: string }>('SELECT name FROM pragma_table_info(?)', name)
        .map((row) => row.name),
      parents: sql.all(
        'SELECT "from" AS column, "table", on_delete AS onDelete FROM pragma_foreign_key_list(?)',
        name,
      ),
    };
  });
}

/** SQL for a row as JSON. `row` is `old`, `new` or the table's name. */
export function rowAsJson(table: Table, row: string): string {
  return `json_object(${table.columns.map((column) => `'${column}', ${row}."${column}"`).join(', ')})`;
}
