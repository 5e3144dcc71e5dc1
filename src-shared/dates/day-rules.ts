// Days that are named: by their date, their weekday, or the week or month that they lie in.
import { HearthError, Question } from '../errors.ts';
import type { DayPart } from '../language/date-words.ts';
import {
  addDays,
  addUnits,
  comingWeekday,
  dateOf,
  nthOfMonth,
  startOfMonth,
  startOfWeek,
  weekdayOf,
  type RepeatUnit,
} from './days.ts';
import { formatDay } from './format.ts';
import {
  BARE,
  countsNothing,
  factsOf,
  SURE,
  UNSURE,
  valueOf,
  type Context,
  type Facts,
  type Match,
  type Parts,
  type Rule,
} from './rule.ts';

const SATURDAY = 6;
/** The longest wait for a 29 February, in years, and so for any day of the month too. */
const LONGEST_WAIT = 8;

function existing(date: string | null | undefined, { said }: Context): string {
  if (!date) throw new HearthError('dates.errors.noSuchDay', { said });
  return date;
}

/** With no year, the first such day that has not gone by. */
function dayOfYear(year: number | undefined, month: number, day: number, context: Context): string {
  if (year !== undefined) return existing(dateOf(year, month, day), context);
  const first = Number(context.earliest.slice(0, 4));
  const dates = Array.from({ length: LONGEST_WAIT + 1 }, (_, years) => dateOf(first + years, month, day));
  return existing(
    dates.find((date) => date !== null && date >= context.earliest),
    context,
  );
}

function inMonthOf(date: string, day: number): string | null {
  return dateOf(Number(date.slice(0, 4)), Number(date.slice(5, 7)), day);
}

export function dayOfMonth(day: number, context: Context): string {
  const dates = [0, 1, 2].map((months) => inMonthOf(startOfMonth(context.earliest, months), day));
  return existing(
    dates.find((date) => date !== null && date >= context.earliest),
    context,
  );
}

function namedDate({ monthDay, last, and, month, year }: Parts, context: Context): Facts {
  const inYear = year && valueOf(year);
  const day = valueOf(monthDay);
  const named = (which: number): string =>
    month ? dayOfYear(inYear, valueOf(month), which, context) : dayOfMonth(which, context);
  if (!last) return { date: named(day) };
  const lastDate = named(valueOf(last));
  const date = existing(inMonthOf(startOfMonth(lastDate, day > valueOf(last) ? -1 : 0), day), context);
  return and ? { date, also: [lastDate] } : { date, endDate: lastDate };
}

function numericDate({ value }: Parts, context: Context): Facts {
  const [a = 0, b = 0, year] = (value?.meaning ?? '').split(/\D/).map(Number);
  const dayFirst = a > 12 || a === b || (b <= 12 && context.words.dayFirst);
  if (!dayFirst && b <= 12 && a > 0 && b > 0)
    throw new Question('dates.errors.ambiguous', { said: context.said });
  const inYear = year !== undefined && year < 100 ? year + 2000 : year;
  return { date: dayOfYear(inYear, dayFirst ? b : a, dayFirst ? a : b, context) };
}

/** The weekday settles which month or year is meant. If none near at hand fits it, one of the two is a slip. */
function onWeekday(unit: 'month' | 'year', steps: number[]): Rule['read'] {
  return ({ weekday, date }, context) => {
    const readings = steps.map((step) =>
      factsOf(date, { ...context, earliest: addUnits(context.earliest, step, unit) }),
    );
    const agreed = readings.find((facts) => facts.date && weekdayOf(facts.date) === valueOf(weekday));
    if (agreed) return agreed;
    const day = formatDay(readings[0]?.date ?? context.earliest, { ...context.today, date: '0001-01-01' });
    throw new Question('dates.errors.otherWeekday', { said: context.said, day });
  };
}

function weekday({ weekday: name, weeks, side }: Parts, { today, earliest }: Context): Facts {
  const day = valueOf(name);
  if (weeks)
    return {
      date: comingWeekday(addDays(startOfWeek(today.date, today.firstWeekday), valueOf(weeks) * 7), day),
    };
  if (valueOf(side) === 0) return { date: comingWeekday(earliest, day), loose: true };
  return { date: comingWeekday(addDays(today.date, valueOf(side) < 0 ? -7 : 1), day) };
}

