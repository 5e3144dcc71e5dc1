import type { Store } from '#main/storage/index.ts';
import { type Dish, type Finding, judgeFor, safetyOf } from '#shared/food/index.ts';
import { isCareful, type Member } from '#shared/members.ts';
import type { Safety } from '#shared/safety.ts';
import { listMembers } from '../members/index.ts';
import { readTheUnread } from './findings.ts';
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

/** The same for stored recipes, by id, from what was read when they were saved. */
export function checkRecipes(store: Store, ids: number[]): Map<number, Safety[]> {
  const members = listMembers(store).filter(isCareful);
  if (members.length === 0) return new Map();
  readTheUnread(store, ids);
  const judge = judgeFor(members, listTaught(store));
  const rows = store.all<{ id: number; findings: string; stems: string }>(
    'SELECT recipe_id AS id, findings, stems FROM diet_checks WHERE recipe_id IN (SELECT value FROM json_each(?))',
    JSON.stringify(ids),
  );
  return new Map(
    rows.map(({ id, findings, stems }) => [
      id,
      judge(JSON.parse(findings) as Finding[], (words) => stems.includes(words)),
    ]),
  );
}
