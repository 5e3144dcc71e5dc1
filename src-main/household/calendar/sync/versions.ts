import { isDeepStrictEqual } from 'node:util';
import { type CalendarEvent, withExceptions } from '../event.ts';
import type { Wall } from '../wall.ts';
import type { Agreed } from './objects.ts';

/** What a server keeps of an event. Members stay on this computer. */
export function contentOf(event: CalendarEvent): CalendarEvent {
  const { title, place, notes, allDay, start, length, zone, repeat, replaces, reminders } = event;
  return { title, place, notes, allDay, start, length, zone, repeat, replaces, reminders };
}

export function agreedOf(events: Agreed[]): Agreed[] {
  return events.map((event) => ({ ...contentOf(event), id: event.id }));
}

export function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b) || isDeepStrictEqual(a, b);
}

/** Both are a series and its changed occurrences, in order. */
export function sameEvents(a: CalendarEvent[], b: CalendarEvent[]): boolean {
  return same(a.map(contentOf), b.map(contentOf));
}

/** A series as it would be with no exception, and each exception: an event of its own, or null if it is deleted. */
function partsOf(events: CalendarEvent[]): {
  series: CalendarEvent | undefined;
  exceptions: Map<Wall, CalendarEvent | null>;
} {
  const main = events.find(({ replaces }) => replaces === null);
  const exceptions = new Map<Wall, CalendarEvent | null>(main?.repeat?.except.map((start) => [start, null]));
  for (const event of events) if (event.replaces !== null) exceptions.set(event.replaces, contentOf(event));
  return {
    series: main && { ...contentOf(main), repeat: main.repeat && { ...main.repeat, except: [] } },
    exceptions,
  };
}

/** Joins changes to different occurrences of one series. Null if the two sides changed the same thing. */
export function merged(
  base: CalendarEvent[],
  here: CalendarEvent[],
  there: CalendarEvent[],
): CalendarEvent[] | null {
  const [was, mine, theirs] = [partsOf(base), partsOf(here), partsOf(there)];
  if (!theirs.series || !same(was.series, mine.series) || !same(was.series, theirs.series)) return null;
  const starts = new Set([was, mine, theirs].flatMap(({ exceptions }) => [...exceptions.keys()]));
  const joined = new Map<Wall, CalendarEvent | null>();
  for (const start of [...starts].sort((a, b) => a - b)) {
    const [before, own, other] = [was, mine, theirs].map(({ exceptions }) => exceptions.get(start));
    if (!same(own, before) && !same(other, before) && !same(own, other)) return null;
    const changed = same(own, before) ? other : own;
    if (changed !== undefined) joined.set(start, changed);
  }
  return [
    withExceptions(theirs.series, [...joined.keys()]),
    ...[...joined.values()].flatMap((event) => event ?? []),
  ];
}
