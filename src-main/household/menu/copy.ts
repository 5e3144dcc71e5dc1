import type { Store } from '#main/storage/index.ts';
import { addDays } from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import { SLOTS } from '#shared/menu.ts';
import { t } from '#shared/text.ts';
import { eatersOf } from './eaters.ts';
import { emptyPlaces, type Filled } from './fill.ts';
import { planMeal } from './meals.ts';
import { mealsIn } from './rows.ts';
import { daysOf, weekFrom } from './when.ts';

/**
 * Repeats the seven days that start on `from` in the seven that start on `to`, with their eaters and servings.
 * Slots that are taken and days that are over stay as they are, and nothing goes on the shopping list.
 */
export function copyWeek(store: Store, from: string, to: string): Filled {
  const meals = mealsIn(store, weekFrom(from));
  if (meals.length === 0) throw new HearthError('menu.errors.nothingToCopy');
  const days = daysOf(weekFrom(from));
  const empty = emptyPlaces(store, weekFrom(to), SLOTS);
  const copies = meals
    .map((meal) => ({ ...meal, date: addDays(to, days.indexOf(meal.date)) }))
    .filter((meal) => empty.some(({ date, slot }) => date === meal.date && slot === meal.slot));
  if (copies.length === 0) throw new HearthError('menu.errors.nothingEmpty');

  const ids = store.transaction(() =>
    copies.map(({ date, slot, recipeId, title, servings, absent }) => {
      const eaters = eatersOf(store, absent).map(({ id }) => id);
      return planMeal(store, {
        date,
        slot,
        dish: recipeId ?? title,
        servings,
        ...(eaters.length > 0 && { eaters }),
      });
    }),
  );
  const count = meals.length - ids.length;
  return { ids, note: count > 0 ? t('menu.copy.skipped', { count }) : null };
}
