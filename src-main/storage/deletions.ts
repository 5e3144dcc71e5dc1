import { isDeepStrictEqual as same } from 'node:util';
import type { Deletion } from '#shared/commands/deleted.ts';
import { HearthError } from '#shared/errors.ts';
import type { Change, Changes, Row } from './changes.ts';
import type { Sql } from './sql.ts';

/** These count a row's edits, so they never go back. */
const REVISION_COLUMNS = ['sequence', 'saved_at', 'revision'];

/** What no two rows of a table may share, where the schema does not say so. */
const IDENTITIES: Record<string, string | undefined> = {
  members: 'fold(name)',
  shopping_lists: 'fold(name)',
  calendar_events: 'uid, subscription_id, replaces',
};

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** `now` without the step from `before` to `after`. Lists count as sets. Undefined if the two changes collide. */
function withoutStep(before: unknown, after: unknown, now: unknown): unknown {
  if (same(before, after)) return now;
  if (same(after, now)) return before;
  if (Array.isArray(before) && Array.isArray(after) && Array.isArray(now)) {
    const has = (list: unknown[], item: unknown): boolean => list.some((each) => same(each, item));
    const kept: unknown[] = now.filter((item) => has(before, item) || !has(after, item));
    return kept.concat(before.filter((item) => !has(after, item) && !has(now, item)));
  }
  if (!isObject(before) || !isObject(after) || !isObject(now)) return undefined;
  const fields = Object.keys(now).map((key) => [key, withoutStep(before[key], after[key], now[key])]);
  return fields.some(([, value]) => value === undefined) ? undefined : Object.fromEntries(fields);
}

/** The same for a column, whose text may be a JSON object, as an event's repeat is. */
function columnWithoutStep(...sides: (Row[string] | undefined)[]): Row[string] | undefined {
  const [before, after, now] = sides;
  if (same(after, now) || !sides.every((side) => typeof side === 'string' && side.startsWith('{"')))
    return withoutStep(before, after, now) as Row[string] | undefined;
  const [first, second, third] = sides.map((side): unknown => JSON.parse(String(side)));
  const merged = withoutStep(first, second, third);
  return merged === undefined ? undefined : JSON.stringify(merged);
}

/** Newest first. */
export function listDeletions(sql: Sql): Deletion[] {
  return sql.all('SELECT id, kind, name, at FROM deletions ORDER BY id DESC');
}

/**
 * Brings back what one deletion took. Unlike Undo, it fits in with what has happened since: a member returns to the
 * chores that still exist, and a recipe to the meals that have been given no other.
 */
export function restoreDeletion(sql: Sql, changes: Changes, id: number): void {
  const { tableNamed, read } = changes;
  const { name } = sql.get<{ name: string }>('SELECT name FROM deletions WHERE id = ?', id) ?? {};
  if (name === undefined) throw new HearthError('files.trash.gone');

  function refuse(why: 'taken' | 'changed' | 'orphaned'): never {
    throw new HearthError(`activity.trash.refused.${why}`, { name: name ?? '' });
  }

  function reinsert({ table, id: rowId }: Change, before: Row): void {
    if (!changes.write(table, rowId, before)) refuse('taken');
    const identity = IDENTITIES[table.name];
    const twins = `SELECT 1 FROM ${table.name} WHERE id != @rowId
      AND (${identity}) IS (SELECT ${identity} FROM ${table.name} WHERE id = @rowId)`;
    if (identity && sql.get(twins, { rowId })) refuse('taken');
  }

  /** Does what the deletion of a parent that has gone since would have done to the row. */
  function followParents({ table, id: rowId }: Change): void {
    for (const { column, table: parent, onDelete } of table.parents) {
      const parentId = read(table, rowId)?.[column] ?? null;
      if (parentId === null || read(tableNamed(parent), parentId)) continue;
      if (onDelete === 'SET NULL') changes.write(table, rowId, { [column]: null });
      else sql.run(`DELETE FROM ${table.name} WHERE id = ?`, rowId);
    }
  }

  function mend({ table, id: rowId }: Change, before: Row, after: Row): boolean {
    const now = read(table, rowId);
    if (!now) return false;
    const mended: Row = {};
    for (const column of Object.keys(before).filter((each) => !REVISION_COLUMNS.includes(each))) {
      const value = columnWithoutStep(before[column], after[column], now[column]);
      const isLink = table.parents.some((parent) => parent.column === column);
      if (value === undefined && !isLink && column in now) refuse('changed');
      if (value !== undefined && value !== now[column]) mended[column] = value;
    }
    return Object.keys(mended).length > 0 && changes.write(table, rowId, mended);
  }

  changes.puttingBack(() => {
    const all = changes.logged('deletion_id', id);
    const removed = all.filter(({ table, id: rowId, before }) => before && !read(table, rowId));
    let mended = false;
    for (const change of all) {
      const { table, id: rowId, before, after } = change;
      if (!before) sql.run(`DELETE FROM ${table.name} WHERE id = ?`, rowId);
      else if (after) mended = mend(change, before, after) || mended;
      else if (!read(table, rowId)) reinsert(change, before);
    }
    all.forEach(followParents);
    const returned = removed.some(({ table, id: rowId }) => read(table, rowId));
    if (!returned && !mended) refuse(removed.length > 0 ? 'orphaned' : 'changed');
    sql.run('DELETE FROM undo_log WHERE deletion_id = ?', id);
  });
}

/** The runs that made the deletions can no longer be undone, since Undo takes back all of a run or nothing. */
export function emptyDeletions(sql: Sql): void {
  sql.run('DELETE FROM undo_log WHERE tag IN (SELECT tag FROM undo_log WHERE deletion_id IS NOT NULL)');
}
