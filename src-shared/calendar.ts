import {
  addDays,
  formatDay,
  formatRepeat,
  formatTime,
  type Repeat,
  type RepeatUnit,
  type Today,
} from './dates/index.ts';
import { t } from './text.ts';

/** Four weeks. */
export const MAX_REMINDER_MINUTES = 40_320;
const EVENING_BEFORE_MINUTES = 360;
const USUAL_MILLISECONDS = 3_600_000;

/** One time that an event happens. */
export interface Occurrence {
  eventId: number;
  /** Tells it from the event's other occurrences. */
  at: number;
  title: string;
  place: string;
  allDay: boolean;
  /** ISO, with the household's offset. An all-day event has dates, and its end is the day after its last. */
  start: string;
  end: string;
  repeats: boolean;
  memberIds: number[];
  /** The name of the subscription that it belongs to. */
  subscription: string | null;
  /** The name of the synced calendar that it is in. */
  calendar: string | null;
  readOnly: boolean;
  /** Someone else wrote its text: it came from a file, a subscription or a synced calendar. */
  outside: boolean;
}

/** An occurrence as it is edited, in the household's time zone. */
export interface EventDraft {
  title: string;
  place: string;
  notes: string;
  date: string;
  /** Null for all day. */
  time: string | null;
  /** The day on which it ends. */
  endDate: string;
  endTime: string | null;
  /** An RRULE with no end. */
  rule: string | null;
  /** The last day on which it may repeat. */
  until: string | null;
  /** Minutes before the start. */
  reminders: number[];
  memberIds: number[];
  /** The address of its synced calendar, or null for this computer only. Unset, it is where new events go. */
  calendar?: string | null;
}

/** How much of a series a change reaches. */
export const SCOPES = ['this', 'following', 'all'] as const;
export type Scope = (typeof SCOPES)[number];

export interface Subscription {
  id: number;
  name: string;
  url: string;
  events: number;
  refreshedAt: number;
  /** Why the last refresh failed. The events are then those of `refreshedAt`. */
  problem: string | null;
  memberId: number | null;
  /** Minutes before each event, or the alarms that its publisher set, or none. */
  reminder: number | 'own' | null;
}

export interface AgendaCard {
  kind: 'agenda';
  title: string;
  detail?: string;
  /** The first of `total`. */
  events: Occurrence[];
  total: number;
}

export const RULE_WEEKDAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];

export function ruleParts(rule: string): Record<string, string> {
  const parts = rule.split(';').map((part) => part.split('='));
  return Object.fromEntries(parts.filter(([name]) => name).map(([name = '', value = '']) => [name, value]));
}

const FREQUENCIES: Record<RepeatUnit, string> = {
  day: 'DAILY',
  week: 'WEEKLY',
  month: 'MONTHLY',
  year: 'YEARLY',
};

const LAST_DAY_RULE = 'FREQ=MONTHLY;BYMONTHDAY=-1';

export function ruleFor({ every, unit, weekdays, nth }: Repeat): string {
  const days = weekdays.map((weekday) => `${nth ?? ''}${RULE_WEEKDAYS[weekday - 1] ?? ''}`).join(',');
  if (nth && !days) return LAST_DAY_RULE;
  return `FREQ=${FREQUENCIES[unit]}${every > 1 ? `;INTERVAL=${every}` : ''}${days && `;BYDAY=${days}`}`;
}

/** Null for a rule that says more than a `Repeat` can. */
export function repeatIn(rule: string): Repeat | null {
  const { FREQ, INTERVAL = '1', BYDAY, ...others } = ruleParts(rule);
  const unit = (Object.keys(FREQUENCIES) as RepeatUnit[]).find((name) => FREQUENCIES[name] === FREQ);
  const weekdays = BYDAY?.split(',').map((day) => RULE_WEEKDAYS.indexOf(day) + 1) ?? [];
  const plain = Object.keys(others).every((name) => name === 'WKST') && !weekdays.includes(0);
  return unit && plain && (!BYDAY || unit === 'week')
    ? { every: Number(INTERVAL), unit, weekdays: weekdays.sort() }
    : null;
}

export function describeRule(rule: string): string {
  const repeat = repeatIn(rule);
  if (repeat) return formatRepeat(repeat);
  const [, nth, day = ''] = /^FREQ=MONTHLY;BYDAY=\+?([1-4]|-1)(\w\w)$/.exec(rule) ?? [];
  if (!nth && rule !== LAST_DAY_RULE) return t('calendar.repeat.own');
  const weekdays = nth ? [RULE_WEEKDAYS.indexOf(day) + 1] : [];
  return formatRepeat({ every: 1, unit: 'month', weekdays, nth: Number(nth ?? -1) });
}

/** One reminder for many events. Midnight is no time to remind of a whole day, so that is done the evening before. */
export function remindersOf({ allDay }: { allDay: boolean }, minutes: number | null): number[] {
  return minutes === null ? [] : [allDay ? EVENING_BEFORE_MINUTES : minutes];
}

export function blankDraft(date: string): EventDraft {
  const when = { date, time: null, endDate: date, endTime: null, rule: null, until: null };
  return { title: '', place: '', notes: '', ...when, reminders: [], memberIds: [] };
}

/** Moves an event and keeps its length. One that gains a time lasts an hour. */
export function startingAt(draft: EventDraft, date: string, time: string | null): EventDraft {
  const stamp = (day: string, clock: string | null): number => Date.parse(`${day}T${clock ?? '00:00'}Z`);
  const length = time
    ? draft.time
      ? stamp(draft.endDate, draft.endTime) - stamp(draft.date, draft.time)
      : USUAL_MILLISECONDS
    : stamp(draft.endDate, null) - stamp(draft.date, null);
  const end = new Date(stamp(date, time) + (length >= 0 ? length : 0)).toISOString();
  return { ...draft, date, time, endDate: end.slice(0, 10), endTime: time && end.slice(11, 16) };
}

/** The first and the last day that an occurrence is on. */
export function daysOf({ start, end, allDay }: Occurrence): { first: string; last: string } {
  const [first, endDay] = [start.slice(0, 10), end.slice(0, 10)];
  const endsAtMidnight = allDay || end.slice(11, 19) === '00:00:00';
  return { first, last: endsAtMidnight && endDay > first ? addDays(endDay, -1) : endDay };
}

export function clockTime(iso: string): string {
  return formatTime(iso.slice(11, 16));
}

/** "Tomorrow, 17:00–18:00" or "Mon 6 Apr – Fri 10 Apr". */
export function formatWhen(occurrence: Occurrence, today: Today): string {
  const { start, end, allDay } = occurrence;
  const { first, last } = daysOf(occurrence);
  const [from, to] = [formatDay(first, today), formatDay(allDay ? last : end.slice(0, 10), today)];
  if (allDay) return first === last ? from : `${from} – ${to}`;
  if (first !== last) return `${from}, ${clockTime(start)} – ${to}, ${clockTime(end)}`;
  return `${from}, ${clockTime(start)}${start === end ? '' : `–${clockTime(end)}`}`;
}
