import type { Store } from '#main/storage/index.ts';
import { HearthError } from '#shared/errors.ts';
import { attachmentsOf, eventsOf, type RunEvent, type Turn } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import { titleFrom, wordsOf } from '#shared/turn-words.ts';
import { addTurn, getTurn, saveEvent, type TurnRow } from './turns.ts';

/** A turn with its whole row, so that it can be stored again as it was. */
interface SetAside {
  row: Record<string, unknown>;
  turn: Turn;
}

const FROM_TURN_ON =
  'conversation_id = @conversationId AND position >= (SELECT position FROM turns WHERE id = @id)';

/** A conversation is named for its first turn, until the user renames it. */
function retitle(store: Store, { id, conversationId, request, events }: Turn, topic: string): void {
  store.run(
    `UPDATE conversations SET title = ? WHERE id = ? AND title = ?
       AND ? = (SELECT id FROM turns WHERE conversation_id = conversations.id ORDER BY position LIMIT 1)`,
    titleFrom(topic),
    conversationId,
    titleFrom(request.trim() || (attachmentsOf(events)[0]?.name ?? '')),
    id,
  );
}

/**
 * Drops a last turn that failed, or that was stopped while it stood in for others, since it has no answer to keep.
 * Gives the turn that a new try is really to replace, if there is one.
 */
function pastFailure(store: Store, turn: Turn, topic: string): Turn | undefined {
  const { id, conversationId } = turn;
  const tried = store.get<{ replaces: string }>(
    'SELECT replaces FROM turns_set_aside WHERE turn_id = ? AND replaces IN (SELECT id FROM turns)',
    id,
  );
  const failed = tried !== undefined || eventsOf(turn.events, 'done')[0]?.status === 'error';
  if (!failed || store.all(`SELECT 1 FROM turns WHERE ${FROM_TURN_ON}`, { id, conversationId }).length > 1)
    return turn;
  if (store.undo.has(id)) store.undo.revert(id);
  retitle(store, turn, topic);
  store.run('DELETE FROM turns WHERE id = ?', id);
  return tried && getTurn(store, tried.replaces);
}

/**
 * Adds a turn in the place of `replaces` and the turns after it, which are set aside until `settleReplaced`. What
 * `replaces` wrote is taken back, or the new answer would make the same change twice. Gives the first turn that went.
 */
export function replaceTurn(store: Store, fresh: TurnRow, replaces: string, topic = fresh.request): string {
  const { conversationId } = fresh;
  const named = getTurn(store, replaces);
  if (named.conversationId !== conversationId) throw new HearthError('core.run.noSuchTurn');
  const first = pastFailure(store, named, topic);
  addTurn(store, fresh, topic);
  if (!first) return replaces;

  const { id } = first;
  const earlier = `turns WHERE ${FROM_TURN_ON} AND id != @fresh`;
  const range = { id, conversationId, fresh: fresh.id };
  const turns = store
    .all<{ id: string }>(`SELECT * FROM ${earlier} ORDER BY position`, range)
    .map((row): SetAside => ({ row, turn: getTurn(store, row.id) }));
  store.run(
    'INSERT INTO turns_set_aside SELECT ?, ?, title, ? FROM conversations WHERE id = ?',
    ...[fresh.id, id, JSON.stringify(turns), conversationId],
  );
  if (store.undo.has(id)) store.undo.suspend(id);
  retitle(store, first, topic);
  store.run(`DELETE FROM ${earlier}`, range);
  return id;
}

function putBack(store: Store, { row, turn }: SetAside): void {
  const columns = Object.keys(row);
  store.run(
    `INSERT INTO turns (${columns.join()}) VALUES (${columns.map((name) => `@${name}`).join()})`,
    row,
  );
  for (const event of turn.events) {
    const insert = 'INSERT INTO turns_events (turn_id, type, event) VALUES (?, ?, ?)';
    store.run(insert, turn.id, event.type, JSON.stringify(event));
  }
  store.run(
    'INSERT INTO turns_search (rowid, words) VALUES (?, search_text(?))',
    row.position,
    wordsOf(turn),
  );
}

/** Makes the old turn's change again, unless the new one has made its own or something now stands in the way. */
function resumed(store: Store, turnId: string, replaces: string): boolean {
  if (store.undo.has(turnId)) return false;
  try {
    store.undo.resume(replaces);
    return true;
  } catch (error) {
    if (error instanceof HearthError) return false;
    throw error;
  }
}

/** When a turn ends with an answer, those that it replaced go for good. Otherwise they return, ahead of it. */
export function settleReplaced(store: Store, turnId: string, done: RunEvent & { type: 'done' }): void {
  const aside = store.get<{ replaces: string; title: string; turns: string }>(
    'SELECT replaces, title, turns FROM turns_set_aside WHERE turn_id = ? AND turns IS NOT NULL',
    turnId,
  );
  if (!aside) return;
  const { replaces, title } = aside;
  if (done.status === 'ok') {
    store.run('DELETE FROM turns_set_aside WHERE turn_id = ?', turnId);
    return store.undo.settle(replaces);
  }
  const turns = JSON.parse(aside.turns) as SetAside[];
  for (const each of turns) putBack(store, each);
  store.run('UPDATE turns_set_aside SET turns = NULL WHERE turn_id = ?', turnId);
  store.run('UPDATE conversations SET title = ? WHERE id = ?', title, done.conversationId);
  if (!store.undo.has(replaces) || resumed(store, turnId, replaces)) return;
  store.undo.settle(replaces);
  const seq = (turns[0]?.turn.events.at(-1)?.seq ?? 0) + 1;
  saveEvent(store, replaces, {
    type: 'notice',
    kind: 'undone',
    text: t('core.run.undone'),
    seq,
    at: done.at,
  });
}
