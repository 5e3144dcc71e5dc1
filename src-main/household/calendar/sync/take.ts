import { randomUUID } from 'node:crypto';
import { messageOf } from '#shared/errors.ts';
import type { StoredEvent } from '../events.ts';
import { markedUid } from '../uids.ts';
import { connections, noteState } from './calendars.ts';
import { noteConflict } from './conflicts.ts';
import { isMenuUid } from './menu.ts';
import { type Agreed, newObject, objectOf, objectsWhere, saveObject, type ServerObject } from './objects.ts';
import { agree, familyIn, ownFamily, unqueue } from './outbox.ts';
import type { Round } from './round.ts';
import { setApart, withIds, writeRows } from './rows.ts';
import type { Fetched } from './server.ts';
import { eventsIn, readObject, type ReadObject } from './text.ts';
import { merged, sameEvents } from './versions.ts';

/** What is known of the event at an address. One that the server has moved to a new address is known by its UID. */
function objectFor({ store, config, calendar, now }: Round, name: string, serverUid: string): ServerObject {
  const { url } = calendar;
  const [known] = objectsWhere(store, 'calendar = ? AND name = ?', url, name);
  if (known) return known;
  const namesake = objectOf(store, url, serverUid);
  if (namesake && namesake.state !== 'there') return { ...namesake, name, sent: null };
  const [own] = ownFamily(store, serverUid);
  const elsewhere = connections(config).some((other) => other.url !== url && other.url === own?.calendar);
  const uid = namesake || elsewhere ? markedUid(serverUid, randomUUID()) : serverUid;
  return { ...newObject(url, uid, now()), name, menu: calendar.menu && isMenuUid(uid) && !own };
}

/** A version whose answer never came has arrived if the server now has it, or has something where it had nothing. */
function withArrived(object: ServerObject, theirs: ReadObject): ServerObject {
  const { sent, state } = object;
  const arrived = sent && (state === 'absent' || sameEvents(eventsIn(sent.text), theirs.events));
  return arrived ? { ...object, ...sent, state: 'there' } : object;
}

/**
 * An event may come from a calendar that has left the settings, as when a server's address changes. That calendar
 * lets go of it, or it would count as deleted there. Gives what the two had agreed on.
 */
function adopt({ store, calendar }: Round, event: StoredEvent | undefined): Agreed[] {
  const former =
    event?.calendar && event.calendar !== calendar.url && objectOf(store, event.calendar, event.uid);
  if (!former) return [];
  store.run('DELETE FROM sync_objects WHERE uid = ? AND calendar = ?', former.uid, former.calendar);
  noteState(store, former.calendar, { token: null });
  return former.agreed;
}

/** Brings the rows in line with a version from the server, and gives the uid that they are under. */
function reconcile(round: Round, object: ServerObject, { events, sequence }: ReadObject): string {
  const { store } = round;
  const { calendar, uid } = object;
  // An event that was imported before its calendar was connected is the same event.
  const mine = object.text ? familyIn(store, object) : ownFamily(store, uid);
  const base = object.state === 'absent' ? adopt(round, mine[0]) : object.agreed;
  const moved = mine.length === 0 && ownFamily(store, uid).length > 0;
  const target = { ...object, uid: moved ? markedUid(uid, randomUUID()) : uid };
  const untouched = sameEvents(mine, base) || sameEvents(mine, events);
  const joined = untouched
    ? events
    : base.length > 0 && sameEvents(base, events)
      ? mine
      : merged(base, mine, events);

  if (moved) unqueue(store, object);
  if (!joined && events.length > 0) {
    const copy = mine[0] ? setApart(round, uid, mine[0].calendar === calendar ? calendar : null) : null;
    noteConflict(store, { calendar, uid: target.uid, kind: copy ? 'both' : 'deletedHere', copy });
  } else if (!joined) {
    // It was cancelled there, and changed here.
    const copy = setApart(round, uid, mine[0]?.calendar === calendar ? calendar : null);
    noteConflict(store, { calendar, uid: copy, kind: 'deletedThere', copy: null });
  }
  writeRows(round, target, joined ?? events, sequence);
  return target.uid;
}

function passOver({ store, calendar }: Round, name: string, etag: string, problem: string | null): void {
  store.run(
    'REPLACE INTO sync_unread (calendar, name, etag, problem) VALUES (?, ?, ?, ?)',
    calendar.url,
    name,
    etag,
    problem,
  );
}

/** Takes in what the server holds at one address. If that cannot be read, the event stays as it was. */
export function take(round: Round, name: string, { etag, text }: Fetched): void {
  const { store, calendar, now } = round;
  let theirs: ReadObject | null;
  try {
    theirs = readObject(text, name);
  } catch (error) {
    return passOver(round, name, etag, messageOf(error));
  }
  if (!theirs) return passOver(round, name, etag, null);
  store.run('DELETE FROM sync_unread WHERE calendar = ? AND name = ?', calendar.url, name);

  const object = withArrived(objectFor(round, name, theirs.serverUid), theirs);
  const fresh = {
    ...object,
    state: 'there' as const,
    serverUid: theirs.serverUid,
    etag,
    text,
    sent: null,
    savedAt: now(),
  };
  if (object.menu)
    return saveObject(store, { ...fresh, agreed: object.text ? object.agreed : theirs.events });
  // Servers add properties and reorder lines, which changes the ETag and nothing that is shown.
  if (object.state !== 'absent' && sameEvents(eventsIn(object.text), theirs.events))
    return agree(store, fresh);
  const uid = reconcile(round, object, theirs);
  agree(store, { ...fresh, uid, agreed: withIds(round, uid, theirs.events) });
}
