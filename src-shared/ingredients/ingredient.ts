import {
  convertAmount,
  type Exact,
  formatAmount,
  scaleAmount,
  toNumber,
  type Unit,
  type UnitSystem,
} from '../units/index.ts';
import type { Ingredient } from './parse.ts';
import { scaledNote } from './second-amount.ts';

/** An ingredient as the command line and other programs see it, with ordinary numbers. */
export interface PlainIngredient {
  text: string;
  quantity: number | null;
  quantityMax: number | null;
  unit: Unit | null;
  name: string;
  note: string | null;
}

export function plainIngredient({ text, amount, name, note }: Ingredient): PlainIngredient {
  return {
    text,
    quantity: amount && toNumber(amount.quantity),
    quantityMax: amount?.quantityMax ? toNumber(amount.quantityMax) : null,
    unit: amount?.unit ?? null,
    name,
    note: [amount?.each && formatAmount(amount.each), note].filter(Boolean).join(', ') || null,
  };
}

/** `text` stays the original line. */
export function scaleIngredient(ingredient: Ingredient, factor: Exact | number): Ingredient {
  const amount = ingredient.amount && scaleAmount(ingredient.amount, factor);
  return { ...ingredient, amount, note: scaledNote(ingredient, factor) };
}

export function convertIngredient(ingredient: Ingredient, system: UnitSystem): Ingredient {
  return { ...ingredient, amount: ingredient.amount && convertAmount(ingredient.amount, system) };
}

/** "1 ½ cups flour, sifted". */
export function formatIngredient({ amount, name, note }: Omit<Ingredient, 'text'>): string {
  const thing = amount ? `${formatAmount(amount)} ${name}` : name;
  return note ? `${thing}, ${note}` : thing;
}
