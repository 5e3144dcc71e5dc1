import { language, t } from '../text.ts';
import { type Amount, toNumber } from './amount.ts';
import { type Unit, UNITS } from './catalogue.ts';

const GLYPHS = Object.entries({
  '⅛': 1 / 8,
  '¼': 1 / 4,
  '⅓': 1 / 3,
  '⅜': 3 / 8,
  '½': 1 / 2,
  '⅝': 5 / 8,
  '⅔': 2 / 3,
  '¾': 3 / 4,
  '⅞': 7 / 8,
});

/** How far a shown fraction may be from the true quantity, as a share of it. */
const TOLERANCE = 0.03;

const decimals = new Map<string, Intl.NumberFormat>();

/** For people: "1 ½ cups", "1.5 kg", "400–500 g", "2 tins (400 g)". */
export function formatAmount(amount: Amount): string {
  return written(amount, (_, rounded) => rounded);
}

/** As `formatAmount`, but a figure that a person could have typed, such as 1.125, keeps every digit. */
export function formatAmountAsTyped(amount: Amount): string {
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-9;
  return written(amount, (value, rounded) =>
    !isWhole(value * 1000) || (isWhole(value * 8) && /[⅛-⅞¼-¾]/.test(rounded)) || Number.isInteger(value)
      ? rounded
      : value.toLocaleString(language(), { maximumFractionDigits: 3, useGrouping: false }),
  );
}

function written(
  { quantity, quantityMax, unit, each }: Amount,
  choose: (value: number, rounded: string) => string,
): string {
  const round = unit && UNITS[unit].system === 'metric' ? asDecimal : asFraction;
  const write = (value: number): string => choose(value, round(value));
  const upper = toNumber(quantityMax ?? quantity);
  const number = quantityMax === null ? write(upper) : `${write(toNumber(quantity))}–${write(upper)}`;
  if (unit === null) return number;
  const count = upper < 1 || write(upper) === '1' ? 1 : 2;
  const text = t(`units.${unit}`, { number, count });
  return each ? t('units.each', { amount: text, each: written(each, choose) }) : text;
}

let shownWords: { language: string; words: (readonly [string, Unit])[] } | undefined;

/** "2 bloques" as "2 block". A translation may show a word that is not safe to take for a unit in a whole line. */
export function withUnitName(text: string): string {
  if (shownWords?.language !== language()) {
    const words = (Object.keys(UNITS) as Unit[]).flatMap((unit) =>
      [1, 2].map((count) => [t(`units.${unit}`, { number: '', count }).trim(), unit] as const),
    );
    shownWords = { language: language(), words: words.sort(([a], [b]) => b.length - a.length) };
  }
  const found = shownWords.words.find(([word]) => text.endsWith(word));
  return found ? `${text.slice(0, -found[0].length).trimEnd()} ${found[1]}` : text;
}

function asDecimal(value: number): string {
  const format =
    decimals.get(language()) ??
    new Intl.NumberFormat(language(), {
      maximumSignificantDigits: 3,
      maximumFractionDigits: 0,
      roundingPriority: 'morePrecision',
      useGrouping: false,
    });
  decimals.set(language(), format);
  return format.format(value);
}

function asFraction(value: number): string {
  const whole = Math.floor(value);
  const [text, shown] = GLYPHS.map(([glyph, part]): [string, number] => [
    whole ? `${whole} ${glyph}` : glyph,
    whole + part,
  ]).reduce(
    (best, next) => (Math.abs(next[1] - value) < Math.abs(best[1] - value) ? next : best),
    [String(Math.round(value)), Math.round(value)],
  );
  return Math.abs(shown - value) <= value * TOLERANCE ? text : asDecimal(value);
}
