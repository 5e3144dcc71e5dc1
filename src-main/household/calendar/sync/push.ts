import { setImmediate } from 'node:timers/promises';
import type { StoredEvent } from '../events.ts';
import { stateOf } from './calendars.ts';
import { followDeletions, holdDeletions } from './deletions.ts';
import { newObject, objectOf, objectsWhere, saveObject, type ServerObject } from './objects.ts';
import { agree, familyIn, noteWaiting, outboxOf, unqueue, type Waiting } from './outbox.ts';
import { patchedText } from './patch.ts';
import { markGone, pullNamed } from './pull.ts';
import type { Round } from './round.ts';
import { putObject, Refusal, removeObject, STALE } from './server.ts';
import { agreedOf, sameEvents } from './versions.ts';

/** How often an event that others keep changing is tried in one sync. */
const MOST_TRIES = 3;

function checkWritable({ store, calendar }: Round, { name }: ServerObject): void {
  if (stateOf(store, calendar.url).readOnly)
    throw new Refusal('sync.errors.readOnly', { name: calendar.name });
  if (store.get('SELECT 1 FROM sync_unread WHERE calendar = ? AND name = ?', calendar.url, name))
    throw new Refusal('sync.errors.unread');
}

/** What is about to be sent is noted first, so that after a crash it is known for this computer's own. */
async function send(round: Round, object: ServerObject, events: StoredEvent[]): Promise<boolean> {
  const { store, request, now } = round;
  checkWritable(round, object);
  // With no ETag to hold the server to, a change could overwrite another device's.
  if (object.state !== 'absent' && object.etag === null) return false;
  if (events.length === 0) {
    if ((await removeObject(request, object)) === STALE) return false;
    const agreed = object.menu ? [] : object.agreed;
    agree(store, { ...object, state: 'absent', etag: null, sent: null, agreed, savedAt: now() });
    return true;
  }
  const sent = { text: patchedText(object, events, now()), agreed: agreedOf(events) };
  saveObject(store, { ...object, sent });
  const etag = await putObject(request, object, sent.text);
  if (etag === STALE) saveObject(store, { ...object, sent: null });
  else agree(store, { ...object, ...sent, state: 'there', etag, sent: null, savedAt: now() });
  return etag !== STALE;
}

async function pushOne(round: Round, waiting: Waiting, meals: Map<string, StoredEvent[]>): Promise<void> {
  const { store, now } = round;
  const { calendar, uid } = waiting;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const object =
      objectOf(store, calendar, uid) ??
      newObject(calendar, uid, now(), objectsWhere(store, 'uid = ? ORDER BY saved_at DESC', uid)[0]);
    const events = object.menu ? (meals.get(uid) ?? []) : familyIn(store, waiting);
    if (sameEvents(events, object.state === 'absent' ? [] : object.agreed)) return unqueue(store, waiting);
    if (await send(round, object, events)) return;
    const missing = await pullNamed(round, [object.name]);
    if (missing.length > 0) markGone(round, object.name);
    await followDeletions(round, calendar);
  }
  throw new Refusal('sync.errors.keepsChanging');
}

/** Sends what waits. A change that the server refuses stays in the outbox with the cause, and holds up no other. */
export async function push(round: Round, meals: Map<string, StoredEvent[]>): Promise<void> {
  const { store, calendar, signal } = round;
  const tried = new Set<string>();
  // A conflict adds a copy to the outbox, and so may the user.
  async function untried(): Promise<Waiting[]> {
    await holdDeletions(round, calendar.url);
    return outboxOf(store, calendar.url).filter(
      ({ uid, deletion }) => !tried.has(uid) && deletion !== 'asked',
    );
  }
  for (let left = await untried(); left.length > 0; left = await untried()) {
    for (const waiting of left) {
      tried.add(waiting.uid);
      await setImmediate();
      signal.throwIfAborted();
      await pushOne(round, waiting, meals).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        noteWaiting(store, { ...waiting, problem: error.message });
      });
    }
  }
}
