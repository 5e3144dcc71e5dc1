import type { Store } from '#main/storage/index.ts';
import { HearthError } from '#shared/errors.ts';
import { nameKey } from '#shared/ingredients/index.ts';
import type { TaughtFood } from '#shared/safety.ts';

export function listTaught(store: Store): (TaughtFood & { id: number })[] {
  return store
    .all<{ id: number } & Record<keyof TaughtFood, string>>(
      'SELECT * FROM recipes_taught_foods ORDER BY fold(name)',
    )
    .map((row) => ({
      ...row,
      holds: JSON.parse(row.holds) as string[],
      lacks: JSON.parse(row.lacks) as string[],
    }));
}

/** Adds to what was taught of that food before. Where the two differ, this is right. */
export function teachFood(store: Store, { name, holds, lacks }: TaughtFood): void {
  if (!name.trim()) throw new HearthError('members.errors.noFood');
  const before = listTaught(store).find((food) => nameKey(food.name) === nameKey(name));
  const held = new Set([...(before?.holds.filter((each) => !lacks.includes(each)) ?? []), ...holds]);
  const lacked = new Set([...(before?.lacks ?? []), ...lacks]).difference(held);
  const lists = [JSON.stringify([...held]), JSON.stringify([...lacked])];
  if (before)
    store.run('UPDATE recipes_taught_foods SET (holds, lacks) = (?, ?) WHERE id = ?', ...lists, before.id);
  else
    store.run(
      'INSERT INTO recipes_taught_foods (name, holds, lacks) VALUES (?, ?, ?)',
      name.trim(),
      ...lists,
    );
}

export function forgetFood(store: Store, id: number): void {
  store.run('DELETE FROM recipes_taught_foods WHERE id = ?', id);
}
