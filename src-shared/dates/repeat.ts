import { HearthError } from '../errors.ts';
import type { Repeat, RepeatUnit } from './days.ts';
import type { Language } from './language.ts';
import { lengthOf } from './rule.ts';
import { bestReading, piecesOf, tidy, without, type Groups } from './scan.ts';
import type { DayPart } from '../language/date-words.ts';

const DAY = '(?:<repeatingDays>|<daySet>|<weekday>)';
const DAYS = `(?<days>${DAY}(?: ,? (?:<and>|<to>)? <lead>? (?:${DAY}|<furtherWeekday>(?!<oclock>))){0,6})`;
const ON_DAYS = `(?:,? (?:<of>|<lead>|<from>)? ${DAYS})?`;
const EVERY = '(?:{everyOther}|<every> {number}?)';

const RULES = [
  `${EVERY} ${DAYS}`,
  `${EVERY} {unit}${ON_DAYS}`,
  `{named}${ON_DAYS}`,
  '{everyPart}',
  // "The first Monday of every month" is matched whole, to be refused and not misread.
  `<lead>? <nth> ${DAYS} <of> (?:<every>|<lead>) {unit}`,
  `<every> {unit} <lead>{0,2} <nth> ${DAYS}`,
  `<lead>? ${DAYS} (?:{named}|${EVERY} {unit})`,
  `<lead>? (?=<repeatingDays>)${DAYS}`,
].map((pattern) => ({ pattern }));

function weekdaysOf(text: string, { pattern, meaning }: Language): number[] {
  const days: number[] = [];
  for (const { groups = {} } of text.matchAll(pattern(`{to}? <lead>? (?<day>${DAY}|<furtherWeekday>)`))) {
    const kinds = ['repeatingDays', 'daySet', 'weekday', 'furtherWeekday'] as const;
    const named = Array.from(kinds.map((kind) => meaning(kind, groups.day)).find(Boolean) ?? '', Number);
    const [from, to] = [days.at(-1), named[0]];
    if (groups.to && from && to) for (let day = from; day !== to; day = (day % 7) + 1) days.push(day);
    days.push(...named);
  }
  return [...new Set(days)].sort((a, b) => a - b);
}

function intervalOf(groups: Groups, language: Language): { count: number; unit: RepeatUnit } | null {
  const [count, unit] = language.meaning('named', groups.named)?.split(' ') ?? [];
  if (unit) return { count: Number(count), unit: unit as RepeatUnit };
  const number = groups.everyOther ? '2' : groups.number;
  if (groups.unit) return lengthOf({ ...groups, number }, language);
  return { count: language.value('number', number) ?? 1, unit: 'week' };
}

/** Finds how often something happens. Throws for a repeat that cannot be kept, such as "every 2 hours". */
export function readRepeat(said: string): (Repeat & { rest: string }) | null {
  const text = tidy(said);
  const reading = bestReading(text, (language) =>
    piecesOf(text, language, RULES, (pattern) => pattern)
      .sort((a, b) => b.said.length - a.said.length)
      .slice(0, 1),
  );
  const piece = reading?.pieces[0];
  if (!reading || !piece) return null;
  const part = reading.language.meaning('everyPart', piece.groups.everyPart) as DayPart | undefined;
  if (part) {
    // "Every night at 8" leaves "at night at 8", so that `readWhen` still knows which 8.
    const phrase = reading.language.words.part[part]?.split(',').at(-1) ?? '';
    return {
      every: 1,
      unit: 'day',
      weekdays: [],
      rest: text.slice(0, piece.start) + phrase + text.slice(piece.end),
    };
  }
  const interval = intervalOf(piece.groups, reading.language);
  const weekdays = weekdaysOf(piece.groups.days ?? '', reading.language);
  const daily = interval?.unit === 'day' && interval.count === 1;
  if (!interval || interval.count < 1 || (weekdays.length > 0 && interval.unit !== 'week' && !daily)) {
    throw new HearthError('dates.errors.noSuchRepeat', { said: piece.said });
  }
  const unit = weekdays.length > 0 ? 'week' : interval.unit;
  return { every: interval.count, unit, weekdays, rest: without(text, [piece]) };
}
