import type { Period, RepeatUnit, Today } from './days.ts';
import type { Language } from './language.ts';
import type { Groups } from './scan.ts';
import type { DayPart } from '../language/date-words.ts';

export interface Clock {
  hour: number;
  /** From the hour as it was said, so negative in "quarter to five". */
  minutes: number;
  half?: 'am' | 'pm';
  part?: DayPart;
  /** Written for a 24-hour clock, as "06:45" is. */
  exact?: boolean;
}

/** What one piece of text says. */
export interface Facts {
  date?: string;
  /** The last day of a range. */
  endDate?: string;
  /** A week, month or year: a date somewhere in it will do. */
  period?: Period;
  clock?: Clock;
  endClock?: Clock;
  part?: DayPart;
  minutes?: number;
  days?: Length;
}

export interface Length {
  count: number;
  unit: RepeatUnit;
}

export interface Context extends Language {
  today: Today;
  /** A day that is not fully named is the first such on or after this: today, or the start of its range. */
  earliest: string;
  /** The piece, for a refusal to cite. */
  said: string;
}

export interface Rule {
  /** What the piece can stand for in a sentence. An idiom only keeps its words from the other rules. */
  role: 'day' | 'clock' | 'part' | 'length' | 'idiom';
  pattern: string;
  read: (groups: Groups, context: Context) => Facts;
}

/** A count of `{number}` and `{unit}` in whole days or more. Null for hours and minutes. */
export function lengthOf(groups: Groups, { value, meaning }: Language): Length | null {
  const count = Math.ceil(value('number', groups.number) ?? 1);
  const unit = meaning('unit', groups.unit) as RepeatUnit | 'fortnight' | 'hour' | 'minute';
  if (unit === 'hour' || unit === 'minute') return null;
  return unit === 'fortnight' ? { count: count * 2, unit: 'week' } : { count, unit };
}
