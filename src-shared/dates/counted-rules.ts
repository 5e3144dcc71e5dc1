// Days that are counted from today or from a named day. These rules build on those for named days.
import { HearthError, Question } from '../errors.ts';
import { minutesIn } from './clock.ts';
import { firstDayOf, isNamed } from './day-rules.ts';
import { addDays, movedBy, type Length } from './days.ts';
import { lengthOf } from './length-rules.ts';
import type { Context, Facts, Parts, Place, Rule } from './rule.ts';

function fromNow(length: Length, { today, said }: Context): Facts {
  if (length.minutes === 0) return { date: movedBy({ date: today.date }, length).date };
  if (!today.time) throw new HearthError('dates.errors.fromNow', { said });
  const { date, time } = movedBy(today, length);
  return {
    date,
    clock: { hour: Math.floor(minutesIn(time) / 60), minutes: minutesIn(time) % 60, exact: true },
  };
}

function offset(sign: number): Rule['read'] {
  return (parts, context) => {
    const length = parts.length
      ? lengthOf(parts.length, context, sign)
      : { months: 0, days: sign, minutes: 0 };
    const date = firstDayOf(parts.day, context);
    if (length.minutes === 0) return { date: movedBy({ date }, length).date };
    if (date !== context.today.date) throw new Question('dates.errors.fromNow', { said: context.said });
    return fromNow(length, context);
  };
}

function stretch(sign: number): Rule['read'] {
  return (parts, context) => {
    const length = lengthOf(parts.length, context, sign);
    const near = addDays(context.today.date, sign > 0 ? 0 : 1);
    const days = length.days + sign * Number(length.minutes !== 0);
    const far = movedBy({ date: near }, { ...length, days, minutes: 0 }).date;
    return { period: sign > 0 ? { from: near, to: far } : { from: far, to: near } };
  };
}

/** "For 3 days from Friday" starts on Friday. */
function isNoDuration(_: Parts, { start, at }: Place): boolean {
  return at(start - 1, 'lasting').length + at(start - 1, 'every').length === 0;
}

export const COUNTED_RULES: Rule[] = [
  {
    kind: 'day',
    pattern: 'within length fromNow?|length fromNow',
    only: isNoDuration,
    read: ({ length }, context) => fromNow(lengthOf(length, context), context),
  },
  {
    kind: 'day',
    pattern: 'agoBefore length|length ago',
    read: ({ length }, context) => fromNow(lengthOf(length, context, -1), context),
  },
  { kind: 'day', pattern: 'upcoming length|length upcomingAfter', read: stretch(1) },
  { kind: 'day', pattern: 'past length|length pastAfter', read: stretch(-1) },
  {
    kind: 'day',
    pattern:
      '(length (countedFrom|after)|article unit:day after) article? day|day of? (length afterEnd|afterEnd of? length)',
    only: isNoDuration,
    read: offset(1),
  },
  {
    // "A week tomorrow" and "two weeks on Friday".
    kind: 'day',
    pattern: 'length lead? day',
    only: (parts, place) =>
      place.words.weekOn !== undefined &&
      ['week', 'fortnight'].includes(parts.length?.parts.unit?.meaning ?? '') &&
      isNamed(parts) &&
      isNoDuration(parts, place),
    read: offset(1),
  },
  {
    kind: 'day',
    pattern:
      '(length|article unit:day) countedBack article? day|day of? (length beforeEnd|beforeEnd of? length)',
    only: isNoDuration,
    read: offset(-1),
  },
];
