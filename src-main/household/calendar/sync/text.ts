import { HearthError } from '#shared/errors.ts';
import type { CalendarEvent } from '../event.ts';
import { readCalendar } from '../ics/read.ts';
import { eventsOf } from '../series.ts';

export interface ReadObject {
  serverUid: string;
  sequence: number;
  /** None if it is cancelled. */
  events: CalendarEvent[];
}

/** Reads what a server holds at one address. Null if that is no event, as a task is not. */
export function readObject(text: string, name: string): ReadObject | null {
  const [series, other] = readCalendar({ bytes: Buffer.from(text), name }).series;
  if (other) throw new HearthError('sync.errors.severalEvents', { name });
  return series ? { serverUid: series.uid, sequence: series.sequence, events: eventsOf(series) } : null;
}

/** What a text that was read or written before says. */
export function eventsIn(text: string | null): CalendarEvent[] {
  return (text && readObject(text, '')?.events) || [];
}
