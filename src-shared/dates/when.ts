import { Question } from '../errors.ts';
import { partOf } from './clock-rules.ts';
import { DAY_MINUTES, minutesIn, timesOf, timeText } from './clock.ts';
import { addDays, movedBy, type Length, type Period, type Repeat, type Today } from './days.ts';
import { hintIn, piecesIn, type Piece, type Reading, type Role } from './pieces.ts';
import { sentenceOf, type Sentence } from './sentence.ts';
import { without } from './tokens.ts';

export interface Span {
  date: string | null;
  /** For a part of the day with no hour, a usual one: 09:00, 12:00, 15:00, 19:00 or 20:00. */
  time: string | null;
  /** The last day, included. Null when it ends on the day it starts. */
  endDate: string | null;
  endTime: string | null;
}

export interface When extends Span {
  /** Its further days and times, as in "at 8am and 8pm" or "Monday and Thursday". */
  others: Span[];
  /** The days that it covers, which for "this week" start before `date`. */
  period: Period | null;
  repeat: Repeat | null;
  /** The last day of the repeat. */
  until: string | null;
  /** The repeat counts from the day on which the thing was done. */
  fromCompletion: boolean;
  /** How far to move something: "half an hour earlier". */
  shift: Length | null;
  /** How long it lasts, when there is no start to add that to. */
  length: Length | null;
  allDay: boolean;
  /** The only day, or the only time, came after "until". */
  endOnly: 'day' | 'clock' | null;
  /** It says "after 5", which is no start. */
  open: boolean;
  /** The text without what was read. */
  rest: string;
  /** The words of `rest` that are more than filler. Empty when the text was read whole. */
  leftOver: string;
}

export interface Setting {
  /** What it is about, since "dinner" at 7 is in the evening. */
  about?: string;
  isEvent?: boolean;
  /** The time that it has now. */
  time?: string | null;
  /** The text is a title too, so lengths stay in it, as in "walk for 30 minutes tomorrow". */
  titled?: boolean;
}

function leftOverOf(text: string, { pieces, unread }: Reading, used: Set<Piece>): string {
  const left = [...unread, ...pieces.filter((piece) => !used.has(piece))].sort((a, b) => a.start - b.start);
  const parted = left.map(({ start, end }, index) => {
    const gap = text.slice(left[index - 1]?.end ?? start, start);
    return (/[\p{L}\p{N}]/u.test(gap) ? ' ' : gap) + text.slice(start, end);
  });
  return parted.join('');
}

function lastDayOf(date: string, length: Length): string {
  return addDays(movedBy({ date }, length).date, -1);
}

/** The start and end of each time, in minutes from the start of its day. */
function hoursOf(sentence: Sentence, text: string, today: Today, setting: Setting): [number, number?][] {
  const { times, date, period, repeat, replaced, length } = sentence;
  const hint = times.length === 1 ? hintIn(`${text} ${setting.about ?? ''}`) : undefined;
  const part = sentence.part ?? (hint && partOf(hint));
  const near = replaced ?? (setting.time ? minutesIn(setting.time) : undefined);
  const [only, second] = times;
  const isToday = !repeat && !period && !second && (date ? date === today.date : !only?.endClock);
  const isEvent = setting.isEvent && !second;
  let after = isToday && today.time ? minutesIn(today.time) : undefined;
  return times.map(({ clock, endClock }) => {
    const [start, end] = timesOf(clock, endClock, { part, near, after, isEvent });
    after = start;
    return [start, end ?? (length?.minutes ? start + length.days * DAY_MINUTES + length.minutes : undefined)];
  });
}

function spanOf(
  day: string | undefined,
  lastDay: string | undefined,
  [start, end]: (number | undefined)[],
): Span {
  const dayAt = (time = 0): string | null => (day ? addDays(day, Math.floor(time / DAY_MINUTES)) : null);
  const date = dayAt(start);
  const endDate = lastDay ?? dayAt(end ?? start);
  return {
    date,
    time: start === undefined ? null : timeText(start),
    endDate: date && endDate && endDate > date ? endDate : null,
    endTime: end === undefined ? null : timeText(end),
  };
}

/**
 * Finds days, times, their ends and their repeat anywhere in a text, in any of the five languages. A weekday is the
 * coming one, today included, and "next Friday" is the Friday of next week. A week or month gives its first day that
 * has not gone by. Throws when a date is impossible or could be read two ways.
 */
