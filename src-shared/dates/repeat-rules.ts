import { HearthError } from '../errors.ts';
import { dayOfMonth } from './day-rules.ts';
import { REPEAT_UNITS, type Repeat } from './days.ts';
import { factsOf, valueOf, type Context, type Facts, type Match, type Parts, type Rule } from './rule.ts';

const MOST_ROUNDS = 999;

function refusal({ said }: Context): HearthError {
  return new HearthError('dates.errors.noSuchRepeat', { said });
}

function repeatOf(count: number, said: string | undefined, context: Context): Repeat {
  const [every, name] = said === 'fortnight' ? [2 * count, 'week'] : [count, said];
  const unit = REPEAT_UNITS.find((known) => known === name);
  if (!unit || every < 1 || every > MOST_ROUNDS) throw refusal(context);
  return { every, unit, weekdays: [] };
}

/** "Monday to Wednesday and Friday". */
function listed(_: Parts, __: Context, all: Match[]): Facts {
  const days: number[] = [];
  let spans = false;
  for (const { kind, meaning } of all) {
    spans ||= kind === 'to' || kind === 'until';
    if (!/^\d/.test(meaning)) continue;
    const named = Array.from(meaning, Number);
    const [from, to] = [days.at(-1), named[0]];
    if (spans && from && to) for (let day = from; day !== to; day = (day % 7) + 1) days.push(day);
    days.push(...named);
    spans = false;
  }
  return { weekdays: [...new Set(days)].sort((a, b) => a - b) };
}

function onDays({ interval, days, number, everyOther }: Parts, context: Context): Facts {
  const { weekdays = [] } = factsOf(days, context);
  const { repeat = repeatOf(everyOther ? 2 : valueOf(number, 1), 'week', context), ...others } = factsOf(
    interval,
    context,
  );
  const daily = repeat.unit === 'day' && repeat.every === 1;
  if (repeat.unit !== 'week' && !daily) throw refusal(context);
  return { ...others, repeat: { every: repeat.every, unit: 'week', weekdays } };
}

function monthly({ nth, weekday, monthDay, last }: Parts, context: Context): Facts {
  const repeat = repeatOf(1, 'month', context);
  if (weekday) return { repeat: { ...repeat, weekdays: [valueOf(weekday)], nth: valueOf(nth) } };
  if (!monthDay && valueOf(nth, -1) < 0) return { repeat: { ...repeat, nth: -1 } };
  const also = last && [dayOfMonth(valueOf(last), context)];
  return { repeat, date: dayOfMonth(valueOf(monthDay ?? nth), context), also };
}

const DAY = '(repeatingDays|daySet|weekday)';
const MONTH_DAYS = 'monthDay unit:day? (and last=monthDay)?';
const NTH = '(nth weekday|weekday nth|nth unit:day|unit:day nth)';

export const REPEAT_RULES: Rule[] = [
  {
    kind: 'days',
    pattern: `${DAY} (comma? (and|to|until)? lead? article? (every? ${DAY}|furtherWeekday))*`,
    read: listed,
  },
  {
    kind: 'interval',
    pattern: '(every number?|everyOther) unit once?|number unit once',
    cost: 1,
    read: ({ number, everyOther, unit }, context) => ({
      repeat: repeatOf(everyOther ? 2 : valueOf(number, 1), unit?.meaning, context),
    }),
  },
  {
    kind: 'interval',
    pattern: 'often (per|every) unit|every? unit often',
    only: ({ unit }) => unit?.meaning !== 'minute',
    cost: 1,
    read: ({ often, unit }, context) => ({
      repeat: repeatOf(1, unit?.meaning, context),
      often: valueOf(often),
    }),
  },
  {
    kind: 'interval',
    pattern: 'named',
    read({ named }, context) {
      const [count, unit] = named?.meaning.split('-') ?? [];
      return { repeat: repeatOf(Number(count), unit, context) };
    },
  },
  {
    kind: 'interval',
    pattern: 'everyPart',
    read: ({ everyPart }, context) => ({
      repeat: repeatOf(1, 'day', context),
      part: everyPart?.meaning as Facts['part'],
    }),
  },
  { kind: 'repeat', pattern: 'interval' },
  { kind: 'repeat', pattern: '(every number?|everyOther) days', read: onDays },
  {
    kind: 'repeat',
    pattern: 'days',
    only: ({ days }) => days?.all[0]?.kind === 'repeatingDays',
    read: onDays,
  },
  {
    kind: 'repeat',
    pattern: 'interval comma? (of|lead|from)? article? days|days comma? of? interval',
    // "Every day from Monday" only starts on Monday.
    only: ({ from, days }) => !from || Boolean(days?.parts.to ?? days?.parts.until),
    read: onDays,
  },
  {
    kind: 'repeat',
    pattern: 'upcoming count=number days',
    read: (parts, context) => ({
      ...onDays(parts, context),
      length: { months: 0, days: 7 * valueOf(parts.count), minutes: 0 },
    }),
  },
  { kind: 'monthly', pattern: 'of? (every unit:month|named:1-month)|of article? unit:month' },
  {
    kind: 'repeat',
    pattern: `every? (${NTH}|${MONTH_DAYS}|endOf) monthly|monthly comma? (lead|of)? article? (${NTH}|${MONTH_DAYS}|monthEnd:0)`,
    // "The 5th of the month" is one day, and "monthly 5" may be at five.
    only: ({ every, monthDay, endOf, monthly: month }) =>
      !(monthDay ?? endOf) ||
      (Boolean(every ?? month?.parts.every ?? month?.parts.named) &&
        (monthDay?.all.length !== 1 || monthDay.start < (month?.start ?? 0))),
    cost: -1,
    read: monthly,
  },
  { kind: 'repeat', pattern: 'every (nth:1|nth:-1) weekday', read: monthly },
  {
    kind: 'repeat',
    pattern: 'every monthDay',
    only: ({ monthDay }) => !!monthDay?.parts.ordinal,
    cost: 2,
    read: monthly,
  },
  {
    kind: 'repeat',
    pattern: 'every date',
    read: ({ date }, context) => ({ ...factsOf(date, context), repeat: repeatOf(1, 'year', context) }),
  },
  { kind: 'exception', pattern: 'except lead? article? days exceptEnd?|days exceptEnd' },
];
