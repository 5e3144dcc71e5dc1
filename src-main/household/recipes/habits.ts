import type { Store } from '#main/storage/index.ts';
import { getRecipe } from './recipes.ts';

export function setFavourite(store: Store, id: number, favourite: boolean): void {
  getRecipe(store, id);
  if (favourite) store.run('INSERT OR IGNORE INTO recipes_favourites (recipe_id) VALUES (?)', id);
  else store.run('DELETE FROM recipes_favourites WHERE recipe_id = ?', id);
}

export function markCooked(store: Store, id: number): void {
  getRecipe(store, id);
  store.run(
    'INSERT INTO recipes_cooked (recipe_id, date) VALUES (?, ?) ON CONFLICT (recipe_id) DO UPDATE SET date = excluded.date',
    id,
    store.today(),
  );
}
