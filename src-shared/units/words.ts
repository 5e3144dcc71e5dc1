import type { AmountWords } from '../language/amount-words.ts';
import { PACKS } from '../language/index.ts';
import { listOf, type Meanings, type Phrases } from '../language/phrases.ts';
import { type Unit, UNITS } from './catalogue.ts';

const ALL = Object.values(PACKS).map(({ amounts }) => amounts);

/** What each phrase of a kind stands for, in any language. */
export function meaningsOf<Key extends string | number>(
  kind: (words: AmountWords) => Meanings<Key> | undefined,
): Map<string, `${Key}`> {
  const entries = ALL.flatMap((words) => Object.entries<Phrases | undefined>(kind(words) ?? {}));
  return new Map(
    entries.flatMap(([key, phrases]) => listOf(phrases).map((phrase) => [phrase, key as `${Key}`])),
  );
}

/** The source of a pattern for any of these, accents and all, where a word ends. Compile it with the flags `iu`. */
export function oneOf(phrases: Iterable<string>): string {
  const choices = [...phrases]
    .sort((a, b) => b.length - a.length)
    .map((phrase) => phrase.replace(/[$()*+.?[\\\]^{|}/]/g, '\\$&').replaceAll("'", "['’]"));
  return String.raw`(?:${choices.join('|')})(?!(?<=[\p{sc=Latn}\d])[\p{sc=Latn}\d])`;
}

export function anyOf(kind: (words: AmountWords) => Phrases | undefined): string {
  return oneOf(ALL.flatMap((words) => listOf(kind(words))));
}

const BY_SPELLING = new Map([
  ...(Object.keys(UNITS) as Unit[]).flatMap((unit) =>
    [unit, `${unit}s`].map((word) => [word, unit] as const),
  ),
  ...meaningsOf(({ unit }) => unit),
]);

export function unitNamed(word: string): Unit | undefined {
  if (word === 'T') return 'tablespoon';
  if (word === 't') return 'teaspoon';
  return BY_SPELLING.get(word.toLowerCase());
}
