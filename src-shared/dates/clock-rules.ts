import type { DayPart } from '../language/date-words.ts';
import { checked } from './clock.ts';
import {
  BARE,
  countsNothing,
  factsOf,
  SURE,
  UNSURE,
  valueOf,
  type Clock,
  type Context,
  type Facts,
  type Match,
  type Parts,
  type Place,
  type Rule,
} from './rule.ts';

const MEAL_PARTS: Partial<Record<string, DayPart>> = {
  breakfast: 'morning',
  lunch: 'noon',
  snack: 'afternoon',
  dinner: 'evening',
};

export function partOf({ meaning }: Match): DayPart {
  return MEAL_PARTS[meaning] ?? (meaning as DayPart);
}

function clockOf(match: Match | undefined, context: Context): Clock {
  return factsOf(match, context).clock ?? { hour: 0, minutes: 0 };
}

/** An offset after it is left aside: a small model adds "Z" to times that it means as local. */
function written({ value }: Parts, { said }: Context): Facts {
  const [, hour = '', minutes] = /(\d\d?)[:.]?(\d\d)/.exec(value?.meaning ?? '') ?? [];
  const exact = hour.startsWith('0') || value?.kind === 'isoTime';
  return { clock: checked({ hour: Number(hour), minutes: Number(minutes), exact }, said) };
}

function spoken(sign: number): Rule['read'] {
  return ({ hour, value }, { said }) => {
    const exact = hour?.digits?.startsWith('0');
    return { clock: checked({ hour: valueOf(hour), minutes: sign * valueOf(value), exact }, said) };
  };
}

/** "8 y 9" are two hours, and "8 y 10" is one. */
function areMinutes({ value, unit, oh }: Parts): boolean {
  const minutes = valueOf(value);
  return (
    minutes < 60 && (minutes % 5 === 0 || minutes > 12 || Boolean(unit ?? oh) || value?.digits?.length === 2)
  );
}

function withPart({ clock, value }: Parts, context: Context): Facts {
  return { clock: { ...clockOf(clock, context), part: value && partOf(value) } };
}

function hasNoPart({ clock }: Parts): boolean {
  return clock?.rule?.read !== withPart;
}

function range({ clock, last }: Parts, context: Context): Facts {
  return { clock: clockOf(clock, context), endClock: clockOf(last, context) };
}

function endsClear(parts: Parts, place: Place): boolean {
  return parts.last?.doubt === SURE || countsNothing(parts, place);
}

export const NUMBER_RULES: Rule[] = [
  { kind: 'hour', pattern: 'value=number', only: ({ value }) => valueOf(value) <= 24 },
  {
    kind: 'minute',
    pattern: 'oh? value=number',
    only: ({ value, oh }) =>
      valueOf(value) < 60 && (valueOf(value) > 9 || !!oh || value?.digits?.length === 2),
  },
];

export const CLOCK_RULES: Rule[] = [
  { kind: 'time', pattern: 'value=digital|value=isoTime', read: written },
  { kind: 'time', pattern: 'value=dotted', doubt: UNSURE, read: written },
  { kind: 'time', pattern: 'value=military', doubt: BARE, cost: 4, read: written },
  { kind: 'time', pattern: 'hour', doubt: BARE, cost: 4, read: spoken(1) },
  { kind: 'time', pattern: 'hour value=minute', doubt: BARE, cost: 4, read: spoken(1) },
  { kind: 'time', pattern: 'hour oclock|hour oclock? value=afterHour', read: spoken(1) },
  { kind: 'time', pattern: 'value=beforeHour article? hour oclock?', read: spoken(1) },
  {
    kind: 'time',
    pattern: 'hour (oclock|plus) oh? value=number unit:minute?',
    only: areMinutes,
    read: spoken(1),
  },
  {
    kind: 'time',
    pattern: 'hour oclock? minus value=number unit:minute?',
    only: areMinutes,
    read: spoken(-1),
  },
  { kind: 'time', pattern: 'value=number unit:minute? pastHour hour', only: areMinutes, read: spoken(1) },
  {
    kind: 'time',
    pattern: 'minus? value=number unit:minute? toHour article? hour',
    // "Ten to six" is a time, and "10 to 6" a range.
    only: ({ value, unit }) =>
      !!unit || [20, 25].includes(valueOf(value)) || (!value?.digits && [5, 10].includes(valueOf(value))),
    read: spoken(-1),
  },
  {
    kind: 'time',
    pattern: 'namedHour',
    read: ({ namedHour }) => ({ clock: { hour: valueOf(namedHour), minutes: 0, exact: true } }),
  },
  { kind: 'clock', pattern: 'time|time oclock' },
  {
    kind: 'clock',
    pattern: 'time unit:hour',
    only: ({ time }) => time?.parts.value?.kind === 'digital' || time?.parts.value?.kind === 'military',
  },
  { kind: 'clock', pattern: 'at time hourWord' },
  {
    kind: 'clock',
    pattern: 'clock meridiem',
    read: ({ clock, meridiem }, context) => ({
      clock: checked({ ...clockOf(clock, context), half: meridiem?.meaning as Clock['half'] }, context.said),
    }),
  },
  { kind: 'clock', pattern: 'clock roughly' },
  { kind: 'clock', pattern: 'clock value=partAfterHour', read: withPart },
  { kind: 'clock', pattern: 'clock value=part', only: hasNoPart, cost: 3, read: withPart },
  {
    kind: 'clock',
    pattern: 'value=part at? clock',
    only: (parts, { words }) => words.partFirst === true && hasNoPart(parts),
    read: withPart,
  },
  {
    kind: 'clock',
    pattern: 'at at? clock roughly?',
    only: (parts, place) => parts.clock?.doubt === SURE || countsNothing(parts, place),
  },
  {
    kind: 'hours',
    pattern: '(from|at)? article? clock (to|until) article? last=clock betweenEnd?',
    only: endsClear,
    cost: 1,
    doubt: ({ from, at, clock, last }) =>
      (from ?? at) || clock?.doubt === SURE || last?.doubt === SURE ? SURE : UNSURE,
    read: range,
  },
  {
    // "From ten to two" is not 13:50.
    kind: 'hours',
    pattern: 'from clock to last=clock',
    only: (parts, place) => parts.clock?.doubt === BARE && endsClear(parts, place),
    cost: -8,
    read: range,
  },
  {
    kind: 'hours',
    pattern: 'between? article? clock and article? last=clock betweenEnd?',
    only: ({ between, betweenEnd }) => Boolean(between ?? betweenEnd),
    read: range,
  },
  { kind: 'bound', pattern: 'after article? clock|clock afterEnd', cost: 1 },
  {
    kind: 'dayPart',
    pattern: 'value=part|value=partAfterHour',
    cost: ({ value }) => (value?.kind === 'part' ? 1 : 6),
    read: ({ value }) => ({ part: value && partOf(value) }),
  },
];
