import { type Moment, wallIn } from './clock.ts';
import { type CalendarEvent, withExceptions } from './event.ts';
import { midnightOf, type Wall } from './wall.ts';

/** What a file says of one occurrence. With no event, it is cancelled. */
export interface Exception {
  of: Moment;
  event: CalendarEvent | null;
}

/** What tells apart events that share a UID. `start` is an instant. A null part was not given. */
export interface Likeness {
  title: string | null;
  start: number | null;
}

/** An event of a file, with its exceptions. */
export interface Series extends Likeness {
  /** No other in the file has it. */
  uid: string;
  sequence: number;
  /** Null when the file has only exceptions, as an invitation to one occurrence does. */
  main: CalendarEvent | 'cancelled' | null;
  exceptions: Exception[];
}

/** The start that an EXDATE, RDATE or RECURRENCE-ID means. Programs write days for times, and times for days. */
export function startNamedBy(event: CalendarEvent, moment: Moment): Wall {
  // A day written as an instant is some zone's midnight, so the nearest midnight is the one meant.
  if (event.allDay) return midnightOf(moment.wall + (moment.zone === 'UTC' ? 11 * 3_600_000 : 0));
  if (moment.allDay) return moment.wall + event.start - midnightOf(event.start);
  return wallIn(event.zone, moment);
}

/** The events of a series, the main one first. A series that has only exceptions amends what is `known` of it. */
export function eventsOf({ main, exceptions }: Series, known: CalendarEvent[] = []): CalendarEvent[] {
  if (main === 'cancelled') return [];
  const base = main ? [main] : known;
  const series = base.find(({ replaces }) => replaces === null);
  const byStart = new Map<Wall, CalendarEvent | null>();
  for (const event of base) if (event.replaces !== null) byStart.set(event.replaces, event);
  for (const { of, event } of exceptions) {
    const replaces = series ? startNamedBy(series, of) : wallIn(event?.zone ?? null, of);
    byStart.set(replaces, event && { ...event, replaces });
  }
  const changed = [...byStart].sort(([a], [b]) => a - b).flatMap(([, event]) => event ?? []);
  return series ? [withExceptions(series, [...byStart.keys()]), ...changed] : changed;
}
