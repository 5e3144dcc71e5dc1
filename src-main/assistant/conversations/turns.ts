import type { Store } from '#main/storage/index.ts';
import type { TurnPage } from '#shared/commands/chat.ts';
import { HearthError } from '#shared/errors.ts';
import { appendEvent, attachmentsOf, type RunEvent, type Turn, type Version } from '#shared/run-events.ts';
import { titleFrom, wordsOf } from '#shared/turn-words.ts';

export type TurnRow = Omit<Turn, 'events' | 'undoable' | 'versions'>;

const TURN_COLUMNS = 'id, conversation_id AS conversationId, request, agent, started_at AS startedAt';

/** Every version of a turn, itself included. */
export function versionsOf(store: Store, id: string): Version[] {
  const rows = store.all<{ id: string; request: string }>(
    `WITH first (id) AS (SELECT coalesce(version_of, id) FROM turns WHERE id = ?)
     SELECT turns.id, request FROM first JOIN turns ON turns.id = first.id OR version_of = first.id ORDER BY position`,
    id,
  );
  return rows.map((row) => ({
    id: row.id,
    wording: rows.findIndex(({ request }) => request === row.request),
    undoable: store.undo.has(row.id),
  }));
}

function withEvents(store: Store, row: TurnRow, trace: boolean): Turn {
  const rows = store.all<{ event: string }>(
    `SELECT event FROM turns_events WHERE turn_id = ? ${trace ? '' : "AND type != 'trace'"} ORDER BY id`,
    row.id,
  );
  const events = rows.map(({ event }) => JSON.parse(event) as RunEvent).reduce(appendEvent, []);
  const versions = versionsOf(store, row.id);
  return { ...row, events, undoable: store.undo.has(row.id), ...(versions.length > 1 && { versions }) };
}

export function findTurn(store: Store, id: string): Turn | undefined {
  const row = store.get<TurnRow>(`SELECT ${TURN_COLUMNS} FROM turns WHERE id = ?`, id);
  return row && withEvents(store, row, true);
}

export function getTurn(store: Store, id: string): Turn {
  const turn = findTurn(store, id);
  if (!turn) throw new HearthError('core.run.noSuchTurn');
  return turn;
}

export function countTurns(store: Store, conversationId: string): number {
  const query = 'SELECT count(*) AS n FROM turns WHERE conversation_id = ? AND set_aside IS NULL';
  return store.get<{ n: number }>(query, conversationId)?.n ?? 0;
}

export function readTurns(store: Store, conversationId: string, limit: number, before?: string): TurnPage {
  const rows = store.all<TurnRow>(
    `SELECT ${TURN_COLUMNS} FROM turns
     WHERE conversation_id = ? AND set_aside IS NULL
       AND position < coalesce((SELECT position FROM turns WHERE id = ?), 1e18)
     ORDER BY position DESC LIMIT ?`,
    conversationId,
    before ?? null,
    limit + 1,
  );
  const turns = rows.slice(0, limit).map((row) => withEvents(store, row, false));
  return { turns: turns.reverse(), more: rows.length > limit };
}

/** The ids of all that is attached to a conversation's turns, in any version. */
export function attachedIn(store: Store, conversationId: string): string[] {
  const rows = store.all<{ event: string }>(
    `SELECT event FROM turns_events
     WHERE type = 'attachments' AND turn_id IN (SELECT id FROM turns WHERE conversation_id = ?)`,
    conversationId,
  );
  return attachmentsOf(rows.map(({ event }) => JSON.parse(event) as RunEvent)).map(({ id }) => id);
}

/** Adds a turn, and its conversation, named for `topic`, if that is new. */
export function addTurn(store: Store, turn: TurnRow, topic = turn.request): void {
  store.transaction(() => {
    store.run(
      `INSERT INTO conversations (id, title, updated_at) VALUES (?, ?, ?)
       ON CONFLICT DO UPDATE SET updated_at = excluded.updated_at`,
      turn.conversationId,
      titleFrom(topic),
      turn.startedAt,
    );
    store.run(
      `INSERT INTO turns (id, conversation_id, request, agent, started_at)
       VALUES (@id, @conversationId, @request, @agent, @startedAt)`,
      turn,
    );
  });
}

export function saveEvent(store: Store, turnId: string, event: RunEvent): void {
  store.transaction(() => {
    const insert = 'INSERT INTO turns_events (turn_id, type, event) VALUES (?, ?, ?)';
    store.run(insert, turnId, event.type, JSON.stringify(event));
    if (event.type !== 'done') return;
    const turn = getTurn(store, turnId);
    store.run('UPDATE turns SET finished = 1 WHERE id = ?', turnId);
    store.run('UPDATE conversations SET updated_at = ? WHERE id = ?', event.at, turn.conversationId);
    store.run(
      'INSERT INTO turns_search (rowid, words) SELECT position, search_text(?) FROM turns WHERE id = ?',
      wordsOf(turn),
      turnId,
    );
  });
}
