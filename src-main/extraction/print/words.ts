import { around, type Word } from '#main/media/index.ts';
import type { Place } from '#shared/extraction.ts';
import { unitNamed } from '#shared/units/index.ts';

/** A word as it was scanned. Its rectangle is in shares of the page. */
export interface PageWord extends Word {
  page: number;
  /** It is a PDF's own text, and so was not misread. */
  typed?: boolean;
  /** What was read in its place, before it was mended. */
  read?: string;
  /** It stands for a sign that could not be read. */
  guessed?: boolean;
}

/** Printers' abbreviations as they are misread, after a number. */
const MISREAD_UNITS: [RegExp, string][] = [
  [/(?<=^|-)[0oO]{1,2}[z2Z]s(?=\W*$)|(?<=\d)ozs/, 'oz'],
  [/(?<=^|-)(?:[oO]?0[zZ]|[oO][2Z]|02(?=\.))(?=\W*$)/, 'oz'],
  [/(?<=^|[-.])[1I|]b(?=s?\W*$)/, 'lb'],
];

const SPELLING_EXPLAINED = 75;

export const FRACTION_SIGN = /[¼-¾⅐-⅞]/;

export function isUnit(text: string): boolean {
  const word = text.replace(/^\W+|[.,;]+$/g, '');
  return unitNamed(word) !== undefined || /fuls?$|^gills?$/i.test(word);
}

/** Chinese has no spaces, and a word broken at the end of a line is whole again. */
export function textOf(words: Pick<Word, 'text'>[]): string {
  return words
    .map(({ text }) => text)
    .join(' ')
    .replace(/(?<=\p{Ll})- (?=\p{Ll})/gu, '')
    .replace(/(?<=[\p{sc=Han}，。、：；]) | (?=[\p{sc=Han}，。、：；])| (?=[;:,.](?: |$))/gu, '')
    .replace(/(?<=\d) (?=[¼-¾⅐-⅞])|(?<=[¼-¾⅐-⅞]) (?=-)/g, '');
}

/** "3-ozs." and "½ -1b." become a number and a unit, each a word. */
export function withUnitsApart<Each extends Pick<Word, 'text' | 'confidence'>>(words: Each[]): Each[] {
  const texts = words.map(({ text }) =>
    MISREAD_UNITS.reduce((all, [wrong, right]) => all.replace(wrong, right), text),
  );
  return words.flatMap((word, at) => {
    const text = texts[at] ?? '';
    const [, number = '', unit = ''] = /^(\S{0,3}?)[-.·]+(\p{L}+\W*)$/u.exec(text) ?? [];
    // In "1 14-oz tin" and "a 3-inch piece" it is a size.
    const isSize = /^(?:\d+|an?)$/i.test(texts[at - 1] ?? '') && /^\d/.test(number);
    if (isSize || unit.length < 2 || !isUnit(unit) || /^\p{L}{2}|^a$/iu.test(number)) {
      const beforeUnit = isUnit(texts[at + 1] ?? '');
      return { ...word, text: beforeUnit ? text.replace(/(?<=\d)-$/, '') : text };
    }
    // The odd spelling is what the reader was unsure of.
    const confidence = /^\d+$/.test(number) ? Math.max(word.confidence, SPELLING_EXPLAINED) : word.confidence;
    return [number, unit].filter(Boolean).map((part) => ({ ...word, text: part, confidence }));
  });
}

/** A line as an old book spells it, for the parser. */
export function modernised(line: string): string {
  return textOf(withUnitsApart(line.split(' ').map((text) => ({ text, confidence: 100 }))));
}

export function placeOf(words: PageWord[]): Place | null {
  const page = words[0]?.page;
  if (page === undefined) return null;
  const { left, top, right, bottom } = around(words.filter((word) => word.page === page));
  return { page, box: { left, top, width: right - left, height: bottom - top } };
}
