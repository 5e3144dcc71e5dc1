import { emptyRecipe } from '#shared/recipes.ts';
import { lineFromParts, readIngredients, stepsOf, underHeading, type Entry } from './lines.ts';
import { nutritionOf } from './nutrition.ts';
import type { Beside, Found } from './reading.ts';
import { fieldsOf, listOf, minutesOf, servingsOf, tagsOf, textOf, type Fields } from './values.ts';

function entryFrom({ amount, unit, food, note, is_header, no_amount }: Fields): Entry {
  if (is_header) return { heading: textOf(note) || textOf(food) };
  const quantity = no_amount ? 0 : Number(textOf(amount).replace(',', '.')) || 0;
  return lineFromParts(quantity, textOf(unit), textOf(food), textOf(note));
}

/** Tandoor keeps ingredients under the step that uses them. */
export function readTandoor(recipe: Fields, beside: Beside): Found | null {
  const steps = listOf(recipe.steps).map(fieldsOf);
  if (!('working_time' in recipe) && !steps.some((step) => 'instruction' in step)) return null;
  const entries = steps.flatMap(({ name, ingredients }) => [
    { heading: textOf(name) },
    ...listOf(ingredients).map(fieldsOf).map(entryFrom),
  ]);
  return {
    draft: {
      ...emptyRecipe(),
      title: textOf(recipe.name),
      description: textOf(recipe.description),
      servings: servingsOf(recipe.servings),
      prepMinutes: minutesOf(recipe.working_time),
      cookMinutes: minutesOf(recipe.waiting_time),
      ingredients: readIngredients(entries),
      steps: steps.flatMap(({ name, instruction }) =>
        underHeading(textOf(name), stepsOf(textOf(instruction))),
      ),
      tags: tagsOf(listOf(recipe.keywords).map(textOf)),
      source: textOf(recipe.source_url) || null,
      ...nutritionOf(recipe.nutrition),
    },
    pictures: beside(/^image\.\w+$/),
  };
}
