import { language } from '#shared/text.ts';

const GROUPED_WITH_DOTS = /(?<![\d.,])[1-9]\d{0,2}(\.\d{3})+(?!\.?\d)/g;
const THREE_DECIMALS = /(?<![\d.,])(\d+),(\d{3})(?![.,]?\d)/g;

/**
 * Settles `1.500` and `1,500` in the user's own words, where the interface's language writes a decimal comma. A model
 * writes a decimal point in any language, so its sums do not come through here.
 */
export function withDecimalPoints(words: string): string {
  if (!new Intl.NumberFormat(language()).format(0.5).includes(',')) return words;
  return words
    .replace(GROUPED_WITH_DOTS, (number) => number.replaceAll('.', ''))
    .replace(THREE_DECIMALS, '$1.$2');
}
