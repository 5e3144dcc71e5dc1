import type { Store } from '#main/storage/index.ts';
import { HearthError } from '#shared/errors.ts';
import { fold } from '#shared/fold.ts';
import { MAX_DISH_CHARACTERS, MAX_SERVINGS, type Meal, type Place } from '#shared/menu.ts';
import { describeSafety } from '#shared/safety.ts';
import { getRecipe } from '../recipes/index.ts';
import { absentFrom, seatingOf, setAbsent } from './eaters.ts';
import { putOnList, takeOffList } from './listing.ts';
import { getMeal, type MealRow } from './rows.ts';

export interface MealDraft extends Place {
  /** A recipe's id, or free text. */
  dish: number | string;
  /** Null follows those who eat. */
  servings?: number | null;
  /** Members' ids. A new meal is for everyone. */
  eaters?: number[];
  listed?: boolean;
}

type Dish = Pick<MealRow, 'title' | 'recipeId'>;

/** Gives the meal's id. A dish that is already in that place is changed, not added again. */
export function planMeal(store: Store, { date, slot, dish, ...rest }: MealDraft): number {
  const planned = { date, slot, ...dishOf(store, dish) };
  return store.transaction(() => {
    const id =
      store.get<{ id: number }>(
        `SELECT id FROM menu_meals
         WHERE date = @date AND slot = @slot AND recipe_id IS @recipeId AND fold(title) = @folded`,
        { ...planned, folded: fold(planned.title) },
      )?.id ??
      store.run(
        'INSERT INTO menu_meals (date, slot, title, recipe_id) VALUES (@date, @slot, @title, @recipeId)',
        planned,
      ).id;
    editMeal(store, id, rest);
    return id;
  });
}

/** What is left out stays as it is. If the meal is on the shopping list, the list follows. */
export function editMeal(store: Store, id: number, changes: Partial<MealDraft>): void {
  const before = getMeal(store, id);
  const { date = before.date, slot = before.slot, servings = before.servings, dish } = changes;
  if (servings !== null && !(servings > 0 && servings <= MAX_SERVINGS)) {
    throw new HearthError('menu.errors.servings', { limit: MAX_SERVINGS });
  }
  const absent = changes.eaters ? absentFrom(store, changes.eaters) : before.absent;
  const meal = { ...before, date, slot, servings, absent, ...(dish !== undefined && dishOf(store, dish)) };
  meal.servesRecipe &&= meal.recipeId === before.recipeId && changes.servings !== null && absent.length === 0;
  store.transaction(() => {
    const [columns, values] = [
      '(date, slot, title, recipe_id, servings, serves_recipe)',
      '(@date, @slot, @title, @recipeId, @servings, @servesRecipe)',
    ];
    store.run(`UPDATE menu_meals SET ${columns} = ${values} WHERE id = @id AND ${columns} IS NOT ${values}`, {
      ...meal,
      servesRecipe: Number(meal.servesRecipe),
    });
    setAbsent(store, id, absent);
    if (meal.recipeId !== null && (changes.listed ?? before.digest !== null)) putOnList(store, meal);
    else takeOffList(store, meal);
  });
}

export function removeMeal(store: Store, id: number): void {
  const meal = getMeal(store, id);
  store.deleted.keep('meal', meal.title, () => {
    takeOffList(store, meal);
    store.run('DELETE FROM menu_meals WHERE id = ?', id);
  });
}

/** Free text has no ingredients, so at least one of the meals must be a recipe. */
export function shopFor(store: Store, meals: MealRow[]): void {
  const cooked = meals.filter(({ recipeId }) => recipeId !== null);
  if (cooked.length === 0) throw new HearthError('menu.errors.nothingToShop');
  store.transaction(() => cooked.forEach((meal) => putOnList(store, meal, { again: true })));
}

/** Meals as they are shown: with their recipe's photo, and checked against those who eat as they are now. */
export function describeMeals(store: Store, rows: MealRow[]): Meal[] {
  return rows.map((row) => {
    const { id, date, slot, title, recipeId, digest } = row;
    const recipe = recipeId === null ? undefined : getRecipe(store, recipeId);
    const seating = seatingOf(store, recipe ?? title, row);
    return {
      id,
      date,
      slot,
      title,
      recipeId,
      ...seating,
      photo: recipe?.photos[0] ?? null,
      listed: digest !== null && recipe !== undefined,
      warnings: seating.safety.filter(({ status }) => status === 'clash').flatMap(describeSafety),
    };
  });
}

function dishOf(store: Store, dish: MealDraft['dish']): Dish {
  if (typeof dish === 'number') return { recipeId: dish, title: getRecipe(store, dish).title };
  const title = dish.replace(/\s+/g, ' ').trim();
  if (!title) throw new HearthError('menu.errors.noDish');
  if (title.length > MAX_DISH_CHARACTERS) {
    throw new HearthError('menu.errors.longDish', { limit: MAX_DISH_CHARACTERS });
  }
  return { recipeId: null, title };
}
