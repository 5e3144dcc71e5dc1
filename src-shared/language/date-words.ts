import type { Meanings, Phrases } from './phrases.ts';

export type DayPart = 'morning' | 'noon' | 'afternoon' | 'evening' | 'night';

/** What the grammar needs of a language. A rule whose words a language lacks never matches in it. */
export interface DateWords {
  /** "el 1/2" is 1 February. */
  dayFirst?: true;
  /** The part of the day may come before the day or hour, as in "sáng mai". */
  partFirst?: true;
  /** Small words that belong to the date after them: "on", "by". */
  lead: Phrases;
  /** Small words that belong to the date before them: 之前. */
  trail?: Phrases;
  from: Phrases;
  to: Phrases;
  between?: Phrases;
  and: Phrases;
  of: Phrases;
  /** Only a date when it stands alone or beside another: "sun", "May". */
  unsure?: Phrases;
  /** Holds a date's word but is none: "ăn tối". */
  idiom?: Phrases;
  number: Meanings;
  /** Ordinals that are spelt out. */
  nth?: Meanings;
  /** Counts one unit, but is never an hour: "a". */
  one?: Phrases;
  unit: Meanings<'minute' | 'hour' | 'day' | 'week' | 'fortnight' | 'month' | 'year'>;

  /** By distance from today, this week, and so on. */
  nearDay: Meanings;
  nearWeek: Meanings;
  nearWeekend: Meanings;
  nearMonth: Meanings;
  nearYear: Meanings;
  monthEnd: Meanings;
  weekday: Meanings;
  /** Before a weekday, by distance in weeks. */
  shift?: Meanings;
  /** Before or after a weekday: the first one after today (1), the last before it (-1), or today too (0). */
  side?: Meanings;
  month: Meanings;
  /** Before and after the number of a day: "the", "th". */
  dayLead?: Phrases;
  ordinal?: Phrases;
  /** A `dayLead` that needs the ordinal too, since "the 3" may be three of anything. */
  article?: Phrases;
  /** After a number, makes it a day with no other word: 号. */
  dayMark?: Phrases;
  /** After a number, shows that it is no day or hour: "floor". */
  counted?: Phrases;
  /** Before and after the number of a year. */
  yearLead?: Phrases;
  yearMark?: Phrases;
  /** Around a distance: "in" 3 days, 3 days "from now", "hace" 3 días, 3 days "ago". */
  within?: Phrases;
  later?: Phrases;
  back?: Phrases;
  ago?: Phrases;
  /** A week "from" Friday. */
  countedFrom?: Phrases;
  /** Around a stretch that starts or ends today: "next" 3 days, 3 ngày "tới", "last" 3 days. */
  upcoming?: Phrases;
  upcomingAfter?: Phrases;
  past?: Phrases;
  lasting: Phrases;
  /** Lengths with a name, in minutes. */
  length: Meanings;

  at: Phrases;
  oclock: Phrases;
  /** Between hours and minutes in digits: "y", 点. */
  plus?: Phrases;
  minus?: Phrases;
  /** Minutes from the hour, said before it or after it. */
  beforeHour?: Meanings;
  afterHour?: Meanings;
  namedHour: Meanings;
  part: Meanings<DayPart>;
  /** Today and a part of it in one: "tonight". */
  partOfToday: Meanings<DayPart>;
  partOfTomorrow?: Meanings<DayPart>;
  /** Words of the rest that tell which "7" is meant. */
  hint: Meanings<DayPart>;

  every: Phrases;
  everyOther: Phrases;
  everyPart: Meanings<DayPart>;
  /** Repeats with a name, as a count and a unit. */
  named: Meanings<`${number} ${'day' | 'week' | 'month' | 'year'}`>;
  /** Sets of weekdays, by their digits: after "every", and those that repeat by themselves. */
  daySet: Meanings;
  repeatingDays: Meanings;
  /** A further weekday in short, as in 每周一三五. */
  furtherWeekday?: Meanings;
}
