import { fold } from '#shared/fold.ts';
import { stemOf } from '#shared/ingredients/index.ts';
import { allWords } from '#shared/language/index.ts';

/** A word that says what a text is about. Two ways of writing it have the same key. */
export interface Word {
  key: string;
  start: number;
  end: number;
}

const HAN = /^\p{sc=Han}/u;
const SMALL = new Set(allWords(({ memory }) => memory.small));
const SMALL_WITH_ACCENTS = new Set(allWords(({ memory }) => memory.smallWithAccents));
const chinese = (length: number): string[] =>
  [...SMALL].filter((word) => HAN.test(word) && word.length === length);
const TOKEN = new RegExp(
  `(?:(?![${chinese(1).join('')}])\\p{sc=Han})+|(?:(?!\\p{sc=Han})[\\p{L}\\p{M}\\p{N}·])+`,
  'gu',
);
const CHINESE_FILLER = new RegExp(chinese(2).join('|'), 'g');

/** Chinese has no spaces, so each pair of neighbouring characters stands for a word. */
function pairsOf(run: string, start: number): Word[] {
  const pairs = run.length <= 2 ? [run] : Array.from(run.matchAll(/(?=(..))/gu), ([, pair = '']) => pair);
  return pairs.map((key, at) => ({ key, start: start + at, end: start + at + key.length }));
}

function keyOf(token: string): string | null {
  const folded = fold(token);
  if (!folded || SMALL.has(folded) || SMALL_WITH_ACCENTS.has(token.normalize().toLowerCase())) return null;
  // The Spanish endings of gender: a "vegetariana" is asked about "vegetariano" food.
  return stemOf(folded.replace(/(?<=\p{L}{5})os?$/u, 'a'));
}

/** The telling words of a text. `known` spares the work for words that were met before. */
export function wordsIn(text: string, known = new Map<string, string | null>()): Word[] {
  const tokens = text.replace(CHINESE_FILLER, '  ').matchAll(TOKEN);
  return [...tokens].flatMap(({ 0: token, index: start }) => {
    if (HAN.test(token)) return pairsOf(token, start);
    if (!known.has(token)) known.set(token, keyOf(token));
    const key = known.get(token);
    return key ? { key, start, end: start + token.length } : [];
  });
}

export function keysOf(text: string): string[] {
  return [...new Set(wordsIn(text).map(({ key }) => key))];
}

export function sharedBy(keys: string[], others: string[]): number {
  return keys.filter((key) => others.includes(key)).length;
}

/** Text as it is compared, with one kind of apostrophe. */
export function plain(text: string): string {
  return fold(text).replaceAll('’', "'");
}
