import { HearthError } from '../errors.ts';
import type { Clock } from './rule.ts';
import type { DayPart } from '../language/date-words.ts';

export const DAY_MINUTES = 24 * 60;
const HALF_DAY = DAY_MINUTES / 2;
/** With nothing else to go by, "at 5" is in the afternoon and "at 7" in the morning. */
const LAST_AFTERNOON_HOUR = 6;
const USUAL_HOURS: Record<DayPart, number> = { morning: 9, noon: 12, afternoon: 15, evening: 19, night: 20 };

export function checked(clock: Clock, said: string): Clock {
  const { hour, minutes, half } = clock;
  const possible =
    Math.abs(minutes) < 60 && hour * 60 + minutes <= DAY_MINUTES && !(half === 'am' && hour > 12);
  if (!possible) throw new HearthError('dates.errors.noSuchTime', { said });
  return clock;
}

function isOpen({ hour, half, part, exact }: Clock): boolean {
  return hour <= 12 && !half && !part && !exact;
}

/** Minutes from the start of the day. "1 at night" is past its end. */
function minutesOf(clock: Clock, around?: DayPart): number {
  const { hour, minutes, half, part = clock.exact ? undefined : around } = clock;
  if (hour > 12 || hour === 0 || (clock.exact && !half && !part)) return hour * 60 + minutes;
  const early = (hour % 12) * 60 + minutes;
  if (half) return half === 'am' ? early : early + HALF_DAY;
  if (part === 'morning') return hour === 12 && minutes < 0 ? early + HALF_DAY : early;
  if (part === 'night' && early < 5 * 60) return early + DAY_MINUTES;
  if (part === 'evening' && hour === 12) return early + DAY_MINUTES;
  if (part === 'noon' && hour >= 10) return hour * 60 + minutes;
  return part || hour % 12 <= LAST_AFTERNOON_HOUR ? early + HALF_DAY : early;
}

function modulo(number: number, size: number): number {
  return ((number % size) + size) % size;
}

/** The start and end in minutes. An end of a range that does not say its half of the day takes it from the other. */
export function timesOf(start?: Clock, end?: Clock, part?: DayPart): [start?: number, end?: number] {
  if (!start) return part ? [USUAL_HOURS[part] * 60] : [];
  const first = minutesOf(start, part);
  if (!end) return [first];
  const last = minutesOf(end);
  const step = isOpen(start) || isOpen(end) ? HALF_DAY : DAY_MINUTES;
  const length = modulo(last - first, step) || step;
  const from = isOpen(start) && !isOpen(end) && !part ? modulo(last - length, DAY_MINUTES) : first;
  return [from, from + length];
}

export function timeText(minutes: number): string {
  const ofDay = modulo(minutes, DAY_MINUTES);
  return [Math.floor(ofDay / 60), ofDay % 60].map((number) => String(number).padStart(2, '0')).join(':');
}