export function readWhen(text: string, today: Today, setting: Setting = {}): When | null {
  const reading = piecesIn(text, today);
  const unfit: Role[] = setting.titled ? ['duration', 'shift'] : [];
  const isTimed = reading.pieces.some(({ role }) => role === 'clock');
  const pieces = reading.pieces.filter(({ role }) =>
    role === 'sameTime' ? isTimed || setting.time : !unfit.includes(role),
  );
  const sentence = sentenceOf(text, { ...reading, pieces }, today);
  const { used, period, also = [], length, flags } = sentence;
  if (used.size === 0 && !sentence.repeat) return null;

  const hours = hoursOf(sentence, text, today, setting);
  const day =
    period && period.from < today.date && today.date < period.to
      ? today.date
      : (sentence.date ?? period?.from);
  const days = length && length.minutes === 0 ? length : undefined;
  const lastOf = (first?: string): string | undefined => {
    if (sentence.repeat || (period && hours.length > 0)) return undefined;
    return sentence.endDate ?? (first && days && lastDayOf(first, days));
  };
  const [first = spanOf(day, undefined, []), ...others] = [day, ...also].flatMap((date) =>
    (hours.length > 0 ? hours : [[]]).map((times) => spanOf(date, lastOf(date), times)),
  );
  // "Every Friday at midnight" is at the start of each Saturday.
  const late = hours.length === 1 && (hours[0]?.[0] ?? 0) >= DAY_MINUTES && !sentence.repeat?.nth;
  const repeat = sentence.repeat && {
    ...sentence.repeat,
    weekdays: sentence.repeat.weekdays.map((weekday) => (late ? (weekday % 7) + 1 : weekday)).sort(),
  };
  const until = sentence.until ?? (repeat && days && lastDayOf(day ?? today.date, days));
  const from = sentence.date ?? period?.from ?? ((until ?? days) ? today.date : undefined);
  const last =
    until ?? sentence.endDate ?? (from && days && lastDayOf(from, days)) ?? [from, ...also].sort().at(-1);
  const placed = length?.minutes ? hours.length > 0 : Boolean(day ?? repeat);
  return {
    ...first,
    others,
    period:
      (until ? undefined : period) ??
      (from && last ? { from: [from, ...also].sort()[0] ?? from, to: addDays(last, 1) } : null),
    repeat: repeat ?? null,
    until: until ?? null,
    fromCompletion: flags.has('afterDone'),
    shift: sentence.shift ?? null,
    length: (placed ? null : length) ?? null,
    allDay: flags.has('allDay'),
    endOnly: sentence.endOnly ?? null,
    open: flags.has('bound'),
    // A meal names the thing as well as its time.
    rest: without(
      text,
      [...used].filter(({ role }) => role !== 'meal'),
    ),
    leftOver: leftOverOf(text, reading, used),
  };
}

/** What a text may say beyond one day and one time. */
const EXTRAS = {
  shift: ({ shift }) => shift,
  repeat: ({ repeat }) => repeat,
  until: ({ until }) => until,
  fromCompletion: ({ fromCompletion }) => fromCompletion,
  several: ({ others }) => others.length > 0,
  end: ({ endDate, endTime, length, period, date }) =>
    endTime ?? length ?? (endDate && !(period?.from === date && addDays(date, 1) === endDate)),
  start: ({ open }) => open,
} satisfies Record<string, (when: When) => unknown>;

export type Extra = keyof typeof EXTRAS;

/** Asks about whatever the text says that the caller has no place for. */
export function checkHeld(when: When, said: string, holds: Extra[]): When {
  const extra = (Object.keys(EXTRAS) as Extra[]).find((name) => !holds.includes(name) && EXTRAS[name](when));
  if (extra) throw new Question(`dates.cannotHold.${extra}`, { said });
  return when;
}

/** For a text that is a date and no more. Asks about any word left over, and gives null if it holds no date at all. */
export function readWhole(said: string, today: Today, holds: Extra[], setting?: Setting): When | null {
  const when = readWhen(said, today, setting);
  if (when?.leftOver) throw new Question('dates.errors.leftOver', { said, words: when.leftOver });
  return when && checkHeld(when, said, holds);
}

/** The days that a text asks about: one day, a range, a week, the weekend, a month or "the next 3 days". */
export function readPeriod(text: string, today: Today): Period | null {
  return readWhen(text, today)?.period ?? null;
}

/** As `readPeriod`, for a text that is those days and no more. A time in it stands for its whole day. */
export function readWholePeriod(said: string, today: Today): Period | null {
  const when = readWhole(said, today, ['repeat', 'until', 'several', 'end', 'start']);
  if (!when) return null;
  const { repeat, others, endOnly, period } = when;
  if (repeat && (repeat.unit !== 'day' || repeat.every > 1)) checkHeld(when, said, []);
  if (!period && !repeat && !when.time && !when.open) return null;
  if (!period) return { from: today.date, to: addDays(today.date, repeat ? 7 : 1) };
  const named = new Set([when, ...others].map(({ date }) => date));
  if (named.size > 1 && addDays(period.from, named.size) < period.to) checkHeld(when, said, []);
  return endOnly === 'day' && today.date < period.to ? { ...period, from: today.date } : period;
}

/** Finds how often something happens. Throws for a repeat that cannot be kept, such as "every 2 hours". */
export function readRepeat(text: string): (Repeat & { rest: string }) | null {
  const reading = piecesIn(text);
  const pieces = reading.pieces.filter(({ role }) => role === 'repeat' || role === 'exception');
  // How often does not depend on the day.
  const { repeat, used } = sentenceOf(text, { ...reading, pieces }, { date: '2024-01-01', firstWeekday: 1 });
  return repeat ? { ...repeat, rest: without(text, [...used]) } : null;
}

/** Each unbroken stretch of a text that speaks of a day, a time or a repeat, in order. */
export function whenPhrases(text: string, today: Today): { start: number; end: number; said: string }[] {
  const stretches: { start: number; end: number }[] = [];
  for (const { joined, start, end } of piecesIn(text, today).pieces) {
    const before = joined ? stretches.pop() : undefined;
    stretches.push({ start: before?.start ?? start, end });
  }
  return stretches.map(({ start, end }) => ({ start, end, said: text.slice(start, end) }));
}

/** Whether a text says nothing of a day or of anything else: "for the", or no words at all. */
export function isFiller(text: string): boolean {
  const { pieces, unread } = piecesIn(text);
  return pieces.length + unread.length === 0;
}

/** Those stretches as one text, for a reader that takes a date and no more. */
export function dateWords(text: string, today: Today): string {
  return whenPhrases(text, today)
    .map(({ said }) => said)
    .join(' ');
}