function whole(unit: RepeatUnit, first: string, distance = 0): Facts {
  const from = addUnits(first, distance, unit);
  return { period: { from, to: addUnits(from, 1, unit) } };
}

export function firstDayOf(match: Match | undefined, context: Context): string {
  const { date, period } = factsOf(match, context);
  return date ?? period?.from ?? context.today.date;
}

function isDay({ monthDay }: Parts): boolean {
  return monthDay?.all.length !== 1 || monthDay.parts.value?.kind !== 'number';
}

export function isNamed({ day }: Parts): boolean {
  return Boolean(day?.parts.weekday ?? day?.parts.nearDay);
}

export const DAY_RULES: Rule[] = [
  {
    kind: 'monthDay',
    pattern: 'dayLead? (value=number (ordinal|dayMark)?|value=ordinalDay)',
    only: ({ value }) => valueOf(value) < 100,
    doubt({ dayLead, value, ordinal, dayMark }) {
      if (dayMark ?? (dayLead && ordinal)) return SURE;
      if (dayLead?.doubt === SURE) return value?.digits ? SURE : BARE;
      return ordinal ? UNSURE : BARE;
    },
  },
  {
    kind: 'year',
    pattern: 'comma? yearLead? (value=number|value=speltYear) yearMark?',
    // "1930" and "2100" are likelier to be times.
    only: ({ value, yearLead, yearMark }) =>
      (yearLead ?? yearMark) ? valueOf(value) > 1900 : valueOf(value) > 1930 && valueOf(value) < 2100,
  },
  {
    kind: 'date',
    pattern: 'value=isoDate',
    read({ value }, context) {
      const [year, month = 0, day = 0] = (value?.meaning ?? '').split(/\D/).map(Number);
      return { date: dayOfYear(year, month, day, context) };
    },
  },
  { kind: 'date', pattern: 'dayLead? value=numericDate', read: numericDate },
  {
    kind: 'date',
    pattern: 'monthDay ((to|until|and) last=monthDay)? of? month year?',
    cost: ({ last }) => (last ? 3 : 0),
    doubt: ({ month }) => (month?.doubt === BARE ? BARE : SURE),
    read: namedDate,
  },
  {
    kind: 'date',
    pattern: 'month monthDay ((to|until|and) last=monthDay)? year?|year month monthDay (to last=monthDay)?',
    only: countsNothing,
    cost: ({ last }) => (last ? 4 : 1),
    doubt: ({ month, monthDay }) => (month?.doubt === SURE || monthDay?.digits ? SURE : BARE),
    read: namedDate,
  },
  {
    kind: 'date',
    pattern: 'holiday',
    doubt: BARE,
    read({ holiday }, context) {
      const [month = 0, day = 0] = (holiday?.meaning ?? '').split('-').map(Number);
      return { date: dayOfYear(undefined, month, day, context) };
    },
  },
  { kind: 'dayOfMonth', pattern: 'monthDay', only: countsNothing, read: namedDate },
  { kind: 'day', pattern: 'date' },
  { kind: 'day', pattern: 'weekday comma? date', read: onWeekday('year', [0, -1]) },
  { kind: 'day', pattern: 'dayOfMonth', only: ({ dayOfMonth: day }) => isDay(day?.parts ?? {}) },
  {
    kind: 'day',
    pattern: 'dayOfMonth',
    only: ({ dayOfMonth: day }, { start, at }) =>
      day?.parts.monthDay?.digits !== undefined && at(start - 1, 'withDayLead').length > 0,
    doubt: SURE,
  },
  {
    kind: 'day',
    pattern: 'weekday comma? date=dayOfMonth',
    // In English, "Friday 6" is at six, unless it cannot be or a time follows.
    only: ({ date }, { words, end, at }) =>
      isDay(date?.parts ?? {}) ||
      words.dayAfterWeekday === true ||
      valueOf(date?.parts.monthDay) > 12 ||
      at(end, 'clock').some(({ doubt }) => doubt === SURE),
    cost: 3,
    read: onWeekday('month', [0, 1]),
  },
  { kind: 'day', pattern: 'from monthDay toDay last=monthDay', cost: -2, read: namedDate },
  {
    kind: 'day',
    pattern: 'nearDay',
    read: ({ nearDay }, { today }) => ({ date: addDays(today.date, valueOf(nearDay)) }),
  },
  {
    kind: 'day',
    pattern: 'dayWithPart',
    read({ dayWithPart }, { today }) {
      const [days, part] = dayWithPart?.meaning.split(' ') ?? [];
      return { date: addDays(today.date, Number(days)), part: part as DayPart };
    },
  },
  { kind: 'day', pattern: '(weeks=weeksBefore|side)? weekday', read: weekday },
  { kind: 'day', pattern: 'weekday (weeks=weeksAfter|side=sideAfter)', cost: 2, read: weekday },
  {
    kind: 'day',
    pattern: 'weekday=possessive',
    only: (_, { end, at }) => at(end, 'meal').length > 0,
    cost: -1,
    read: weekday,
  },
  {
    kind: 'day',
    pattern: 'day weekOn',
    only: isNamed,
    cost: 2,
    read: ({ day }, context) => ({ date: addDays(firstDayOf(day, context), 7) }),
  },
  {
    kind: 'day',
    pattern: 'nearWeekend',
    read({ nearWeekend }, { today, earliest }) {
      const saturday = comingWeekday(addDays(valueOf(nearWeekend) ? today.date : earliest, -1), SATURDAY);
      const date = addUnits(saturday, valueOf(nearWeekend), 'week');
      return { endDate: addDays(date, 1), period: { from: date, to: addDays(date, 2) } };
    },
  },
  {
    kind: 'day',
    pattern: 'nearWeek',
    cost: 1,
    read: ({ nearWeek }, { today }) =>
      whole('week', startOfWeek(today.date, today.firstWeekday), valueOf(nearWeek)),
  },
  {
    kind: 'day',
    pattern: 'nearYear',
    read: ({ nearYear }, { today }) => whole('year', `${today.date.slice(0, 4)}-01-01`, valueOf(nearYear)),
  },
  {
    kind: 'wholeMonth',
    pattern: 'nearMonth',
    read: ({ nearMonth }, { today }) => whole('month', startOfMonth(today.date), valueOf(nearMonth)),
  },
  {
    // Months are people's names too, so one needs "in", a year, or no other word beside it.
    kind: 'wholeMonth',
    pattern: 'during? (month year?|year month)',
    cost: 2,
    doubt: ({ during, year }) => ((during ?? year) ? SURE : BARE),
    read: ({ month, year }, context) =>
      whole(
        'month',
        dayOfYear(year && valueOf(year), valueOf(month), 1, {
          ...context,
          earliest: startOfMonth(context.earliest),
        }),
      ),
  },
  { kind: 'day', pattern: 'wholeMonth' },
  {
    kind: 'day',
    pattern: 'monthDay of? nearMonth',
    read: ({ monthDay, nearMonth }, context) => ({
      date: existing(
        inMonthOf(startOfMonth(context.today.date, valueOf(nearMonth)), valueOf(monthDay)),
        context,
      ),
    }),
    only: ({ nearMonth }, { start, at }) => at(nearMonth?.start ?? start, 'article').length === 0,
  },
  {
    kind: 'day',
    pattern: 'monthEnd|endOf article? wholeMonth|nth:-1 unit:day of? article? wholeMonth',
    read: ({ monthEnd, wholeMonth }, context) => ({
      date: nthOfMonth(startOfMonth(firstDayOf(wholeMonth, context), valueOf(monthEnd)), -1),
    }),
  },
  {
    kind: 'nth',
    pattern: 'value=number ordinal',
    only: ({ value }) => valueOf(value) > 0 && valueOf(value) < 5,
  },
  {
    kind: 'day',
    pattern: '(nth weekday|weekday nth) of? article? wholeMonth|wholeMonth of? nth weekday',
    read: ({ nth, weekday: name, wholeMonth }, context) => ({
      date: nthOfMonth(firstDayOf(wholeMonth, context), valueOf(nth), valueOf(name)),
    }),
  },
  {
    kind: 'day',
    pattern: 'weekOf day',
    read: ({ day }, context) =>
      whole('week', startOfWeek(firstDayOf(day, context), context.today.firstWeekday)),
  },
];
