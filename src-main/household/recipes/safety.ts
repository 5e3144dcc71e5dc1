import type { Store } from '#main/storage/index.ts';
import { type Dish, safetyOf } from '#shared/food/index.ts';
import type { Member } from '#shared/members.ts';
import type { Safety } from '#shared/safety.ts';
import { listMembers } from '../members/index.ts';
import { listTaught } from './taught.ts';

/** How a recipe, or a meal in free text, stands with each of these members who has an allergy or a diet. */
export function checkDish(
  store: Store,
  dish: Dish | string,
  members: Member[] = listMembers(store),
): Safety[] {
  const whole = typeof dish === 'string' ? { title: dish, ingredients: [], steps: [] } : dish;
  return safetyOf(whole, members, listTaught(store));
}
