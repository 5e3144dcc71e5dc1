import type { Store } from '#main/storage/index.ts';
import type { Period } from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import { type Meal, SLOTS } from '#shared/menu.ts';

/** A meal as it is stored: `servings` is null while it follows those who eat. */
export interface MealRow extends Pick<Meal, 'id' | 'date' | 'slot' | 'title' | 'recipeId' | 'servings'> {
  /** Stands for what it last put on the shopping list. Null when it is not on the list. */
  digest: string | null;
  /** The members who miss it. */
  absent: number[];
  /** With no servings of its own it has its recipe's, whoever eats. */
  servesRecipe: boolean;
}

type Stored = Omit<MealRow, 'absent' | 'servesRecipe'> & { absent: string; servesRecipe: number };

const SELECT = `SELECT menu_meals.id, date, slot, title, recipe_id AS recipeId, servings, digest, serves_recipe AS servesRecipe,
    (SELECT json_group_array(member_id) FROM menu_absences WHERE menu_absences.meal_id = menu_meals.id) AS absent
  FROM menu_meals LEFT JOIN menu_listings ON meal_id = menu_meals.id`;

/** By day, then by slot. */
export function mealsIn(store: Store, { from, to }: Period): MealRow[] {
  return store
    .all<Stored>(`${SELECT} WHERE date >= ? AND date < ? ORDER BY menu_meals.id`, from, to)
    .map(parsed)
    .sort((a, b) => a.date.localeCompare(b.date) || SLOTS.indexOf(a.slot) - SLOTS.indexOf(b.slot));
}

export function mealsFrom(store: Store, from: string): MealRow[] {
  return mealsIn(store, { from, to: '9999-12-31' });
}

export function getMeal(store: Store, id: number): MealRow {
  const meal = store.get<Stored>(`${SELECT} WHERE menu_meals.id = ?`, id);
  if (!meal) throw new HearthError('menu.errors.gone');
  return parsed(meal);
}

function parsed(row: Stored): MealRow {
  return { ...row, absent: JSON.parse(row.absent) as number[], servesRecipe: row.servesRecipe === 1 };
}
