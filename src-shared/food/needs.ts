import type { Ingredient } from '../ingredients/index.ts';
import type { Food } from './food.ts';
import { inForm } from './foods.ts';
import { exactFood, foodOf } from './identify.ts';
import { foodsOfLine, scan } from './scan.ts';
import { WORDS } from './words/index.ts';

type Line = Pick<Ingredient, 'name' | 'amount'> & Partial<Pick<Ingredient, 'note'>>;

/** "Tinned tomatoes" for a tin of tomatoes, in the line's own language, so that they are not taken for fresh ones. */
export function nameInShop({ name, amount, note }: Line): string {
  const inTin = amount?.unit === 'tin' || amount?.unit === 'can';
  const form = inTin ? 'tinned' : note ? formSaidBy(note) : undefined;
  const food = form && foodOf({ name, amount: null });
  if (!food || food.kind === 'goods' || food.id.startsWith(`${form}-`) || inForm(food, form) === food)
    return name;
  const language = scan(name, 'line')[0]?.language ?? 'en';
  return WORDS[language].forms[form].name.replace('*', () => name);
}

/** The foods that would do for a name: one, or both of "salt and pepper". None when Hearth is not sure. */
export function foodsNeeded(name: string): Food[] {
  const exact = exactFood({ name, amount: null });
  if (exact) return [exact];
  const [read] = scan(name, 'line');
  if (!read || read.phrases.some(({ known, form, freeFrom }) => !known || (form ?? freeFrom))) return [];
  const foods = foodsOfLine(read);
  return new Set(foods.map(({ clause }) => clause)).size === foods.length
    ? foods.map(({ food }) => food)
    : [];
}

/** Water and ice. */
export function isNeverBought(name: string): boolean {
  const foods = foodsNeeded(name);
  return foods.length > 0 && foods.every(({ bought }) => bought.by === 'never');
}

/** A note gives a form only when it starts with it and offers no choice, as "fresh or frozen" does. */
function formSaidBy(note: string): 'tinned' | 'frozen' | undefined {
  const [first, second] = scan(note.split(',', 1).join(''), 'line')[0]?.phrases ?? [];
  return second || first?.form === 'dried' ? undefined : first?.form;
}
