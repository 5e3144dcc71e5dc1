import type { Store } from '#main/storage/index.ts';
import type { Today } from '#shared/dates/index.ts';
import { findMeal, mealsCalled } from './find.ts';
import { editMeal } from './meals.ts';
import { getMeal, type MealRow } from './rows.ts';
import { readSlots } from './when.ts';

/** Has two meals change places, and gives them as they are then. */
export function swapMeals(store: Store, first: string, second: string, today: Today): MealRow[] {
  // In "Saturday's and Sunday's dinners" the meal is said once, for both.
  const [slot = ''] = readSlots(`${first} ${second}`).slots;
  function mealOf(said: string): MealRow {
    const isWhole = readSlots(said).slots.length > 0 || mealsCalled(store, said, today).length > 0;
    return findMeal(store, isWhole ? said.trim() : `${said} ${slot}`.trim(), today);
  }
  const [one, other] = [mealOf(first), mealOf(second)];
  store.transaction(() => {
    editMeal(store, one.id, { date: other.date, slot: other.slot });
    editMeal(store, other.id, { date: one.date, slot: one.slot });
  });
  return [one, other].map(({ id }) => getMeal(store, id)).sort((a, b) => a.date.localeCompare(b.date));
}
