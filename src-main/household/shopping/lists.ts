import type { Store } from '#main/storage/index.ts';
import { HearthError } from '#shared/errors.ts';
import { fold } from '#shared/fold.ts';
import { type Aisle, AISLES } from '#shared/shopping.ts';
import { checkName } from '#shared/shopping-lines.ts';
import { t } from '#shared/text.ts';

export interface List {
  id: number;
  name: string;
}

export function allLists(store: Store): List[] {
  return store.all<List>(
    'SELECT id, coalesce(name, ?) AS name FROM shopping_lists ORDER BY id',
    t('shopping.firstList'),
  );
}

/** Without an id, the first list. */
export function getList(store: Store, id?: number): List {
  const list = allLists(store).find((candidate) => id === undefined || candidate.id === id);
  if (!list) throw new HearthError('shopping.errors.listGone');
  return list;
}

export function createList(store: Store, name: string): number {
  return store.run('INSERT INTO shopping_lists (name) VALUES (?)', freeName(store, name)).id;
}

export function renameList(store: Store, id: number, name: string): void {
  store.run(
    'UPDATE shopping_lists SET name = ? WHERE id = ?',
    freeName(store, name, id),
    getList(store, id).id,
  );
}

export function deleteList(store: Store, id: number): void {
  const { name } = getList(store, id);
  if (allLists(store).length === 1) throw new HearthError('shopping.errors.lastList');
  store.deleted.keep('list', name, () => store.run('DELETE FROM shopping_lists WHERE id = ?', id));
}

export function aisleOrder(store: Store, id: number): Aisle[] {
  const stored = store.get<{ aisles: string | null }>(
    'SELECT aisles FROM shopping_lists WHERE id = ?',
    id,
  )?.aisles;
  return [...new Set([...(JSON.parse(stored ?? '[]') as Aisle[]), ...AISLES])];
}

export function orderAisles(store: Store, id: number, aisles: Aisle[]): void {
  store.run(
    'UPDATE shopping_lists SET aisles = ? WHERE id = ?',
    JSON.stringify(aisles),
    getList(store, id).id,
  );
}

function freeName(store: Store, name: string, ownId?: number): string {
  const taken = allLists(store).find((list) => list.id !== ownId && fold(list.name) === fold(name));
  if (taken) throw new HearthError('shopping.errors.listExists', { name: taken.name });
  return checkName(name);
}
