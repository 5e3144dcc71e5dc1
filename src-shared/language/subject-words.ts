import type { Meanings, Phrases } from './phrases.ts';

export interface MemoryWords {
  /** Around a statement, and no part of it. These and those down to `subjects` need their accents. */
  courtesy: Phrases;
  thanks: Phrases;
  /** Before a fact, before a note, and between either and its text. */
  remember: Phrases;
  note: Phrases;
  that: Phrases;
  /** What a request starts with, and what joins it to a statement. */
  requests: Phrases;
  and: Phrases;
  then?: Phrases;
  /** What a new statement starts with, in the case that it is written in. */
  subjects: Phrases;
  /** In "my wife and I", the "and" ends no statement. */
  owners?: Phrases;
  /** A full stop after one of these ends no sentence. */
  abbreviations?: Phrases;
  /** Words that do not say what a text is about, unaccented. Stored memories are indexed without them. */
  small: Phrases;
  /** The same, where without its accents the word is another. */
  smallWithAccents?: Phrases;
  everything: Phrases;
  notes: Phrases;
  /** Words for the memory itself, which do not say what to look for in it. */
  own: Phrases;
}

export interface DocumentWords {
  /** Words that say nothing of a subject, and those with which people ask for a search. */
  empty: Phrases;
  /** The parts of "what do" "our" "documents" "say" "about". */
  ours?: Phrases;
  documents?: Phrases;
  say?: Phrases;
  about?: Phrases;
  /** A question leans on the one before if it starts with one of the first, or holds one of the second. */
  andWhat: Phrases;
  it?: Phrases;
}

/** What units are called, beyond the names that recipes use and the English ones that are their ids. */
export interface MeasureWords {
  names: Meanings<string>;
  /** Before a unit: words that change nothing, and those that make it the British one. */
  plain: Phrases;
  british?: Phrases;
}

/** The words of a sum, by the sign or function that each stands for. `$` is for words that count for nothing, as a currency. */
export type SumWords = Meanings<
  '+' | '-' | '*' | '/' | '^' | '^2' | '^3' | '%' | '°' | 'sqrt' | 'of' | 'off' | '$'
>;
