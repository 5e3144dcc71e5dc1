import { addDays } from './days.ts';
import { lengthOf, type Clock, type Context, type Facts, type Rule } from './rule.ts';
import type { Groups } from './scan.ts';
import type { DayPart } from '../language/date-words.ts';

const HALF = '[ap]\\.?m\\b\\.?';
const NO_DAY = '(?![/.:]?\\d|<ordinal>| (?:<counted>|<of>? <month>))';
/** What shows that a bare number is an hour. */
const MARKED = `<number>(?:[:h]\\d\\d|(?:\\.\\d\\d)? (?:${HALF}|<oclock>|<part>))`;

/** An hour with all that may follow it. The prefix tells the groups of a range's end from those of its start. */
function hour(prefix = ''): string {
  const spoken = `(?: <oclock>)? (?:{${prefix}after=afterHour}|(?:<plus>|{${prefix}minus=minus}) {${prefix}count=number}(?: <unit>)?)`;
  const minutes = `(?:[:.h](?<${prefix}minutes>\\d\\d)(?::\\d\\d)?|${spoken})?`;
  return `{${prefix}hour=number}${minutes}(?: <oclock>)?(?: (?<${prefix}half>${HALF}))?(?: {${prefix}part=part})?`;
}

function clockOf(groups: Groups, { value, meaning }: Context, prefix = ''): Clock {
  const said = (name: string): string | undefined => groups[prefix + name];
  const counted = (value('number', said('minutes') ?? said('count')) ?? 0) * (said('minus') ? -1 : 1);
  const half = said('half');
  return {
    hour: value('number', said('hour')) ?? 0,
    minutes: value('beforeHour', said('before')) ?? value('afterHour', said('after')) ?? counted,
    half: half === undefined ? undefined : half.startsWith('a') ? 'am' : 'pm',
    part: meaning('part', said('part')) as DayPart | undefined,
    exact: said('hour')?.startsWith('0'),
  };
}

function clock(groups: Groups, context: Context): Facts {
  return { clock: clockOf(groups, context) };
}

function range(groups: Groups, context: Context): Facts {
  return { clock: clockOf(groups, context), endClock: clockOf(groups, context, 'end') };
}

function partOfDay(kind: 'partOfToday' | 'partOfTomorrow', days: number): Rule {
  return {
    role: 'day',
    pattern: `{${kind}}`,
    read: (groups, { meaning, today }) => ({
      date: addDays(today.date, days),
      part: meaning(kind, groups[kind]) as DayPart,
    }),
  };
}

function length(groups: Groups, context: Context): Facts {
  const { value, meaning } = context;
  if (groups.length !== undefined) return { minutes: value('length', groups.length) };
  const days = lengthOf(groups, context);
  if (days) return { days };
  const each = meaning('unit', groups.unit) === 'hour' ? 60 : 1;
  return { minutes: Math.round((value('number', groups.number) ?? 1) * each) };
}

export const CLOCK_RULES: Rule[] = [
  {
    role: 'length',
    pattern: '<lasting> (?:{length}|(?:(?<number>\\d\\d?[.,]\\d\\d?|<number>)|<one>) {unit})',
    read: length,
  },
  {
    // An offset is left aside: a small model adds "Z" to times that it means as local.
    role: 'clock',
    pattern: '(?<=\\d)t(?<hour>\\d\\d):(?<minutes>\\d\\d)(?::\\d\\d(?:\\.\\d+)?)?(?:z|[+-]\\d\\d:?\\d\\d)?',
    read: (groups, context) => ({ clock: { ...clockOf(groups, context), exact: true } }),
  },
  { role: 'clock', pattern: `{before=beforeHour} ${hour()}`, read: clock },
  {
    role: 'clock',
    pattern: `(?:<from>|<at>) <at>? ${hour()} <to> <at>? ${hour('end')}${NO_DAY}`,
    read: range,
  },
  { role: 'clock', pattern: `<between> <at>? ${hour()} <and> <at>? ${hour('end')}${NO_DAY}`, read: range },
  {
    role: 'clock',
    pattern: `(?<![-/\\d])(?=${MARKED}|<number> <to> ${MARKED})${hour()} <to> <at>? ${hour('end')}${NO_DAY}`,
    read: range,
  },
  { role: 'clock', pattern: `<at> ${hour()}${NO_DAY}`, read: clock },
  { role: 'clock', pattern: `(?<![:.\\d])(?=${MARKED})${hour()}`, read: clock },
  {
    role: 'clock',
    pattern: '{namedHour}',
    read: ({ namedHour }, { value }) => ({
      clock: { hour: value('namedHour', namedHour) ?? 0, minutes: 0, exact: true },
    }),
  },
  partOfDay('partOfToday', 0),
  partOfDay('partOfTomorrow', 1),
];

export const PART_RULE: Rule = {
  role: 'part',
  pattern: '{part}',
  read: ({ part }, { meaning }) => ({ part: meaning('part', part) as DayPart }),
};
