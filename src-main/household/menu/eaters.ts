import type { Store } from '#main/storage/index.ts';
import { HearthError } from '#shared/errors.ts';
import { asBinding, type Member } from '#shared/members.ts';
import type { Meal } from '#shared/menu.ts';
import type { Recipe } from '#shared/recipes.ts';
import { listMembers } from '../members/index.ts';
import { checkDish } from '../recipes/index.ts';
import type { MealRow } from './rows.ts';

type Seating = Pick<Meal, 'eaters' | 'ownDishes' | 'servings' | 'safety'>;

export function eatersOf(store: Store, absent: number[]): Member[] {
  return listMembers(store).filter(({ id }) => !absent.includes(id));
}

/** Who eats a recipe or a dish in free text, how much of it that takes, and how it stands with them. */
export function seatingOf(
  store: Store,
  dish: Recipe | string,
  { absent, servings, servesRecipe }: Pick<MealRow, 'absent' | 'servings' | 'servesRecipe'>,
): Seating {
  const eaters = eatersOf(store, absent);
  const choosy = eaters
    .filter(({ ownDish, diet }) => ownDish && diet)
    .map((member) => ({ ...member, allergies: [] }));
  const apart =
    choosy.length > 0 ? checkDish(store, dish, choosy).filter(({ status }) => status === 'clash') : [];
  const sharing = servesRecipe ? 0 : eaters.length - apart.length;
  return {
    eaters: eaters.map(({ id }) => id),
    ownDishes: apart.map(({ member }) => member.name),
    servings: servings ?? (typeof dish === 'string' ? null : sharing > 0 ? sharing : dish.servings),
    safety: checkDish(store, dish, asBinding(eaters)),
  };
}

/** The members who are not among these eaters. */
export function absentFrom(store: Store, eaters: number[]): number[] {
  const members = listMembers(store).map(({ id }) => id);
  if (eaters.some((id) => !members.includes(id))) throw new HearthError('members.errors.gone');
  if (members.length > 0 && eaters.length === 0) throw new HearthError('menu.errors.noEaters');
  return members.filter((id) => !eaters.includes(id));
}

export function setAbsent(store: Store, mealId: number, absent: number[]): void {
  const given = { mealId, absent: JSON.stringify(absent) };
  store.run(
    'DELETE FROM menu_absences WHERE meal_id = @mealId AND member_id NOT IN (SELECT value FROM json_each(@absent))',
    given,
  );
  store.run(
    'INSERT OR IGNORE INTO menu_absences (meal_id, member_id) SELECT @mealId, value FROM json_each(@absent)',
    given,
  );
}
