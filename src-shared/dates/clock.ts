import { HearthError } from '../errors.ts';
import type { Clock } from './rule.ts';
import type { DayPart } from '../language/date-words.ts';

export const DAY_MINUTES = 24 * 60;
const HALF_DAY = DAY_MINUTES / 2;
/** With nothing else to go by, "at 5" is in the afternoon and "at 7" in the morning. */
const LAST_AFTERNOON_HOUR = 6;
/** "8" for what is now at 19:00 is 20:00, but "4" for what is at 09:00 is not 04:00. */
const NEAR_MINUTES = 3 * 60;
const USUAL_HOURS: Record<DayPart, number> = { morning: 9, noon: 12, afternoon: 15, evening: 19, night: 20 };

export function checked(clock: Clock, said: string): Clock {
  const { hour, minutes, half } = clock;
  const possible =
    Math.abs(minutes) < 60 && hour * 60 + minutes <= DAY_MINUTES && !(half === 'am' && hour > 12);
  if (!possible) throw new HearthError('dates.errors.noSuchTime', { said });
  return clock;
}

function isOpen({ hour, half, part, exact }: Clock): boolean {
  return hour > 0 && hour <= 12 && !half && !part && !exact;
}

/** Minutes from the start of the day. "1 at night" is past its end. */
function minutesOf(clock: Clock, around?: DayPart): number {
  const { hour, minutes, half, part = clock.exact ? undefined : around } = clock;
  const late = (clock.part ?? around) === 'night' || (clock.part ?? around) === 'evening';
  if (late && (hour === 0 || (half === 'am' && hour % 12 < 5)))
    return DAY_MINUTES + (hour % 12) * 60 + minutes;
  if (hour > 12 || hour === 0 || (clock.exact && !half && !part)) return hour * 60 + minutes;
  const early = (hour % 12) * 60 + minutes;
  if (half) return modulo(half === 'am' ? early : early + HALF_DAY, DAY_MINUTES);
  if (part === 'morning') return hour === 12 && minutes < 0 ? early + HALF_DAY : early;
  if (part === 'night' && early < 5 * 60) return early + DAY_MINUTES;
  if (part === 'evening' && hour === 12) return early + DAY_MINUTES;
  if (part === 'noon' && hour >= 10) return hour * 60 + minutes;
  return part || hour % 12 <= LAST_AFTERNOON_HOUR ? early + HALF_DAY : early;
}

function modulo(number: number, size: number): number {
  return ((number % size) + size) % size;
}

/** What tells which half of the day a bare hour is in. Times are minutes from midnight. */
export interface Clues {
  part?: DayPart;
  /** The time that it replaces. */
  near?: number;
  /** A time that it should come after, such as now. */
  after?: number;
  /** An event at 7 is more often in the evening, and a reminder in the morning. */
  isEvent?: boolean;
}

function startOf(clock: Clock, { part, near, after, isEvent }: Clues): number {
  const usual = minutesOf(clock, part);
  if (!isOpen(clock) || part) return usual;
  const other = modulo(usual + HALF_DAY, DAY_MINUTES);
  if (near !== undefined) return Math.abs(other - near) <= NEAR_MINUTES ? other : usual;
  if (isEvent && clock.hour === LAST_AFTERNOON_HOUR + 1) return other;
  return after !== undefined && usual <= after && other > after && clock.hour < 11 ? other : usual;
}

/** The start and end in minutes. An end of a range that does not say its half of the day takes it from the other. */
export function timesOf(start: Clock, end: Clock | undefined, clues: Clues): [start: number, end?: number] {
  // "7 to 3" is a day's work.
  const first = startOf(start, { ...clues, isEvent: clues.isEvent && (!end || end.hour > start.hour) });
  if (!end) return [first];
  const last = minutesOf(end);
  const step = isOpen(start) || isOpen(end) ? HALF_DAY : DAY_MINUTES;
  const length = modulo(last - first, step) || step;
  const from = isOpen(start) && !isOpen(end) && !clues.part ? modulo(last - length, DAY_MINUTES) : first;
  return [from, from + length];
}

export function usualClock(part: DayPart): Clock {
  return { hour: USUAL_HOURS[part], minutes: 0, exact: true };
}

export function minutesIn(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));
}

export function timeText(minutes: number): string {
  const ofDay = modulo(minutes, DAY_MINUTES);
  return [Math.floor(ofDay / 60), ofDay % 60].map((number) => String(number).padStart(2, '0')).join(':');
}
