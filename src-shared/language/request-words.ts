import type { Diet } from '../food/diets.ts';
import type { Meanings, Phrases } from './phrases.ts';

/** The words around a name, by which what was said is matched with what the household has. */
export interface NameWords {
  articles: Phrases;
  /** No part of the name that it stands before: "more milk". */
  more: Phrases;
  /** Every thing that a name fits is meant. */
  both: Phrases;
  /** Prepositions and the like, which never tell two things apart. */
  small: Phrases;
  /** They say what kind of thing is meant, and not which. */
  kinds: Phrases;
  /** Each entry holds words for one thing. */
  synonyms: Phrases[];
  /** What any shopping list is called. */
  list: Phrases;
  /** What stands before or after a dish to mean its recipe. */
  recipe: Phrases;
  dozen: Phrases;
  overdue: Phrases;
  /** They say that a day or a time stays as it is. */
  unchanged: Phrases;
  /** They tell a time by something else: "the day before the dentist", "that night", "on her birthday". */
  before: Phrases;
  after: Phrases;
  sameDay: Phrases;
  onDayOf: Phrases;
  diets: Meanings<Diet>;
}

/** The few things in a conversation that are told by their words, and not by the reader. */
export interface TalkWords {
  /** What an answer to "which one?" may hold besides the choice. */
  filler: Phrases;
  /** First, second and third. */
  places: Phrases[];
  last: Phrases;
  courtesy: Phrases;
  /** How a wish for the rest of the conversation begins. */
  standingWish: Phrases;
  /** How a model's reply begins when it has given up. */
  apologies: Phrases;
  shrugs: Phrases;
  /** With a picture: to keep its recipe, and what asks for nothing more. */
  keep: Phrases;
  aboutPicture: Phrases;
  /** Words and letters that set the language apart from its neighbours. */
  signs: RegExp;
  /** Words that it shares with them, which never decide alone. */
  sharedSigns: Phrases;
  /** A request with one of these may want its answer in another language. */
  otherLanguages: Phrases;
  /** What makes a small model answer in the language. It follows that better than an order in English. */
  answerInIt: string;
}
