import { HearthError } from './errors.ts';
import { type Ingredient, parseAmount, parseIngredient } from './ingredients/index.ts';
import { MAX_ITEM_CHARACTERS } from './shopping.ts';
import type { Amount, Unit } from './units/index.ts';

const MAX_LINES = 1000;

/** A comma between digits is a decimal comma, and one inside brackets belongs to a note. */
const SEPARATOR = /(?:[;，；、]|(?<!\d),|,(?!\d))(?![^()]{0,100}\))/;

/** Units that are bought for their own sake, as in "milk, 4 rolls". */
const ALSO_THINGS: (Unit | null)[] = ['roll', 'loaf', 'rib', 'bulb', 'mug', 'glass'];

export function checkLength(text: string): string {
  if (text.length <= MAX_ITEM_CHARACTERS) return text.trim();
  throw new HearthError('shopping.errors.tooLong', { start: text.slice(0, 30), limit: MAX_ITEM_CHARACTERS });
}

export function checkName(name: string): string {
  if (!name.trim()) throw new HearthError('shopping.errors.noName');
  return checkLength(name);
}

export function parseLines(lines: string[]): Ingredient[] {
  const filled = lines.filter((line) => line.trim());
  if (filled.length === 0) throw new HearthError('shopping.errors.nothingToAdd');
  if (filled.length > MAX_LINES) throw new HearthError('shopping.errors.tooMany', { limit: MAX_LINES });
  return filled.map((line) => {
    const ingredient = parseIngredient(checkLength(line));
    return { ...ingredient, name: checkName(ingredient.name) };
  });
}

/** "milk, 6 eggs" is two items. Pasted text has one on each line, so there a comma starts a note. */
export function linesTyped(text: string): string[] {
  if (text.trim().includes('\n')) return text.split('\n');
  const lines: string[] = [];
  for (const part of text.split(SEPARATOR)) {
    const previous = lines.at(-1);
    if (previous !== undefined && describesPrevious(part)) lines.splice(-1, 1, `${previous},${part}`);
    else lines.push(part);
  }
  return lines;
}

export function parseQuickAdd(text: string): Ingredient[] {
  return parseLines(linesTyped(text));
}

/** The "2 l" of "milk, 2 l" and the "sliced" of "ham, sliced". */
function describesPrevious(part: string): boolean {
  const amount = parseAmount(part);
  if (amount) return !ALSO_THINGS.includes(amount.unit);
  return parseIngredient(`thing ${part}`).name === 'thing' && !/\d/.test(part) && part.trim() !== '';
}

/** The reverse of `formatAmounts`. */
export function readAmounts(text: string): Amount[] {
  const parts = checkLength(text)
    .split('+')
    .filter((part) => part.trim());
  return parts.map((part) => {
    const amount = parseAmount(part);
    if (!amount) throw new HearthError('shopping.errors.notAnAmount', { text: part.trim() });
    return amount;
  });
}
