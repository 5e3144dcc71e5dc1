import { fold } from '../fold.ts';

/** A word, a Chinese character, a number with its inner marks, or a sign. Full stops and apostrophes are none. */
export interface Token {
  /** In lower case. */
  text: string;
  /** Without its accents too. */
  plain: string;
  start: number;
  end: number;
}

const TOKEN = new RegExp(
  [
    /\d{4}-\d\d?-\d\d?(?!\d)|\d\d?-\d\d?-\d{4}/,
    /(?<=\d)t\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:z|[+-]\d\d:?\d\d)?/,
    /\d+(?:[:./]\d+)*/,
    /(?:(?!\p{sc=Han})[\p{L}\p{M}·])+/u,
    /[^\s.'’´`]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'giu',
);

export function tokensOf(said: string): Token[] {
  const narrow = said.replace(/[０-９：，～]/g, (wide) => wide.normalize('NFKC'));
  return Array.from(narrow.matchAll(TOKEN), ({ 0: token, index: start }) => {
    const text = token.normalize().toLowerCase();
    return { text, plain: /[^ -~]/.test(text) ? fold(text) : text, start, end: start + token.length };
  });
}

export function isWord(token: Token | undefined): boolean {
  return token !== undefined && /[\p{L}\p{N}]/u.test(token.text);
}

/** Whether there is no space or other mark before this token. */
export function isGlued(tokens: Token[], at: number): boolean {
  return tokens[at - 1]?.end === tokens[at]?.start;
}

/** The text without these stretches of it, and without the punctuation that they leave stranded. */
export function without(text: string, stretches: { start: number; end: number }[]): string {
  return stretches
    .toSorted((a, b) => b.start - a.start)
    .reduce((rest, { start, end }) => rest.slice(0, start) + rest.slice(end).replace(/^[.'’]/, ''), text)
    .normalize()
    .replace(/\(\s*\)/g, '')
    .replace(/\s+/g, ' ')
    .replace(/(?: ?,)+| (?=[.?!]$)/g, (found) => (found === ' ' ? '' : ','))
    .replace(/^[\s,.:;，。–—-]+|[\s,:;，–—-]+$/g, '');
}
