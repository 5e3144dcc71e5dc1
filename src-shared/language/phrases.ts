import { fold } from '../fold.ts';

/** Phrases, with commas between. An accented letter also matches its plain form, and `~` is the rest of a word. */
export type Phrases = string;

/** Phrases by what they stand for. */
export type Meanings<Key extends string | number = number> = Partial<Record<Key, Phrases>>;

/** They are `needed` where a match changes the user's text: Vietnamese "hãy" is not Spanish "hay". */
export type Accents = 'needed' | 'optional';

const LETTER = '[a-z\\u00c0-\\u024f\\u1e00-\\u1eff]';
/** Anywhere but inside a word or a number. Chinese has no spaces, so it may be cut anywhere. */
const EDGE = `(?!(?<=${LETTER})${LETTER}|(?<=\\d)\\d)`;

export function listOf(phrases: Phrases = ''): string[] {
  return phrases
    .split(',')
    .map((phrase) => phrase.trim())
    .filter(Boolean);
}

/** Numbers the entries from 1. */
export function inOrder(entries: Phrases[]): Meanings {
  return Object.fromEntries(entries.map((phrases, index) => [index + 1, phrases]));
}

function letterPattern(letter: string, accents: Accents): string {
  if (letter === "'") return "['’]?";
  if (letter === '~') return `${LETTER}*`;
  if (/[$()*+.?[\\\]^{|}]/.test(letter)) return `\\${letter}`;
  const plain = fold(letter);
  return accents === 'needed' || plain === letter || plain === '' ? letter : `[${letter}${plain}]`;
}

/** The source of a pattern for any of these as whole words, the longest first. It expects composed text. */
export function patternOf(phrases: string[], accents: Accents = 'optional'): string {
  const choices = [...new Set(phrases)]
    .sort((a, b) => b.length - a.length)
    .map((phrase) => phrase.replace(/./g, (letter) => letterPattern(letter, accents)));
  return choices.length > 0 ? `(?:${EDGE}(?:${choices.join('|')})${EDGE})` : '(?!)';
}

/** Each of the phrases after a start. */
export function after(start: string, phrases: Phrases = ''): Phrases {
  return phrases.replace(/^|(?<=,)/g, start);
}
