import { createHash } from 'node:crypto';
import type { Store } from '#main/storage/index.ts';
import { type Ingredient, nameKey } from '#shared/ingredients/index.ts';
import { ingredientsFor } from '#shared/recipes.ts';
import { formatItem, type Need } from '#shared/shopping.ts';
import type { Amount } from '#shared/units/index.ts';
import { noteState } from '../pantry/notes.ts';
import { getRecipe } from '../recipes/index.ts';
import {
  amountsToBuy,
  checkName,
  dropEntries,
  dropSource,
  entriesOfSource,
  replaceSource,
  wantedFor,
} from '../shopping/index.ts';
import { seatingOf } from './eaters.ts';
import { type MealRow, mealsFrom } from './rows.ts';

/** A recipe to shop for. With an `id` it is that meal. */
interface Cooking {
  id?: number;
  date?: string;
  recipeId: number;
  servings: number | null;
}

/** What the user says that the pantry has wrong. */
interface Corrections {
  have: string[];
  need: string[];
}

export const mealSource = (id: number): string => `meal:${id}`;
export const recipeSource = (id: number): string => `recipe:${id}`;

/** Makes the list hold what the meal needs now. When it does so already, nothing is written. */
export function putOnList(store: Store, meal: MealRow, { again = false } = {}): void {
  const source = {
    id: mealSource(meal.id),
    label: meal.title,
    date: meal.date,
  };
  const ingredients = ingredientsOf(store, meal);
  const digest = createHash('sha256')
    .update(JSON.stringify([source, ingredients]))
    .digest('base64');
  // The pantry changes and lists are deleted behind a meal's back, and only asking again makes up for that.
  if (digest === meal.digest && !(again && isOutOfStep(store, meal, ingredients))) return;
  store.transaction(() => {
    replaceSource(store, source, ingredients);
    store.run(
      `INSERT INTO menu_listings (meal_id, digest) VALUES (?, ?)
       ON CONFLICT (meal_id) DO UPDATE SET digest = excluded.digest, revision = revision + 1`,
      meal.id,
      digest,
    );
  });
}

export function takeOffList(store: Store, meal: MealRow): void {
  dropSource(store, mealSource(meal.id));
  store.run('DELETE FROM menu_listings WHERE meal_id = ?', meal.id);
}

/** Shops afresh for a recipe that is not on the menu, and gives the names of what was left off as at home. */
export function shopForRecipe(store: Store, recipeId: number, servings: number | null): string[] {
  const recipe = getRecipe(store, recipeId);
  const source = { id: recipeSource(recipeId), label: recipe.title };
  return store.transaction(() => {
    dropSource(store, source.id);
    return replaceSource(store, source, ingredientsFor(recipe, servings));
  });
}

/** Tells the pantry first. What the user has stays off the list, even if it would not keep until the meal. */
export function shopCorrected(
  store: Store,
  { have, need }: Corrections,
  sources: string[],
  shop: () => void,
): void {
  for (const name of have) noteState(store, checkName(name), 'have');
  for (const name of need) noteState(store, checkName(name), 'low');
  shop();
  const keys = new Set(have.map(nameKey));
  const unwanted = sources
    .flatMap((source) => entriesOfSource(store, source))
    .filter(({ name, state }) => state === 'needed' && keys.has(nameKey(name)));
  dropEntries(
    store,
    unwanted.map(({ id }) => id),
  );
}

/** Corrects the list after recipes or members have changed. Meals that are over ask for nothing new. */
export function followChanges(store: Store): void {
  for (const meal of mealsFrom(store, store.today())) if (meal.digest !== null) putOnList(store, meal);
}

/** What shopping for these would add and leave off, merged. It writes nothing. */
export function needsOf(store: Store, cookings: Cooking[]): Need[] {
  const wanted = cookings.flatMap(({ id = 0, date, recipeId, servings }) =>
    wantedFor(store, { id: mealSource(id), date }, ingredientsFor(getRecipe(store, recipeId), servings)),
  );
  return [...Map.groupBy(wanted, ({ name }) => nameKey(name)).values()].map((alike) => {
    const toBuy = alike.filter(({ atHome }) => !atHome);
    return { ...merged(store, toBuy.length > 0 ? toBuy : alike), atHome: toBuy.length === 0 };
  });
}

/** What is still to buy for these meals, merged: "tomatoes: 3". */
export function stillToBuy(store: Store, meals: MealRow[]): string[] {
  const entries = meals
    .flatMap(({ id }) => entriesOfSource(store, mealSource(id)))
    .flatMap(({ name, amount, state }) => (state === 'needed' ? { name, amounts: [amount] } : []));
  return [...Map.groupBy(entries, ({ name }) => nameKey(name)).values()].map((alike) =>
    formatItem(merged(store, alike)),
  );
}

/** The names of what these meals need and the pantry has. */
export function leftOff(store: Store, meals: MealRow[]): string[] {
  const cookings = meals.flatMap((meal) => {
    const { recipeId } = meal;
    return recipeId === null
      ? []
      : { ...meal, recipeId, servings: seatingOf(store, getRecipe(store, recipeId), meal).servings };
  });
  return needsOf(store, cookings).flatMap(({ name, atHome }) => (atHome ? name : []));
}

function merged(store: Store, alike: { name: string; amounts: (Amount | null)[] }[]): Omit<Need, 'atHome'> {
  const name = alike[0]?.name ?? '';
  const amounts = alike.flatMap((each) => each.amounts).filter((amount) => amount !== null);
  return { name, amounts: amountsToBuy(name, amounts, store.units()) };
}

function isOutOfStep(store: Store, { id, date }: MealRow, ingredients: Ingredient[]): boolean {
  const keysOf = (things: { name: string }[]): Set<string> =>
    new Set(things.map(({ name }) => nameKey(name)));
  const wanted = wantedFor(store, { id: mealSource(id), date }, ingredients).filter(({ atHome }) => !atHome);
  const listed = entriesOfSource(store, mealSource(id)).filter(({ state }) => state === 'needed');
  return keysOf(wanted).symmetricDifference(keysOf(listed)).size > 0;
}

function ingredientsOf(store: Store, meal: MealRow): Ingredient[] {
  if (meal.recipeId === null) return [];
  const recipe = getRecipe(store, meal.recipeId);
  return ingredientsFor(recipe, seatingOf(store, recipe, meal).servings);
}
