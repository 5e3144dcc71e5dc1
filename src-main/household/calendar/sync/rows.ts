import { randomUUID } from 'node:crypto';
import type { Services } from '#main/tools/services.ts';
import type { CalendarEvent } from '../event.ts';
import { eventsWhere, insertEvent, removeEvents, updateEvent } from '../events.ts';
import type { Agreed, ServerObject } from './objects.ts';
import { type Key, ownFamily } from './outbox.ts';
import { contentOf, sameEvents } from './versions.ts';

type Ground = Pick<Services, 'store' | 'now'>;

/**
 * Makes an event's rows say what the server does. Rows that already do are not touched, so Undo still works on them.
 * One that was deleted here returns under its old id, so that Undo cannot bring it back a second time.
 */
export function writeRows(
  { store, now }: Ground,
  { calendar, uid, agreed }: Key & Pick<ServerObject, 'agreed'>,
  events: CalendarEvent[],
  sequence = 0,
): void {
  const rows = ownFamily(store, uid);
  removeEvents(
    store,
    rows.filter((row) => !events.some(({ replaces }) => replaces === row.replaces)),
  );
  for (const event of events) {
    const row = rows.find(({ replaces }) => replaces === event.replaces);
    if (row?.calendar === calendar && sameEvents([row], [event])) continue;
    const saved = {
      ...contentOf(event),
      ...{ uid, calendar, subscriptionId: null, outside: true, savedAt: now() },
      sequence: Math.max(sequence, row?.sequence ?? 0),
      memberIds: (row ?? rows[0])?.memberIds ?? [],
    };
    const oldId = agreed.find(({ replaces }) => replaces === event.replaces)?.id;
    if (row) updateEvent(store, { ...saved, id: row.id });
    else insertEvent(store, saved, oldId && eventsWhere(store, 'id = ?', oldId).length === 0 ? oldId : null);
  }
}

/** The server's events, each with the id of the row that stands for it. */
export function withIds({ store }: Ground, uid: string, events: CalendarEvent[]): Agreed[] {
  const rows = ownFamily(store, uid);
  return events.map((event) => ({
    ...contentOf(event),
    id: rows.find(({ replaces }) => replaces === event.replaces)?.id,
  }));
}

/** Makes this computer's version an event of its own, and gives its new uid. */
export function setApart({ store }: Ground, uid: string, calendar: string | null): string {
  const copy = randomUUID();
  for (const event of ownFamily(store, uid)) updateEvent(store, { ...event, uid: copy, calendar });
  return copy;
}
