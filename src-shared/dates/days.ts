import { Temporal } from 'temporal-polyfill';

/** Dates are `YYYY-MM-DD` and times `HH:mm`, with no zone, so they sort as text and read the same anywhere. */
export interface Today {
  date: string;
  /** 1 is Monday and 7 is Sunday. */
  firstWeekday: number;
  /** Only "in 20 minutes" needs these two. */
  time?: string;
  timeZone?: string;
}

/** An amount of time. Its parts are kept apart, since months and days are not all of one length. */
export interface Length {
  months: number;
  days: number;
  minutes: number;
}

export interface Period {
  from: string;
  /** The day after the last. */
  to: string;
}

export const REPEAT_UNITS = ['day', 'week', 'month', 'year'] as const;
export type RepeatUnit = (typeof REPEAT_UNITS)[number];

export const NTH_WEEKS: readonly number[] = [1, 2, 3, 4, -1];

export interface Repeat {
  every: number;
  unit: RepeatUnit;
  /** 1 is Monday and 7 is Sunday, in order. Empty when no day is named. */
  weekdays: number[];
  /** For a monthly repeat, which such weekday of the month: 1 to 4, or -1 for the last. With none, the last day. */
  nth?: number;
}

const LONGEST = { day: 1, week: 7, month: 31, year: 366 };

export function todayIn(now: number, timeZone: string, firstWeekday: number): Today {
  const moment = Temporal.Instant.fromEpochMilliseconds(now).toZonedDateTimeISO(timeZone);
  return { ...dayAndTime(moment), firstWeekday, timeZone };
}

function dayAndTime(moment: Temporal.ZonedDateTime): { date: string; time: string } {
  return {
    date: moment.toPlainDate().toString(),
    time: moment.toPlainTime().toString({ smallestUnit: 'minute' }),
  };
}

/** With a zone, minutes are those that really go by when the clocks change. */
export function movedBy(
  { date, time, timeZone = 'UTC' }: { date: string; time?: string | null; timeZone?: string },
  { months, days, minutes }: Length,
): { date: string; time: string } {
  const moment = Temporal.PlainDateTime.from(`${date}T${time ?? '00:00'}`).toZonedDateTime(timeZone);
  return dayAndTime(moment.add({ months, days, minutes }));
}

/** A month on from the 31st is the last day of a shorter month. */
export function addUnits(date: string, count: number, unit: RepeatUnit): string {
  return Temporal.PlainDate.from(date)
    .add({ [`${unit}s`]: count })
    .toString();
}

export function addDays(date: string, days: number): string {
  return addUnits(date, days, 'day');
}

export function daysBetween(from: string, to: string): number {
  return Temporal.PlainDate.from(from).until(to).days;
}

export function weekdayOf(date: string): number {
  return Temporal.PlainDate.from(date).dayOfWeek;
}

/** The first such weekday on or after the date. */
export function comingWeekday(date: string, weekday: number): string {
  return addDays(date, (weekday - weekdayOf(date) + 7) % 7);
}

export function startOfWeek(date: string, firstWeekday: number): string {
  return comingWeekday(addDays(date, -6), firstWeekday);
}

export function weekOf(date: string, firstWeekday: number): string[] {
  const start = startOfWeek(date, firstWeekday);
  return Array.from({ length: 7 }, (_, index) => addDays(start, index));
}

export function startOfMonth(date: string, monthsOn = 0): string {
  return addUnits(`${date.slice(0, 7)}-01`, monthsOn, 'month');
}

/** The nth such weekday of a date's month, or with -1 its last. With no weekday, the month's last day. */
export function nthOfMonth(date: string, nth: number, weekday?: number): string {
  const last = addDays(startOfMonth(date, 1), -1);
  if (weekday === undefined) return last;
  return comingWeekday(nth < 0 ? addDays(last, -6) : addDays(startOfMonth(date), (nth - 1) * 7), weekday);
}

/** The first day of the schedule that lies after `after`. Each is counted from the anchor, so none drifts. */
export function scheduledAfter(
  after: string,
  { every, unit, weekdays, nth }: Repeat,
  anchor: string,
  firstWeekday: number,
): string {
  const start = nth ? startOfMonth(anchor) : weekdays.length > 0 ? startOfWeek(anchor, firstWeekday) : anchor;
  const surelyPast = Math.floor(daysBetween(start, after) / LONGEST[unit] / every);
  for (let round = Math.max(0, surelyPast); ; round++) {
    const first = addUnits(start, round * every, unit);
    const named = weekdays.map((weekday) => comingWeekday(first, weekday)).sort();
    const days = nth ? [nthOfMonth(first, nth, weekdays[0])] : named.length > 0 ? named : [first];
    const next = days.find((day) => day > after);
    if (next) return next;
  }
}

/** Null when the calendar has no such day. */
export function dateOf(year: number, month: number, day: number): string | null {
  if (month < 1 || month > 12 || day < 1) return null;
  const date = Temporal.PlainDate.from({ year, month, day });
  return date.day === day ? date.toString() : null;
}
