import { DAY_MINUTES } from './clock.ts';
import type { Length } from './days.ts';
import {
  BARE,
  factsOf,
  valueOf,
  type Context,
  type Facts,
  type Match,
  type Parts,
  type Rule,
} from './rule.ts';

const NONE: Length = { months: 0, days: 0, minutes: 0 };
const MINUTES: Partial<Record<string, number>> = {
  minute: 1,
  hour: 60,
  day: DAY_MINUTES,
  week: 7 * DAY_MINUTES,
  fortnight: 14 * DAY_MINUTES,
};

function amountOf(count: number, unit = ''): Length {
  const each = MINUTES[unit];
  if (each === undefined) {
    const months = count * (unit === 'year' ? 12 : 1);
    return { ...NONE, months: Math.floor(months), days: Math.round((months % 1) * 30) };
  }
  const minutes = Math.round(count * each);
  if (each < DAY_MINUTES) return { ...NONE, minutes };
  if (unit !== 'day') return { ...NONE, days: Math.round(minutes / DAY_MINUTES) };
  return { ...NONE, days: Math.floor(count), minutes: minutes % DAY_MINUTES };
}

export function lengthOf(match: Match | undefined, context: Context, sign = 1): Length {
  const { months, days, minutes } = factsOf(match, context).length ?? NONE;
  return { months: sign * months || 0, days: sign * days || 0, minutes: sign * minutes || 0 };
}

function counted({ value, andHalf, unit, minute }: Parts): Facts {
  const count = valueOf(value, 1) + (andHalf ? 0.5 : 0) + valueOf(minute) / 60;
  return { length: amountOf(count, unit?.meaning) };
}

function shift(sign: number): Rule['read'] {
  return ({ length }, context) => ({ length: lengthOf(length, context, sign) });
}

export const LENGTH_RULES: Rule[] = [
  {
    kind: 'length',
    pattern: '(value=number|value=decimal|value=count) dash? (andHalf unit|unit andHalf?)|unit andHalf',
    doubt: BARE,
    read: counted,
  },
  { kind: 'length', pattern: 'value=number unit:hour minute', doubt: BARE, read: counted },
  {
    kind: 'length',
    pattern: 'namedLength',
    doubt: BARE,
    read: ({ namedLength }) => ({ length: { ...NONE, minutes: valueOf(namedLength) } }),
  },
  {
    kind: 'length',
    pattern: 'length (and|joiner)? more=length',
    only: ({ length, more }) => length?.parts.unit?.meaning !== more?.parts.unit?.meaning,
    doubt: BARE,
    cost: 1,
    read(parts, context) {
      const [a, b] = [lengthOf(parts.length, context), lengthOf(parts.more, context)];
      return {
        length: { months: a.months + b.months, days: a.days + b.days, minutes: a.minutes + b.minutes },
      };
    },
  },
  { kind: 'mixed', pattern: 'value=number andHalf' },
  { kind: 'notice', pattern: '(advanced|lead|lasting)? length (earlier|ahead)?' },
  { kind: 'notice', pattern: '(article? unit (earlier|ahead)|advanced unit)', read: counted },
  { kind: 'duration', pattern: 'lasting length|length long' },
  { kind: 'duration', pattern: 'length', cost: 6 },
  { kind: 'shift', pattern: 'by? length later|delayed by? length later?', read: shift(1) },
  { kind: 'shift', pattern: 'by? length earlier|advanced by? length earlier?', read: shift(-1) },
  { kind: 'shift', pattern: 'later by length', read: shift(1) },
  { kind: 'shift', pattern: 'earlier by length', read: shift(-1) },
  { kind: 'shift', pattern: 'by length', cost: 1, read: shift(1) },
];
