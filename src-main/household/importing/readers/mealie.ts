import { emptyRecipe } from '#shared/recipes.ts';
import { lineFromParts, readIngredients, underHeading, type Entry } from './lines.ts';
import { nutritionOf } from './nutrition.ts';
import type { Beside, Found } from './reading.ts';
import {
  fieldsOf,
  isFields,
  listOf,
  minutesOf,
  paragraphs,
  servingsOf,
  tagsOf,
  textOf,
  type Fields,
} from './values.ts';

/** Mealie's exports write `recipe_yield`, and its API `recipeYield`. */
function inSnakeCase(value: unknown): Fields {
  return Object.fromEntries(
    Object.entries(fieldsOf(value)).map(([key, each]) => [key.replace(/[A-Z]+/g, '_$&').toLowerCase(), each]),
  );
}

function lineOf(ingredient: Fields): string {
  const quantity = Number(ingredient.quantity) || 0;
  const named = (thing: unknown): string =>
    (quantity > 1 && textOf(inSnakeCase(thing).plural_name)) || textOf(thing);
  const [unit, food] = [named(ingredient.unit), named(ingredient.food ?? ingredient.referenced_recipe)];
  const note = textOf(ingredient.note);
  // A line that was never parsed is all in its note, beside a quantity of 1 that means nothing.
  if (!unit && !food && (quantity === 1 || quantity === 0))
    return note || textOf(ingredient.original_text) || textOf(ingredient.display);
  return lineFromParts(quantity, unit, food, note);
}

function entriesOf(value: unknown): Entry[] {
  if (!isFields(value)) return [textOf(value)];
  const heading = textOf(value.title);
  return [...(heading ? [{ heading }] : []), lineOf(inSnakeCase(value))];
}

function titledTexts(value: unknown): string[] {
  return listOf(value).flatMap((each) =>
    underHeading(textOf(fieldsOf(each).title), [textOf(fieldsOf(each).text ?? each)].filter(Boolean)),
  );
}

export function readMealie(json: Fields, beside: Beside): Found | null {
  const recipe = inSnakeCase(json);
  if (!('slug' in recipe && 'recipe_ingredient' in recipe) || '@type' in recipe) return null;
  return {
    draft: {
      ...emptyRecipe(),
      title: textOf(recipe.name),
      description: textOf(recipe.description),
      servings:
        servingsOf(recipe.recipe_servings) ??
        servingsOf(`${Number(recipe.recipe_yield_quantity) || ''} ${textOf(recipe.recipe_yield)}`),
      prepMinutes: minutesOf(recipe.prep_time),
      cookMinutes: minutesOf(recipe.perform_time) ?? minutesOf(recipe.cook_time),
      totalMinutes: minutesOf(recipe.total_time),
      ingredients: readIngredients(listOf(recipe.recipe_ingredient).flatMap(entriesOf)),
      steps: titledTexts(recipe.recipe_instructions),
      notes: paragraphs(...titledTexts(recipe.notes)),
      tags: tagsOf(listOf([recipe.recipe_category, recipe.tags]).map(textOf)),
      source: textOf(recipe.org_url) || null,
      ...nutritionOf(recipe.nutrition),
    },
    pictures: beside(/^(images\/)?original\.\w+$/).slice(0, 1),
  };
}
