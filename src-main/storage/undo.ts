import { HearthError } from '#shared/errors.ts';
import type { Change, Changes, Row } from './changes.ts';
import type { Sql } from './sql.ts';
import type { Table } from './tables.ts';

function takeBackOne(sql: Sql, changes: Changes, tag: string): void {
  const { tables, tableNamed, read } = changes;

  function refuse(key: 'edited' | 'needed' | 'orphaned', table: Table, row: Row | null): never {
    throw new HearthError(`core.undo.${key}`, { item: changes.nameOf(table, row) });
  }

  /** A row also goes when an edit puts another in its place, and that one would stay behind. */
  function wasDeleted({ table, id }: Change): boolean {
    const query = 'SELECT 1 FROM undo_log WHERE table_name = ? AND row_id = ? AND deletion_id IS NOT NULL';
    return sql.get(`${query} AND after IS NULL`, table.name, id) !== undefined;
  }

  function checkUnedited(change: Change): void {
    const { table, id, before, after } = change;
    const now = read(table, id);
    if (!now && !before && wasDeleted(change)) return;
    const same = now && after ? Object.keys(after).every((key) => now[key] === after[key]) : now === after;
    if (!same) refuse('edited', table, now ?? after);
  }

  function checkUnneeded({ table, id }: Change, all: Set<string>): void {
    for (const child of tables) {
      for (const { column } of child.parents.filter((parent) => parent.table === table.name)) {
        const rows = sql.all<{ id: number }>(
          `SELECT rowid AS id FROM ${child.name} WHERE "${column}" = ?`,
          id,
        );
        const later = rows.find((row) => !all.has(`${child.name} ${row.id}`));
        if (later) refuse('needed', child, read(child, later.id));
      }
    }
  }

  function restore({ table, id, before }: Change): void {
    if (before && !changes.write(table, id, before)) refuse('edited', table, before);
  }

  function checkParents({ table, before }: Change): void {
    for (const { column, table: parent } of table.parents) {
      const id = before?.[column] ?? null;
      if (id !== null && !read(tableNamed(parent), id)) refuse('orphaned', table, before);
    }
  }

  const all = changes.logged('tag', tag);
  const added = all.filter((change) => !change.before);
  const touched = new Set(all.map(({ table, id }) => `${table.name} ${id}`));
  // A row that still stands is named first, since its edit is often why others have gone.
  const { standing = [], gone = [] } = Object.groupBy(all, ({ table, id }) =>
    read(table, id) ? 'standing' : 'gone',
  );
  [...standing, ...gone].forEach(checkUnedited);
  for (const change of added) checkUnneeded(change, touched);
  // Added rows go first, freeing their unique values. Whatever that cascades to is restored next.
  for (const { table, id } of added.toReversed()) sql.run(`DELETE FROM ${table.name} WHERE id = ?`, id);
  all.toReversed().forEach(restore);
  all.forEach(checkParents);
}

/** The tags of all that happened because of this one, however indirectly. */
export function followersOf(sql: Sql, tag: string): string[] {
  const rows = sql.all<{ tag: string }>(
    `WITH RECURSIVE followers (tag) AS (
       SELECT tag FROM undo_causes WHERE cause = ?
       UNION SELECT undo_causes.tag FROM undo_causes JOIN followers ON cause = followers.tag)
     SELECT tag FROM followers`,
    tag,
  );
  return rows.map((row) => row.tag);
}

/** A tag and its followers, newest first, without those that have nothing in the log. */
function loggedWith(sql: Sql, tag: string): string[] {
  const rows = sql.all<{ tag: string }>(
    'SELECT tag FROM undo_log WHERE tag IN (SELECT value FROM json_each(?)) GROUP BY tag ORDER BY max(id) DESC',
    JSON.stringify([tag, ...followersOf(sql, tag)]),
  );
  return rows.map((row) => row.tag);
}

/**
 * Takes back every write recorded under a tag, and first those that followed from them. It refuses, changing nothing,
 * when that would lose a later edit or something that has come to depend on those writes. The log stays as it is.
 */
export function takeBack(sql: Sql, changes: Changes, tag: string): void {
  const tags = loggedWith(sql, tag);
  if (tags.length === 0) throw new HearthError('core.undo.nothing');
  changes.puttingBack(() => tags.forEach((each) => takeBackOne(sql, changes, each)));
}

/** Drops what was taken back from the log. Each tag passes through `undoing`, where triggers hear of it. */
export function markUndone(sql: Sql, tag: string): void {
  for (const each of loggedWith(sql, tag)) {
    sql.run('INSERT INTO undoing VALUES (?)', each);
    sql.run('DELETE FROM undo_log WHERE tag = ?', each);
    sql.run('DELETE FROM undoing');
  }
}

/** What is deleted, or else written first, is what was asked for. The rest, such as a meal's shopping, follows from that. */
export function describe(
  sql: Sql,
  changes: Changes,
  tag: string,
): { names: string[]; topics: string[]; deletes: boolean } {
  const all = changes.logged('tag', tag);
  const first = all.filter(({ table }) => table === all[0]?.table);
  const deleted = sql
    .all<{ name: string }>(
      'SELECT name FROM deletions WHERE id IN (SELECT deletion_id FROM undo_log WHERE tag = ?)',
      tag,
    )
    .map(({ name }) => name);
  const written = first.map(({ table, before, after }) => changes.nameOf(table, after ?? before));
  return {
    names: [...new Set(deleted.length > 0 ? deleted : written)],
    topics: [...new Set(all.map(({ table }) => table.topic))],
    deletes: deleted.length > 0,
  };
}
