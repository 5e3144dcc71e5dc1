import type { Unit } from '../units/catalogue.ts';
import type { Meanings, Phrases } from './phrases.ts';

/** The words of an ingredient line and a method. Accents count here, since they tell a bunch (bó) from beef (bò). */
export interface AmountWords {
  /** A unit's English name and its plural in -s are implied. */
  unit: Meanings<Unit>;
  /** Words that only count things: 个, "quả". */
  counter?: Phrases;
  number: Meanings;
  /** Often no number, as in "ba chỉ" or 五花肉, so it counts only before a unit. */
  doubtfulNumber?: Meanings;
  /** With the words that join it to its unit: "half a". */
  fraction: Meanings<'1/4' | '1/3' | '1/2' | '3/4' | '2'>;
  dozen?: Phrases;
  andAHalf: Phrases;
  /** Begins like an amount, but is a name or too vague to count. */
  noAmount?: Phrases;
  /** After a number, shows that it describes the thing and does not count it: "60 W", "3 in 1". */
  rating?: Phrases;
  about: Phrases;
  /** Between the ends of a range. */
  to: Phrases;
  /** Between an amount and its thing. */
  of?: Phrases;
  /** The words of "juice of", before the amount of the fruit. */
  part?: Phrases;
  /** After a thing's name, where a note begins. */
  toTaste: Phrases;
  /** After an amount in brackets, shows that it is for all of the things. */
  inAll: Phrases;
  /** Before a number of servings, and after it. */
  serves: Phrases;
  servings: Phrases;
  time: Record<'second' | 'minute' | 'hour' | 'day', Phrases>;
  degrees: Phrases;
  scale: Record<'C' | 'F', Phrases>;
  gasMark?: Phrases;
}
