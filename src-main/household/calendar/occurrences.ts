import { searchQuery, type Store } from '#main/storage/index.ts';
import type { Services } from '#main/tools/services.ts';
import type { Occurrence } from '#shared/calendar.ts';
import { HearthError, messageOf } from '#shared/errors.ts';
import { clockOf } from './clock.ts';
import type { CalendarEvent, Span } from './event.ts';
import { eventsWhere, type StoredEvent } from './events.ts';
import { MAX_LISTED, MAX_LISTING_MILLISECONDS } from './limits.ts';
import { ruleStarts } from './rules.ts';
import { connections, isLocked } from './sync/calendars.ts';
import { DAY, dateOf, LAST_WALL, type Wall, wallAt } from './wall.ts';

export type Ground = Pick<Services, 'store' | 'config' | 'now'>;

/** An occurrence as it is worked with. `start` and `end` are instants; `at` is the start on the event's own wall. */
export interface Happening {
  event: StoredEvent;
  at: Wall;
  start: number;
  end: number;
}

/** No clock is further than this from UTC. */
const ANY_OFFSET = DAY;
const MOST_FOUND = 100;

function startsToList(rule: string, start: Wall, from: Wall, to: Wall): Wall[] {
  try {
    return ruleStarts(rule, start, from, to);
  } catch (cause) {
    throw new HearthError('calendar.errors.cannotList', { cause: messageOf(cause) }, { cause });
  }
}

function spansNear(event: CalendarEvent, from: Wall, to: Wall): Span[] {
  const { start, length, repeat } = event;
  if (!repeat) return [event];
  const last = Math.min(to, repeat.until ?? LAST_WALL);
  const repeats = repeat.rule ? startsToList(repeat.rule, start, from - length, last) : [];
  const lengths = new Map([start, ...repeats].map((at) => [at, length]));
  for (const extra of repeat.extra) lengths.set(extra.start, extra.length);
  for (const at of repeat.except) lengths.delete(at);
  return [...lengths]
    .map(([at, own]) => ({ start: at, length: own }))
    .filter((span) => span.start + span.length >= from);
}

export function happeningAt(event: StoredEvent, at: Wall, homeZone: string, ownLength?: number): Happening {
  const length = ownLength ?? event.repeat?.extra.find(({ start }) => start === at)?.length ?? event.length;
  const clock = clockOf(event.zone ?? homeZone);
  const start = clock.instantOf(at);
  return { event, at, start, end: event.allDay ? clock.instantOf(at + length) : start + length };
}

/** Those that overlap the time between two instants, in order. `events` may hold others. */
export function happeningsOf(events: StoredEvent[], from: number, to: number, homeZone: string): Happening[] {
  const deadline = performance.now() + MAX_LISTING_MILLISECONDS;
  const found: Happening[] = [];
  const checkLimits = (): void => {
    if (found.length <= MAX_LISTED && performance.now() <= deadline) return;
    throw new HearthError('calendar.errors.tooMany', {
      limit: MAX_LISTED,
      seconds: MAX_LISTING_MILLISECONDS / 1000,
    });
  };
  for (const event of events) {
    for (const span of spansNear(event, from - ANY_OFFSET, to + ANY_OFFSET)) {
      const one = happeningAt(event, span.start, homeZone, span.length);
      if (one.start < to && (one.end > from || one.start >= from)) found.push(one);
      checkLimits();
    }
    checkLimits();
  }
  return found.sort((a, b) => a.start - b.start || b.end - a.end || a.event.id - b.event.id);
}

/** `condition` is SQL, with nothing in it that varies. */
export function eventsNear(store: Store, from: number, to: number, condition = 'true'): StoredEvent[] {
  return eventsWhere(
    store,
    `last_end >= ? AND first_start < ? AND (${condition})`,
    from - ANY_OFFSET,
    to + ANY_OFFSET,
  );
}

/** `to` is the day after the last. */
export function happeningsOn({ store, config }: Ground, days: { from: string; to: string }): Happening[] {
  const zone = config.timeZone();
  const from = clockOf(zone).instantOf(wallAt(days.from));
  const to = clockOf(zone).instantOf(wallAt(days.to));
  return to > from ? happeningsOf(eventsNear(store, from, to), from, to, zone) : [];
}

/** The one that is on or comes next, or else the last there was. */
function nearest(event: StoredEvent, now: number, zone: string): Happening | undefined {
  if (!event.repeat) return happeningAt(event, event.start, zone);
  const within = (from: number, to: number): Happening[] => happeningsOf([event], from, to, zone);
  const soonest = Math.max(now, event.start - ANY_OFFSET);
  const latest = Math.min(now, (event.repeat.until ?? now) + ANY_OFFSET);
  const reaches = [8 * DAY, 370 * DAY, 3700 * DAY];
  for (const reach of reaches) {
    const [next] = within(soonest, soonest + reach);
    if (next) return next;
  }
  for (const reach of reaches) {
    const last = within(latest - reach, latest).at(-1);
    if (last) return last;
  }
  return within(event.start - ANY_OFFSET, event.start + ANY_OFFSET)[0];
}

/** One occurrence of each event with those words in its title, place or notes: what is to come first, then the past. */
export function searchHappenings({ store, config, now }: Ground, typed: string): Happening[] {
  const query = searchQuery(typed);
  if (!query) return [];
  const [instant, zone] = [now(), config.timeZone()];
  const events = eventsWhere(
    store,
    `id IN (SELECT id FROM calendar_events WHERE id IN (SELECT rowid FROM calendar_search WHERE calendar_search MATCH @query)
      ORDER BY last_end < @instant, max(first_start - @instant, @instant - last_end, 0) LIMIT ${MOST_FOUND})`,
    { query, instant },
  );
  const isPast = ({ end }: Happening): number => Number(end < instant);
  return events
    .flatMap((event) => nearest(event, instant, zone) ?? [])
    .sort((a, b) => isPast(a) - isPast(b) || (isPast(a) ? b.start - a.start : a.start - b.start));
}

export function asOccurrences({ store, config }: Ground, happenings: Happening[]): Occurrence[] {
  if (happenings.length === 0) return [];
  const clock = clockOf(config.timeZone());
  const subscriptions = store.all<{ id: number; name: string }>(
    'SELECT id, name FROM calendar_subscriptions',
  );
  const calendars = connections(config);
  return happenings.map(({ event, at, start, end }) => ({
    eventId: event.id,
    at,
    title: event.title,
    place: event.place,
    allDay: event.allDay,
    start: event.allDay ? dateOf(at) : clock.isoOf(start),
    end: event.allDay ? dateOf(clock.wallOf(end)) : clock.isoOf(end),
    repeats: event.repeat !== null || event.replaces !== null,
    memberIds: event.memberIds,
    subscription: subscriptions.find(({ id }) => id === event.subscriptionId)?.name ?? null,
    calendar: calendars.find(({ url }) => url === event.calendar)?.name ?? null,
    readOnly: event.subscriptionId !== null || isLocked(store, event),
    outside: event.outside,
  }));
}
