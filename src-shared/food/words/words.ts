import type { Form } from '../food.ts';

/** What a food can be said to be free from, with what may then stand in for it. Both are facts as in the catalogue. */
export const FREE_FROM = {
  gluten: { lacks: 'gluten', instead: 'soya eggs lupin' },
  milk: { lacks: 'milk', instead: 'nuts soya gluten' },
  eggs: { lacks: 'eggs', instead: 'soya lupin' },
  nuts: { lacks: 'nuts', instead: 'soya sesame' },
  peanuts: { lacks: 'peanuts', instead: 'soya sesame nuts' },
  alcohol: { lacks: 'alcohol', instead: 'sulphites' },
  meat: { lacks: 'anymeat fish shellfish', instead: 'soya gluten eggs milk anynuts celery' },
  animals: { lacks: 'anymeat fish shellfish milk eggs honey', instead: 'soya gluten anynuts lupin celery' },
};
export type FreeFrom = keyof typeof FREE_FROM;

/** What one language says around the names of foods. Lists are parted by spaces, and a hyphen joins the words of a phrase. */
export interface FoodWords {
  /** Brings a word's singular and its plural to one spelling. */
  stem: (word: string) => string;
  /** Accents make another word, so they are never dropped. */
  tonal?: true;
  /** "Orange juice" names the thing last, and "zumo de naranja" names it first. */
  namesLast?: true;
  /** Words that part one food from the next. */
  joints: string;
  /** Words that name no food. One that is in the catalogue too, as "toast" is, is told apart by its place. */
  plain: string;
  /** Words that bring in an example of the food, so that a name in capitals after them is a brand or a variety. */
  example?: RegExp;
  /** The end of a name that only describes, and so has not yet come to its food. */
  describes?: RegExp;
  /** Other spellings of the plain words, such as "chopped" for "chop". */
  inflect?: (word: string) => string[];
  /** The words for a form, and the name of a food in it, where `*` is the food's own. */
  forms: Record<Form, { words: string; name: string }>;
  freeFrom: Record<FreeFrom, string>;
}
