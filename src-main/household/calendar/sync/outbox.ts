import type { Store } from '#main/storage/index.ts';
import { familyOf, type StoredEvent } from '../events.ts';
import { saveObject, type ServerObject } from './objects.ts';
import { sameEvents } from './versions.ts';

export interface Key {
  calendar: string;
  uid: string;
}

export interface Waiting extends Key {
  problem: string | null;
  deletion: 'asked' | 'allowed' | null;
}

export function outboxOf(store: Store, calendar: string): Waiting[] {
  return store.all(
    'SELECT calendar, uid, problem, deletion FROM sync_outbox WHERE calendar = ? ORDER BY rowid',
    calendar,
  );
}

export function queue(store: Store, { calendar, uid }: Key): void {
  store.run('INSERT OR IGNORE INTO sync_outbox (calendar, uid) VALUES (?, ?)', calendar, uid);
}

export function unqueue(store: Store, { calendar, uid }: Key): void {
  store.run('DELETE FROM sync_outbox WHERE calendar = ? AND uid = ?', calendar, uid);
}

export function noteWaiting(store: Store, { calendar, uid, problem, deletion }: Waiting): void {
  store.run(
    'UPDATE sync_outbox SET problem = ?, deletion = ? WHERE calendar = ? AND uid = ?',
    ...[problem, deletion, calendar, uid],
  );
}

/** The household's event with that uid, in whichever calendar it is. */
export function ownFamily(store: Store, uid: string): StoredEvent[] {
  return familyOf(store, { uid, subscriptionId: null });
}

/** None if the event has been deleted, or moved to another calendar. */
export function familyIn(store: Store, { calendar, uid }: Key): StoredEvent[] {
  return ownFamily(store, uid).filter((event) => event.calendar === calendar);
}

/** Saves what the server has, and leaves the event in the outbox only if it differs from that here. */
export function agree(store: Store, object: ServerObject): void {
  store.transaction(() => {
    saveObject(store, object);
    const theirs = object.state === 'absent' ? [] : object.agreed;
    if (object.menu || sameEvents(familyIn(store, object), theirs)) unqueue(store, object);
    else queue(store, object);
  });
}
