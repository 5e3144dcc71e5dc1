import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import type { Events } from '#main/events/index.ts';
import type { Undoable } from '#shared/commands/define.ts';
import type { Deletion } from '#shared/commands/deleted.ts';
import { todayIn } from '#shared/dates/index.ts';
import type { UnitSystem } from '#shared/units/index.ts';
import { openChanges } from './changes.ts';
import { openDatabase } from './database.ts';
import { emptyDeletions, listDeletions, restoreDeletion } from './deletions.ts';
import { migrations } from './migrations/index.ts';
import { createSql, type Sql } from './sql.ts';
import { describeTables } from './tables.ts';
import { watchTables } from './triggers.ts';
import { describe, markUndone, takeBack } from './undo.ts';

export { asDamage, DatabaseError } from './database.ts';
export { searchQuery } from './search.ts';

/** The database of a data folder. Every write is announced as a `changed` event by itself. */
export interface Store extends Sql {
  undo: {
    /** Runs `work`, recording under `tag` all that it writes, also after an `await`. */
    record: <Result>(tag: string, work: () => Result) => Result;
    /** Runs a change made by hand as one transaction, which `activity.undo` can take back by the id. */
    undoably: (work: () => void) => Undoable;
    has: (tag: string) => boolean;
    /** The things that a tag's writes are mainly about, their topics, and whether any went to Recently deleted. */
    describe: (tag: string) => { names: string[]; topics: string[]; deletes: boolean };
    /** With `redoTag` the reverting is itself recorded, so that reverting that makes the writes again. */
    revert: (tag: string, redoTag?: string) => void;
    /** Reverts a tag's writes on trial. Either `resume` makes them again, or `settle` leaves them undone. */
    suspend: (tag: string) => void;
    resume: (tag: string) => void;
    settle: (tag: string) => void;
  };
  /** Recently deleted. */
  deleted: {
    /** Runs `work`, which deletes something at the user's wish, as one transaction that can be restored alone. */
    keep: (kind: Deletion['kind'], name: string, work: () => void) => void;
    list: () => Deletion[];
    restore: (id: number) => void;
    empty: () => void;
  };
  /** How many rows of a topic have been written since it was opened. While that stays, so does what was read. */
  writesTo: (topic: string) => number;
  /** The household's day, by which stored things lapse. */
  today: () => string;
  /** The household's units, in which stored amounts are shown. */
  units: () => UnitSystem;
  close: () => void;
}

/** The settings that stored things are read by, as they are at the moment. */
type Household = () => { timeZone: string; units: UnitSystem };

export function openStore(
  home: string,
  events: Events,
  now: () => number = Date.now,
  household: Household = () => ({ timeZone: 'UTC', units: 'metric' }),
): Store {
  const db = openDatabase(home, migrations);
  const sql = createSql(db);
  const tables = describeTables(sql);
  const changes = openChanges(sql, tables);
  const tags = new AsyncLocalStorage<string | undefined>();
  // Deleting never waits, and what it announces must not count as part of it, so this is no AsyncLocalStorage.
  let deletion: number | undefined;
  const writes = new Map<string, number>();
  const writesTo = (topic: string): number => writes.get(topic) ?? 0;
  watchTables(db, tables, {
    changed(topic) {
      writes.set(topic, writesTo(topic) + 1);
      events.changed(topic);
    },
    tag: () => tags.getStore(),
    deletion: () => deletion,
    now,
  });

  const has = (tag: string): boolean => sql.get('SELECT 1 FROM undo_log WHERE tag = ?', tag) !== undefined;
  const suspended = (tag: string): string => `suspended ${tag}`;

  function revert(tag: string, redoTag?: string): void {
    sql.transaction(() => {
      tags.run(redoTag, () => takeBack(sql, changes, tag));
      markUndone(sql, tag);
    });
  }

  return {
    ...sql,
    undo: {
      record: (tag, work) => tags.run(tag, work),
      undoably(work) {
        const undoId = randomUUID();
        tags.run(undoId, () => sql.transaction(work));
        return { undoId };
      },
      has,
      describe: (tag) => describe(sql, changes, tag),
      revert,
      suspend: (tag) => tags.run(suspended(tag), () => takeBack(sql, changes, tag)),
      resume: (tag) => (has(suspended(tag)) ? revert(suspended(tag)) : undefined),
      settle: (tag) => sql.transaction(() => [tag, suspended(tag)].forEach((each) => markUndone(sql, each))),
    },
    deleted: {
      keep: (kind, name, work) =>
        sql.transaction(() => {
          const { id } = sql.run(
            'INSERT INTO deletions (kind, name, at) VALUES (?, ?, ?)',
            kind,
            name,
            now(),
          );
          deletion = id;
          try {
            tags.run(tags.getStore() ?? randomUUID(), work);
          } finally {
            deletion = undefined;
          }
          if (!sql.get('SELECT 1 FROM undo_log WHERE deletion_id = ?', id))
            sql.run('DELETE FROM deletions WHERE id = ?', id);
        }),
      list: () => listDeletions(sql),
      restore: (id) => tags.exit(() => restoreDeletion(sql, changes, id)),
      empty: () => emptyDeletions(sql),
    },
    writesTo,
    today: () => todayIn(now(), household().timeZone, 1).date,
    units: () => household().units,
    close: () => db.close(),
  };
}
