import type { Meanings, Phrases } from './phrases.ts';

export type DayPart = 'morning' | 'noon' | 'afternoon' | 'evening' | 'night';

/** What the grammar in `dates/` needs of a language. A rule whose words a language lacks never matches in it. */
export interface DateWords {
  /** "1/2" is 1 February. */
  dayFirst?: true;
  /** The part of the day may come before the day or hour, as in "sáng mai". */
  partFirst?: true;
  /** A bare number after a weekday is its day of the month, as in "el martes 12". */
  dayAfterWeekday?: true;

  /** Small words that belong to the date after them ("on", "the") or before them (之前). */
  lead: Phrases;
  article?: Phrases;
  trail?: Phrases;
  /** Adds nothing to a date, and so is not left over: "please". */
  filler: Phrases;
  from: Phrases;
  to: Phrases;
  /** A `to` that always names an end. */
  until: Phrases;
  /** A `to` that only days take: del 3 "al" 5. */
  toDay?: Phrases;
  between?: Phrases;
  betweenEnd?: Phrases;
  and: Phrases;
  of: Phrases;
  /** Before what replaces something just said, and before what is not meant. */
  correction: Phrases;
  not: Phrases;
  /** Only a date when it stands alone or beside another: "sun", "May". */
  unsure?: Phrases;
  /** Looks like a date but is none: "cô Mai". */
  idiom?: Phrases;
  /** After a number, shows that it is no day or hour: "floor". */
  counted?: Phrases;

  unit: Meanings<'minute' | 'hour' | 'day' | 'week' | 'fortnight' | 'month' | 'year'>;
  /** Lengths with a name, in minutes. */
  namedLength?: Meanings;
  /** Around a duration: "for" two hours, two hours "long". */
  lasting: Phrases;
  long?: Phrases;
  /** After the length of a shift, before it, and between the two: an hour "later", "back" "by" an hour. */
  later?: Phrases;
  earlier?: Phrases;
  delayed: Phrases;
  advanced: Phrases;
  by?: Phrases;
  /** After the length of a reminder's notice: an hour "before". */
  ahead: Phrases;

  /** By distance from today, this week, and so on. */
  nearDay: Meanings;
  dayWithPart: Meanings<`${number} ${DayPart}`>;
  nearWeek: Meanings;
  nearWeekend: Meanings;
  nearMonth: Meanings;
  nearYear: Meanings;
  monthEnd: Meanings;
  /** Before a month, and before a day: the "end of" May, "in" May, the "week of" the 20th. */
  endOf?: Phrases;
  during?: Phrases;
  weekOf?: Phrases;
  /** By month and day. */
  holiday: Meanings<`${number}-${number}`>;
  weekday: Meanings;
  /** A weekday before a meal, where that looks like a repeat: "saturdays dinner". */
  possessive?: Meanings;
  /** Before or after a weekday, by distance in weeks. */
  weeksBefore?: Meanings;
  weeksAfter?: Meanings;
  /** Before or after a weekday: the first one after today (1), the last before it (-1), or today too (0). */
  side?: Meanings;
  sideAfter?: Meanings;
  /** After a day, makes it a week later: Friday "week". */
  weekOn?: Phrases;
  month: Meanings;
  /** Before and after the number of a day: "the", "th". */
  dayLead?: Phrases;
  /** Single words that have the `dayLead` in them: a partir "del" 16. */
  withDayLead?: Phrases;
  ordinal?: Phrases;
  /** After a number, makes it a day with no other word: 号. */
  dayMark?: Phrases;
  /** Days of the month that are spelt out as ordinals. */
  ordinalDay?: Meanings;
  /** Which of a month's Mondays: 1 to 4, or -1 for the last. */
  nth: Meanings;
  /** Before and after the number of a year, and years that are not said as numbers are. */
  yearLead?: Phrases;
  yearMark?: Phrases;
  speltYear?: Meanings;
  /** Around a distance: "in" 3 days, 3 days "from now", "hace" 3 días, 3 days "ago". */
  within?: Phrases;
  fromNow: Phrases;
  agoBefore?: Phrases;
  ago?: Phrases;
  /** Between a distance and its day: a week "from", "after" or "before" Friday. */
  countedFrom?: Phrases;
  after?: Phrases;
  countedBack?: Phrases;
  /** The same, where the day comes first. */
  afterEnd?: Phrases;
  beforeEnd?: Phrases;
  /** Around a stretch that starts or ends today: "next" 3 days, 3 ngày "tới", "last" 3 days, 3 ngày "qua". */
  upcoming?: Phrases;
  upcomingAfter?: Phrases;
  past?: Phrases;
  pastAfter?: Phrases;

  at?: Phrases;
  oclock: Phrases;
  /** Means o'clock only after `at`: a las 5 "horas". */
  hourWord?: Phrases;
  /** After an hour: "ish". */
  roughly?: Phrases;
  /** Between an hour and its minutes: nine "oh" five, cinco "y" diez, cinco "menos" diez. */
  oh?: Phrases;
  plus?: Phrases;
  minus?: Phrases;
  /** Between minutes and their hour: ten "past" five, ten "to" five. */
  pastHour?: Phrases;
  toHour?: Phrases;
  /** Minutes from the hour, said before it or after it. */
  beforeHour?: Meanings;
  afterHour?: Meanings;
  namedHour: Meanings;
  part: Meanings<DayPart>;
  /** The form that follows an hour: a las 5 "de la tarde". */
  partAfterHour?: Meanings<DayPart>;
  meal: Record<'breakfast' | 'lunch' | 'snack' | 'dinner', Phrases>;
  anyMeal: Phrases;
  /** Other words that tell which "7" is meant. */
  hint: Meanings<DayPart>;
  allDay: Phrases;
  /** Says nothing new of a thing that has a time, and too little of one that has none. */
  sameTime: Phrases;

  every: Phrases;
  everyOther: Phrases;
  /** After an interval: hai ngày "một lần". */
  once?: Phrases;
  /** "Twice" "a" day. */
  often: Meanings;
  per?: Phrases;
  everyPart: Meanings<DayPart>;
  /** Repeats with a name, as a count and a unit. */
  named: Meanings<`${number}-${'day' | 'week' | 'month' | 'year'}`>;
  /** Sets of weekdays, by their digits: after "every", and those that repeat by themselves. */
  daySet: Meanings;
  repeatingDays: Meanings;
  /** A further weekday in short, as in 每周一三五. */
  furtherWeekday?: Meanings;
  /** Before and after the days that a repeat leaves out. */
  except: Phrases;
  exceptEnd?: Phrases;
  /** A repeat counts from when the thing was last done. */
  afterDone: Phrases;
}
