import { MAX_NUTRIENT_CHARACTERS, type Nutrient, NUTRIENTS } from '#shared/nutrition.ts';
import type { RecipeDraft } from '#shared/recipes.ts';
import { withoutMarkup } from './markup.ts';
import { fieldsOf, listOf, oneLine, textOf } from './values.ts';

/** Mealie and Tandoor keep bare numbers. What is not here is in grams. */
const UNITS: Partial<Record<Nutrient, string>> = {
  servingSize: '',
  calories: 'kcal',
  sodiumContent: 'mg',
  cholesterolContent: 'mg',
};

/** Equal for schema.org's `fatContent`, Mealie's `fat_content` and Tandoor's `fats`. */
function keyOf(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('_', '')
    .replace(/(?:content|s)$/, '');
}

export function nutritionOf(value: unknown): Pick<RecipeDraft, 'nutrition'> {
  const given = new Map(
    Object.entries(fieldsOf(listOf(value)[0])).map(([name, each]) => [keyOf(name), each]),
  );
  const found = NUTRIENTS.flatMap((nutrient) => {
    const text = oneLine(withoutMarkup(textOf(given.get(keyOf(nutrient))))).slice(0, MAX_NUTRIENT_CHARACTERS);
    const written = /^\d+(?:\.\d+)?$/.test(text) ? `${Number(text)} ${UNITS[nutrient] ?? 'g'}`.trim() : text;
    return /\d/.test(written) ? [[nutrient, written] as const] : [];
  });
  // Some apps write a zero for each figure that nobody filled in.
  return found.some(([, text]) => /[1-9]/.test(text)) ? { nutrition: Object.fromEntries(found) } : {};
}
