import type { Phrases } from './phrases.ts';

/** What a remembered fact is about, by which it is recalled, and replaced by a newer one. */
export interface FactWords {
  /** A question about the user's own life has one of these. */
  personal: Phrases;
  /** Somebody who cannot be told from the words. */
  others: Phrases;
  negation: Phrases;
  /** Between a thing and what is said of it. */
  is: Phrases;
  /** A fact with one of these says more than one thing. */
  more: Phrases;
  /** At its end, and no part of its value. */
  now: Phrases;
  diet: Phrases;
  restriction: Phrases;
  taste: Phrases;
  meal: Phrases;
  /** With a food's name, these make a request one about eating. */
  preparing: Phrases;
  /** What a person has only one of at a time. */
  livesIn: Phrases;
  movedTo?: Phrases;
  worksAt?: Phrases;
  named: Phrases;
  /** Where names have no capitals, these tell a dwelling from a town. */
  dwellings?: Phrases;
  /** Those that the system has no code for. */
  countries?: Phrases;
}
