import type { Doubt } from '#shared/extraction.ts';
import type { Ingredient } from '#shared/ingredients/index.ts';
import { t, type TextValues } from '#shared/text.ts';
import { formatAmount, isMeasure, toNumber, type Unit } from '#shared/units/index.ts';
import { isKnown } from './print/spelling.ts';
import { FRACTION_SIGN, isUnit, type PageWord } from './print/words.ts';

/** More than a home recipe takes of anything. */
const MOST: Partial<Record<Unit, number>> = {
  teaspoon: 10,
  tablespoon: 16,
  cup: 12,
  pint: 10,
  quart: 10,
  litre: 10,
  kilogram: 10,
  pound: 12,
  ounce: 64,
  gram: 5000,
  millilitre: 5000,
};
const MOST_OF_ANYTHING_ELSE = 60;
const MOST_SEASONING: Partial<Record<Unit, number>> = {
  tablespoon: 4,
  cup: 0.5,
  gram: 150,
  kilogram: 0,
  pound: 0.5,
};
const SEASONING =
  /^(?:salt|(?:black )?pepper|baking (?:powder|soda)|nutmeg|cayenne|sal|pimienta|pebre|muối|盐)$/i;
/** The reader's confidence, out of 100. A word that is in the catalogue is seldom there by mistake. */
const CLEAR = { amount: 70, unknownWord: 90, word: 45 };

export function doubt(kind: Doubt['kind'], values?: TextValues): Doubt {
  return { kind, reason: t(`extraction.doubts.${kind}`, values) };
}

export function amountDoubts({ amount, name }: Ingredient): Doubt[] {
  if (!amount) return [];
  const [least, most] = [toNumber(amount.quantity), toNumber(amount.quantityMax ?? amount.quantity)];
  const { unit } = amount;
  const limit = unit && ((SEASONING.test(name) ? MOST_SEASONING[unit] : undefined) ?? MOST[unit]);
  const odd = least === 0 || most > (limit ?? (isMeasure(unit) ? Infinity : MOST_OF_ANYTHING_ELSE));
  return odd ? [doubt('implausible', { amount: formatAmount(amount) })] : [];
}

/** "2 cup" is how "½ cup" is misread, and "pint milk" has lost its fraction. */
function hidesFraction({ text, amount }: Ingredient, words: PageWord[]): boolean {
  const signUnclear = words.some(
    (word) => word.guessed ?? (FRACTION_SIGN.test(word.text) && word.confidence < CLEAR.amount),
  );
  const unit = words.slice(0, 2).findIndex((word) => word.text.length > 2 && isUnit(word.text));
  const amountLost =
    unit >= 0 &&
    !/^(?:[\d¼-¾⅐-⅞]|\p{L}{3,} \S|an? )/iu.test(unit === 0 ? '' : text) &&
    (unit === 0 || !amount);
  const singular = /^(?:[2-9]|\d\d) (?:cup|pint|pound|gill|(?:tea|table|dessert)spoon(?:ful)?)\b/i.test(text);
  return signUnclear || amountLost || singular || /^\d?[%}{]/.test(text);
}

function isUnclear({ text, confidence, other, read }: PageWord): boolean {
  if (read || FRACTION_SIGN.test(text) || isUnit(text) || !/[\p{L}\d]/u.test(text)) return false;
  if (/\d/.test(text)) return confidence < CLEAR.amount && other !== text;
  if (/\p{sc=Han}/u.test(text)) return confidence < CLEAR.amount;
  if (isKnown(text)) return confidence < CLEAR.word;
  return confidence < CLEAR.unknownWord || other !== undefined || /\p{L}[^\p{L}\p{M}/·-]\p{L}{2}/u.test(text);
}

function disputesAmount({ text, other = '' }: PageWord): boolean {
  const [own, second] = [text, other].map(
    (each) => /^[\p{N}/.,]*\p{N}/u.exec(each.normalize('NFKC').replace('⁄', '/'))?.[0],
  );
  return own !== undefined && second !== undefined && own !== second;
}

/** Doubts about a line that only the built-in reader has seen. */
export function printDoubts(ingredient: Ingredient, words: PageWord[]): Doubt[] {
  if (words.every(({ typed }) => typed)) return amountDoubts(ingredient);
  const [unclear, disputed] = [words.find(isUnclear), words.slice(0, 2).find(disputesAmount)];
  return [
    ...words.flatMap(({ read, text }) => (read ? doubt('mended', { read, word: text }) : [])),
    ...(hidesFraction(ingredient, words) ? [doubt('fraction')] : []),
    ...(disputed ? [doubt('disagree', { text: disputed.other ?? '' })] : []),
    ...(unclear ? [doubt('unclear', { word: unclear.text })] : []),
    ...amountDoubts(ingredient),
  ];
}
