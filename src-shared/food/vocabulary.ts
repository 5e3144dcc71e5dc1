import type { Language } from '../languages.ts';
import { allRows } from './foods.ts';
import { allLexicons, tokensOf } from './lexicon.ts';
import { WORDS } from './words/index.ts';

/** The single words that ingredient lines are made of in one language, in lower case. */
export interface Vocabulary {
  /** Those in the names of foods. */
  foods: Set<string>;
  /** The rest, such as "chopped". */
  plain: Set<string>;
  /** Also in the plural, and in other forms. */
  knows: (word: string) => boolean;
}

let vocabularies: Map<Language, Vocabulary> | undefined;

export function allVocabularies(): Map<Language, Vocabulary> {
  return (vocabularies ??= new Map(
    allLexicons().map(({ language, phrasesAt }) => {
      const { plain: listed, stem } = WORDS[language];
      const foods = new Set(allRows().flatMap(({ names }) => names[language].flatMap(tokensOf)));
      const stems = new Set([...foods].map(stem));
      const knows = (word: string): boolean => stems.has(stem(word)) || phrasesAt([word], 0).length > 0;
      return [language, { foods, plain: new Set(tokensOf(listed)), knows }];
    }),
  ));
}
