import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Store } from '#main/storage/index.ts';
import type { Services } from '#main/tools/services.ts';
import { runJob } from '#main/tools/workers.ts';
import { formatBytes } from '#shared/bytes.ts';
import { HearthError } from '#shared/errors.ts';
import type { CalendarEvent } from './event.ts';
import { familyOf, insertEvent, removeEvents, type StoredEvent } from './events.ts';
import type { Calendar, CalendarFile } from './ics/read.ts';
import { MAX_CALENDAR_BYTES } from './limits.ts';
import { eventsOf, type Series } from './series.ts';
import { calendarForNewEvents, isLocked } from './sync/calendars.ts';
import { knownUnder, markedUid, pairUp, unmarkedUid } from './uids.ts';

export interface CalendarImport {
  /** The distinct UIDs that were read. */
  events: number;
  added: number;
  updated: number;
  /** What was left out and why, a sentence each. */
  skipped: string[];
}

export function checkSize(name: string, bytes: number): void {
  if (bytes <= MAX_CALENDAR_BYTES) return;
  throw new HearthError('calendar.errors.tooLarge', { name, limit: formatBytes(MAX_CALENDAR_BYTES) });
}

export function readInWorker(file: CalendarFile, signal: AbortSignal): Promise<Calendar> {
  checkSize(file.name, file.bytes.length);
  return runJob<CalendarFile, Calendar>('household/calendar/read-calendar', file, signal);
}

function saysTheSame(known: StoredEvent[], events: CalendarEvent[]): boolean {
  return (
    known.length === events.length &&
    known.every((event, at) => isDeepStrictEqual(event, { ...event, ...events[at] }))
  );
}

/** Gives each series the UID of the event that it updates, or else one that no event has. */
function withOwnUids(store: Store, all: Series[]): Series[] {
  return [...Map.groupBy(all, ({ uid }) => unmarkedUid(uid))].flatMap(([shared, incoming]) => {
    const known = knownUnder(store, shared);
    const taken = new Set(known.map(({ uid }) => uid));
    const pairs = pairUp(incoming, known);
    return incoming.map((series) => {
      const free = taken.has(series.uid) ? markedUid(shared, randomUUID()) : series.uid;
      return { ...series, uid: pairs.get(series)?.uid ?? free };
    });
  });
}

interface Destination {
  subscriptionId?: number | null;
  /** The synced calendar that takes the events that are new. */
  calendar?: string | null;
  dryRun?: boolean;
}

/** A file with no alarm does not take away a reminder that was added here. */
function withReminders(events: CalendarEvent[], known: StoredEvent[]): CalendarEvent[] {
  return events.map((event) => {
    const { reminders = [] } = known.find(({ replaces }) => replaces === event.replaces) ?? {};
    return event.reminders.length > 0 ? event : { ...event, reminders };
  });
}

/** A file does not replace an event that has been changed since it was written. A subscription always does. */
export function saveSeries(
  { store, now }: Pick<Services, 'store' | 'now'>,
  all: Series[],
  { subscriptionId = null, calendar = null, dryRun = false }: Destination,
): Pick<CalendarImport, 'added' | 'updated'> {
  const counts = { added: 0, updated: 0 };
  const savedAt = now();
  for (const series of subscriptionId === null ? withOwnUids(store, all) : all) {
    const { uid } = series;
    const known = familyOf(store, { uid, subscriptionId });
    const own = subscriptionId === null ? known : [];
    const events = withReminders(eventsOf(series, own), own);
    const kept = own.some((event) => event.sequence > series.sequence || isLocked(store, event));
    if (kept || saysTheSame(known, events)) continue;
    counts[known.length > 0 ? 'updated' : 'added']++;
    if (dryRun) continue;
    removeEvents(store, known);
    for (const event of events) {
      const memberIds =
        (known.find(({ replaces }) => replaces === event.replaces) ?? known[0])?.memberIds ?? [];
      insertEvent(store, {
        ...event,
        uid,
        sequence: series.sequence,
        subscriptionId,
        calendar: known[0] ? known[0].calendar : calendar,
        outside: true,
        savedAt,
        memberIds,
      });
    }
  }
  return counts;
}

/** Reads ICS files, or refuses them all for one. What it gives saves them, in the caller's transaction. */
export async function readCalendars(
  services: Pick<Services, 'store' | 'config' | 'now'>,
  files: CalendarFile[],
  { dryRun = false, signal }: { dryRun?: boolean; signal: AbortSignal },
): Promise<() => CalendarImport> {
  const calendars: Calendar[] = [];
  for (const file of files) calendars.push(await readInWorker(file, signal));
  return () => {
    const calendar = calendarForNewEvents(services.config);
    const total: CalendarImport = { events: 0, added: 0, updated: 0, skipped: [] };
    for (const { series, uids, skipped } of calendars) {
      const { added, updated } = saveSeries(services, series, { calendar, dryRun });
      total.events += uids;
      total.added += added;
      total.updated += updated;
      total.skipped = total.skipped.concat(skipped);
    }
    return total;
  };
}
