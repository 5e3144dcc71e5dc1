import { type Amount, anyOf, isMeasure, unitNamed, withUnitName } from '../units/index.ts';
import { splitName } from './name.ts';
import { NUMBER_WORD } from './numbers.ts';
import { type ReadAmount, readAmount } from './read-amount.ts';

/** Plain JSON, so it can be stored and sent as it is. */
export interface Ingredient {
  /** The line as it was written. */
  text: string;
  amount: Amount | null;
  name: string;
  note: string | null;
}

/** A longer line is prose. It is kept whole as a name, which also bounds the work of every pattern here. */
const LONGEST_LINE = 500;

/** An amount that follows a name is among the first few places where one could start. */
const MOST_TRIES = 8;

const BULLET = /^(?:[-–*+] |[•·▢□☐] ?)(?:\[[ x]\] )?/;
const PART_OF = new RegExp(
  `^((?:${anyOf(({ part }) => part)} ){1,6})(?:from |of |${anyOf(({ of }) => of)} ?)`,
  'iu',
);
const AMOUNT_AFTER_NAME = new RegExp(
  String.raw`[:,(] ?| [-–] | [x×] ?(?=\d)| (?=\d)|(?<=\p{sc=Han}) ?(?=\d|(?=\p{sc=Han})${NUMBER_WORD})`,
  'gu',
);
const UNIT_AFTER_NAME =
  /^(?:(.*garlic) (cloves?)|(.*(?:celery|lemongrass|rhubarb)) (stalks?|ribs?|sticks?)|(.+)(?<!light|fish|baking|led|watt|\d ?w) (sprigs?|slices?|rashers?|bulbs?|heads?|sheets?|spears?))$/i;

/** Never fails: a line with no amount in it becomes a name. */
export function parseIngredient(line: string): Ingredient {
  const text = line.trim();
  if (text.length > LONGEST_LINE) return { text, amount: null, name: text, note: null };
  const clean = normalise(text);
  const read = amountFirst(clean) ?? partOf(clean) ?? amountLast(clean);
  const { name, notes } = splitName(read?.rest ?? clean);
  const note = [...(read?.notes ?? []), ...notes].filter(Boolean).join(', ');
  return withUnitAfterName({ text, amount: read?.amount ?? null, name, note: note || null });
}

/** Reads a text that is an amount and nothing else, such as "1,5 l", or any that `formatAmount` writes. */
export function parseAmount(text: string): Amount | undefined {
  if (text.length > LONGEST_LINE) return undefined;
  const clean = normalise(text);
  return wholeAmount(clean) ?? wholeAmount(withUnitName(clean));
}

function wholeAmount(text: string): Amount | undefined {
  const read = readAmount(text);
  return read?.rest.trim() === '' ? read.amount : undefined;
}

export function normalise(text: string): string {
  return text
    .replace(/(?<=\d)[\u2009\u202f](?=\d{3}\b)/g, '')
    .replace(/(?<=\d)[´`](?=\d)/g, "'")
    .replace(/(\d?)([¼-¾⅐-⅞])/g, (_, whole: string, part: string) => (whole ? `${whole} ${part}` : part))
    .normalize('NFKC')
    .replace(/[⁄∕]/g, '/')
    .replace(/[\s\u200b]+/g, ' ')
    .trim()
    .replace(BULLET, '');
}

function amountFirst(text: string): ReadAmount | undefined {
  const read = readAmount(text);
  if (!read || /^[^,]*\p{L}/u.test(read.rest.replace(/\([^()]*\)/g, ''))) return read;
  const word = /\p{L}+$/u.exec(text.slice(0, text.length - read.rest.length))?.[0];
  if (!word || isMeasure(read.amount.unit) || read.amount.each)
    return /\p{L}/u.test(read.rest) ? read : undefined;
  // With no name after it, the unit's word in "4 rolls" or "6 cloves, crushed" is the thing itself.
  return { ...read, amount: { ...read.amount, unit: null }, rest: word + read.rest };
}

/** "Juice of 2 lemons" calls for two lemons. */
function partOf(text: string): ReadAmount | undefined {
  const [all, part = ''] = PART_OF.exec(text) ?? [];
  const read = all === undefined ? undefined : amountFirst(text.slice(all.length));
  return read && { ...read, notes: [part.trim().toLowerCase(), ...read.notes] };
}

/** "Harina: 200 g", "eggs x6". A bare number needs a sign before it, or "omega 3" would be three omegas. */
function amountLast(text: string): ReadAmount | undefined {
  const starts = text.matchAll(AMOUNT_AFTER_NAME);
  for (const { 0: sign, index } of starts.take(MOST_TRIES)) {
    const name = text.slice(0, index);
    const written = text.slice(index + sign.length);
    const read = readAmount(written);
    if (!read || !/\p{L}/u.test(name) || !/^(?:$| ?[,;()])/.test(read.rest)) continue;
    const counted = /[:x×,]/.test(sign) || /\p{L}/u.test(written) || /\p{Script=Han}$/u.test(name);
    if (counted)
      return { ...read, rest: name + (sign.startsWith('(') ? read.rest.replace(')', '') : read.rest) };
  }
  return undefined;
}

/** "10 garlic cloves" is the same as "10 cloves garlic". */
function withUnitAfterName(ingredient: Ingredient): Ingredient {
  if (ingredient.amount?.unit !== null) return ingredient;
  const [name, word] = UNIT_AFTER_NAME.exec(ingredient.name)?.slice(1).filter(Boolean) ?? [];
  const unit = word && unitNamed(word);
  return name && unit ? { ...ingredient, name, amount: { ...ingredient.amount, unit } } : ingredient;
}
