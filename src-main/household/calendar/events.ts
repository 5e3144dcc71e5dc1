import type { Store } from '#main/storage/index.ts';
import { HearthError } from '#shared/errors.ts';
import type { CalendarEvent } from './event.ts';
import { LAST_WALL } from './wall.ts';

export interface NewEvent extends CalendarEvent {
  uid: string;
  sequence: number;
  subscriptionId: number | null;
  /** The address of the synced calendar that it is in. */
  calendar: string | null;
  /** Its text came from a file, a subscription or a synced calendar. */
  outside: boolean;
  savedAt: number;
  memberIds: number[];
}

export interface StoredEvent extends NewEvent {
  id: number;
}

type Flag = 'allDay' | 'outside';
type Json = 'zone' | 'repeat' | 'reminders' | 'memberIds';
type Row = Omit<StoredEvent, Flag | Json> & Record<Flag, number> & Record<Json, string | null>;

const COLUMNS = `subscription_id, calendar, uid, sequence, replaces, title, place, notes, all_day, start, length, zone, repeat,
  reminders, first_start, last_end, outside, saved_at`;
const VALUES = `@subscriptionId, @calendar, @uid, @sequence, @replaces, @title, @place, @notes, @allDay, @start, @length, @zone, @repeat,
  @reminders, @firstStart, @lastEnd, @outside, @savedAt`;

/** An event that names nobody belongs to the member whose subscription or calendar it is in. */
const OWNER = `coalesce((SELECT member_id FROM calendar_subscriptions WHERE id = calendar_events.subscription_id),
  (SELECT member_id FROM sync_calendars WHERE url = calendar_events.calendar))`;

/** `condition` is SQL, and never holds anything but placeholders for what varies. */
export function eventsWhere(store: Store, condition: string, ...parameters: unknown[]): StoredEvent[] {
  const parse = (json: string | null): never => JSON.parse(json ?? 'null') as never;
  return store
    .all<Row>(
      `SELECT id, subscription_id AS subscriptionId, calendar, uid, sequence, replaces, title, place, notes, all_day AS allDay,
        start, length, zone, repeat, reminders, outside, saved_at AS savedAt,
        coalesce(
          nullif((SELECT json_group_array(member_id) FROM calendar_members WHERE event_id = calendar_events.id), '[]'),
          (SELECT json_group_array(id) FROM members WHERE id = ${OWNER})) AS memberIds
      FROM calendar_events WHERE ${condition}`,
      ...parameters,
    )
    .map((row) => ({
      ...row,
      allDay: row.allDay === 1,
      outside: row.outside === 1,
      zone: parse(row.zone),
      repeat: parse(row.repeat),
      reminders: parse(row.reminders),
      memberIds: parse(row.memberIds),
    }));
}

export function getEvent(store: Store, id: number): StoredEvent {
  const [event] = eventsWhere(store, 'id = ?', id);
  if (!event) throw new HearthError('calendar.errors.gone');
  return event;
}

/** A series and its changed occurrences, the series first. */
export function familyOf(
  store: Store,
  { uid, subscriptionId }: Pick<NewEvent, 'uid' | 'subscriptionId'>,
): StoredEvent[] {
  return eventsWhere(store, 'uid = ? AND subscription_id IS ? ORDER BY replaces', uid, subscriptionId);
}

function rowOf(event: NewEvent): object {
  const { start, length, repeat } = event;
  const last = repeat?.rule ? Math.max(start, repeat.until ?? LAST_WALL) : start;
  const extra = repeat?.extra ?? [];
  return {
    ...event,
    allDay: Number(event.allDay),
    outside: Number(event.outside),
    zone: event.zone && JSON.stringify(event.zone),
    repeat: repeat && JSON.stringify(repeat),
    reminders: JSON.stringify(event.reminders),
    firstStart: extra.reduce((first, span) => Math.min(first, span.start), start),
    lastEnd: extra.reduce((end, span) => Math.max(end, span.start + span.length), last + length),
  };
}

/** The owner alone is not written down, so the event follows its calendar to another member. */
function addMembers(store: Store, id: number, memberIds: number[]): void {
  const isOwners = `SELECT 1 FROM calendar_events WHERE id = ? AND ${OWNER} = ?`;
  if (memberIds.length === 1 && store.get(isOwners, id, memberIds[0])) return;
  for (const memberId of memberIds) {
    store.run(
      'INSERT OR IGNORE INTO calendar_members (event_id, member_id) SELECT ?, id FROM members WHERE id = ?',
      id,
      memberId,
    );
  }
}

export function insertEvent(store: Store, event: NewEvent, oldId: number | null = null): number {
  const { id } = store.run(`INSERT INTO calendar_events (id, ${COLUMNS}) VALUES (@oldId, ${VALUES})`, {
    ...rowOf(event),
    oldId,
  });
  addMembers(store, id, event.memberIds);
  return id;
}

export function updateEvent(store: Store, event: StoredEvent): void {
  store.run(`UPDATE calendar_events SET (${COLUMNS}) = (${VALUES}) WHERE id = @id`, rowOf(event));
  store.run(
    'DELETE FROM calendar_members WHERE event_id = ? AND member_id NOT IN (SELECT value FROM json_each(?))',
    event.id,
    JSON.stringify(event.memberIds),
  );
  addMembers(store, event.id, event.memberIds);
}

export function removeEvents(store: Store, events: { id: number }[]): void {
  for (const { id } of events) store.run('DELETE FROM calendar_events WHERE id = ?', id);
}
