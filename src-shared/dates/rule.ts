import type { DateWords, DayPart } from '../language/date-words.ts';
import type { Length, Period, Repeat, Today } from './days.ts';

export interface Clock {
  hour: number;
  /** From the hour as it was said, so negative in "quarter to five". */
  minutes: number;
  half?: 'am' | 'pm';
  part?: DayPart;
  /** Written for a 24-hour clock, as "06:45" is. */
  exact?: boolean;
}

/** What one stretch of text says. */
export interface Facts {
  date?: string;
  /** The last day of a range. */
  endDate?: string;
  /** Further days, as in "3 and 5 May". */
  also?: string[];
  /** A week, month or year: a date somewhere in it will do. */
  period?: Period;
  /** A weekday and no more, which may be that of any week. */
  loose?: boolean;
  clock?: Clock;
  endClock?: Clock;
  part?: DayPart;
  length?: Length;
  repeat?: Repeat;
  weekdays?: number[];
  /** How often in each round of a repeat: "twice a day". */
  often?: number;
}

/**
 * How easily the words could be something else. `UNSURE` ones, such as "sun", need another part of a date beside
 * them. `BARE` ones, such as "5", must have no other word beside them. Either may be the whole text.
 */
export const [SURE, UNSURE, BARE] = [0, 1, 2];

/** A stretch of tokens that is a word of a pack, a number, or what a rule has made of those. */
export interface Match {
  kind: string;
  start: number;
  end: number;
  /** Of two ways to read the same words, the one that costs less is meant. */
  cost: number;
  doubt: number;
  /** What a word stands for. A rule hands on that of its part named `value`. */
  meaning: string;
  /** A number as it was written, if that was in digits. */
  digits?: string;
  rule?: Rule;
  parts: Parts;
  /** The same in order, with those that share a name. */
  all: Match[];
}

export type Parts = Partial<Record<string, Match>>;

/** Where a rule has matched. */
export interface Place {
  words: DateWords;
  start: number;
  end: number;
  /** What is known to start at a token. */
  at: (position: number, kind: string) => Match[];
}

export interface Context {
  words: DateWords;
  today: Today;
  /** A day that is not fully named is the first such on or after this: today, or the start of its range. */
  earliest: string;
  /** The words, for a refusal to cite. */
  said: string;
}

export interface Rule {
  kind: string;
  /**
   * Kinds of word, or of earlier rules, with `?`, `*`, `|` and brackets as in a regular expression. `unit:day`
   * is a unit with that meaning. Each is a part under its kind's name, or under another as in `last=clock`.
   */
  pattern: string;
  only?: (parts: Parts, place: Place) => boolean;
  cost?: number | ((parts: Parts) => number);
  /** Without it, a match of one part is as doubtful as that part, and any other is sure. */
  doubt?: number | ((parts: Parts) => number);
  /** Without it, a match says all that its parts say. */
  read?: (parts: Parts, context: Context, all: Match[]) => Facts;
}

export function factsOf(match: Match | undefined, context: Context): Facts {
  if (!match?.rule) return {};
  const { rule, parts, all } = match;
  return (
    rule.read?.(parts, context, all) ??
    all.reduce<Facts>((facts, part) => ({ ...facts, ...factsOf(part, context) }), {})
  );
}

export function valueOf(match: Match | undefined, otherwise = 0): number {
  return match ? Number(match.meaning) : otherwise;
}

/** In "the 2nd floor" and "at 5 people", the number is no day or hour. */
export function countsNothing(_: Parts, { end, at }: Place): boolean {
  return at(end, 'counted').length === 0;
}
