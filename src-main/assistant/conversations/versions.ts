// Editing and regenerating put a new version of a turn in its place, and keep the old one with all that followed it.
import type { Store } from '#main/storage/index.ts';
import { HearthError } from '#shared/errors.ts';
import { answerOf, attachmentsOf, eventsOf, type EventOf, type Turn } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import { titleFrom } from '#shared/turn-words.ts';
import { addTurn, getTurn, saveEvent, versionsOf, type TurnRow } from './turns.ts';

const FROM_TURN_ON = `conversation_id = @conversationId AND set_aside IS NULL
  AND position >= (SELECT position FROM turns WHERE id = @id)`;

function isShown(store: Store, id: string): boolean {
  return store.get('SELECT 1 FROM turns WHERE id = ? AND set_aside IS NULL', id) !== undefined;
}

function isLast(store: Store, { id, conversationId }: Turn): boolean {
  return store.all(`SELECT 1 FROM turns WHERE ${FROM_TURN_ON}`, { id, conversationId }).length === 1;
}

function topicOf({ request, events }: Turn): string {
  return request.trim() || (attachmentsOf(events)[0]?.name ?? '');
}

/** A conversation is named for its first turn, until the user renames it. */
function retitle(store: Store, leaving: Turn, topic: string): void {
  store.run(
    `UPDATE conversations SET title = ? WHERE id = ? AND title = ? AND ? = (
       SELECT id FROM turns WHERE conversation_id = conversations.id AND set_aside IS NULL ORDER BY position LIMIT 1)`,
    titleFrom(topic),
    leaving.conversationId,
    titleFrom(topicOf(leaving)),
    leaving.id,
  );
}

/** Takes a turn and those after it out of view. `topic` is that of the version that takes its place. */
function setAside(store: Store, turn: Turn, topic: string): void {
  const { id, conversationId } = turn;
  retitle(store, turn, topic);
  store.run(`UPDATE turns SET set_aside = @id WHERE ${FROM_TURN_ON}`, { id, conversationId });
}

function bringBack(store: Store, { id, conversationId }: Turn): void {
  store.run(
    'UPDATE turns SET set_aside = NULL WHERE conversation_id = ? AND set_aside = ?',
    conversationId,
    id,
  );
}

function remove(store: Store, { id }: Turn): void {
  if (store.undo.has(id)) store.undo.revert(id);
  store.run('DELETE FROM turns WHERE id = ?', id);
}

function sayUndone(store: Store, id: string, at: number): void {
  const seq = (getTurn(store, id).events.at(-1)?.seq ?? 0) + 1;
  saveEvent(store, id, { type: 'notice', kind: 'undone', text: t('core.run.undone'), seq, at });
}

/** Words that were cut short by Stop are an answer. A failure is not, and nor is an offer of readings. */
function isAnswered({ events }: Turn): boolean {
  const status = eventsOf(events, 'done')[0]?.status;
  return status === 'ok'
    ? eventsOf(events, 'readings').length === 0
    : status === 'stopped' && !!answerOf(events);
}

/** The turn that this one is trying, or has tried in vain, to replace. */
function replacedBy(store: Store, id: string): Turn | undefined {
  const query = 'SELECT replaces FROM turns WHERE id = ? AND replaces IN (SELECT id FROM turns)';
  const row = store.get<{ replaces: string }>(query, id);
  return row && getTurn(store, row.replaces);
}

/** The other version whose change to the household still stands. There is one at most. */
function standing(store: Store, id: string): string | undefined {
  return versionsOf(store, id).find((version) => version.undoable && version.id !== id)?.id;
}

/**
 * Adds a turn as a new version of `replaces`. What an earlier version wrote is taken back until `settleVersion`, or
 * the new answer would make the same change twice. Gives the first turn that went out of view.
 */
export function addVersion(store: Store, fresh: TurnRow, replaces: string, topic = fresh.request): string {
  const named = getTurn(store, replaces);
  if (named.conversationId !== fresh.conversationId || !isShown(store, replaces))
    throw new HearthError('core.run.noSuchTurn');
  const tried = isLast(store, named) ? replacedBy(store, replaces) : undefined;
  if (tried) remove(store, named);
  const old = tried ?? named;
  const isWorthKeeping = isAnswered(old) || old.request !== fresh.request || !isLast(store, old);

  setAside(store, old, topic);
  addTurn(store, fresh, topic);
  store.run(
    `UPDATE turns SET replaces = @old, version_of = (SELECT coalesce(version_of, id) FROM turns WHERE id = @old)
     WHERE id = @id`,
    { id: fresh.id, old: old.id },
  );
  if (!isWorthKeeping) remove(store, old);
  const changer = standing(store, fresh.id);
  if (changer) store.undo.suspend(changer);
  return old.id;
}

/** Makes the old version's change again, unless the new one has made its own or something now stands in the way. */
function resumed(store: Store, id: string, changer: string): boolean {
  if (store.undo.has(id)) return false;
  try {
    store.undo.resume(changer);
    return true;
  } catch (error) {
    if (error instanceof HearthError) return false;
    throw error;
  }
}

/** A new version stays if it ends with an answer. Otherwise the turns that it replaced return, ahead of it. */
export function settleVersion(store: Store, id: string, done: EventOf<'done'>): void {
  if (!store.get('SELECT 1 FROM turns WHERE id = ? AND replaces IS NOT NULL', id)) return;
  const [turn, old, changer] = [getTurn(store, id), replacedBy(store, id), standing(store, id)];
  const stays = done.status === 'ok' || isAnswered(turn);
  if (stays || !old) store.run('UPDATE turns SET replaces = NULL WHERE id = ?', id);
  else {
    retitle(store, turn, topicOf(old));
    store.run('UPDATE turns SET version_of = NULL WHERE id = ?', id);
    bringBack(store, old);
  }
  if (!changer || (!stays && resumed(store, id, changer))) return;
  store.undo.settle(changer);
  sayUndone(store, changer, done.at);
}

/** Shows another version of a turn, with the turns that followed it. The household stays as it is. */
export function showVersion(store: Store, wanted: Turn): void {
  const shown = wanted.versions?.find(({ id }) => isShown(store, id));
  if (!shown) throw new HearthError('core.run.noSuchTurn');
  store.transaction(() => {
    setAside(store, getTurn(store, shown.id), topicOf(wanted));
    bringBack(store, wanted);
  });
}
