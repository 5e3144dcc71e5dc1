import type { Store } from '#main/storage/index.ts';
import { HearthError } from '#shared/errors.ts';
import { aisleOf } from '#shared/food/index.ts';
import { type Ingredient, nameKey } from '#shared/ingredients/index.ts';
import { type Aisle, AISLES, type ShoppingItem } from '#shared/shopping.ts';
import { language } from '#shared/text.ts';
import type { Amount } from '#shared/units/index.ts';
import {
  dropEntries,
  entriesOfList,
  entriesWithIds,
  type Entry,
  insertEntry,
  totalOf,
  updateEntries,
} from './entries.ts';
import { getList } from './lists.ts';
import { checkLength, checkName } from './names.ts';
import { allProducts, setAisle, setStaple } from './products.ts';

export interface ItemChanges {
  name?: string;
  amounts?: Amount[];
  note?: string;
  aisle?: Aisle;
  staple?: boolean;
  listId?: number;
}

/** By aisle, then by name. A list that is gone is empty. */
export function listItems(store: Store, listId: number): ShoppingItem[] {
  const products = allProducts(store);
  const groups = Map.groupBy(entriesOfList(store, listId), ({ name, state }) => `${state} ${nameKey(name)}`);
  const items = [...groups.values()].map((entries): ShoppingItem => {
    const name = nameOf(entries);
    const amounts = totalOf(entries);
    const product = products.get(nameKey(name));
    return {
      ids: entries.map(({ id }) => id),
      name,
      amounts,
      note: noteOf(entries),
      aisle: product?.aisle ?? aisleOf(name, amounts[0]?.unit ?? null),
      done: entries.some(({ state }) => state === 'ticked'),
      staple: Boolean(product?.staple),
      sources: [...Map.groupBy(entries, ({ source }) => source).values()].flatMap((shares) => {
        const label = shares[0]?.sourceLabel;
        return label ? { label, amounts: totalOf(shares) } : [];
      }),
    };
  });
  const { compare } = new Intl.Collator(language());
  return items.sort((a, b) => AISLES.indexOf(a.aisle) - AISLES.indexOf(b.aisle) || compare(a.name, b.name));
}

/** Gives the ids of the new entries. */
export function addItems(store: Store, listId: number, ingredients: Ingredient[]): number[] {
  getList(store, listId);
  return store.transaction(() =>
    ingredients.map(({ name, amount, note }) => insertEntry(store, { listId, name, amount, note })),
  );
}

export function tickItems(store: Store, ids: number[], done: boolean): void {
  updateEntries(store, ids, 'state', done ? 'ticked' : 'needed');
}

/**
 * Gives the ids that the item has afterwards. With another amount, or as another thing, it is the user's own
 * and no longer follows its meals.
 */
export function editItem(store: Store, ids: number[], changes: ItemChanges): number[] {
  const entries = entriesWithIds(store, ids);
  const [first] = entries;
  if (!first) throw new HearthError('shopping.errors.itemGone');
  const name = checkName(changes.name ?? nameOf(entries));
  const note = checkLength(changes.note ?? '') || null;
  const listId = getList(store, changes.listId ?? first.listId).id;

  return store.transaction(() => {
    if (changes.aisle !== undefined) setAisle(store, name, changes.aisle);
    if (changes.staple !== undefined) setStaple(store, name, changes.staple);
    if (changes.note !== undefined) updateEntries(store, ids, 'note', note);
    if (changes.listId !== undefined) updateEntries(store, ids, 'list_id', listId);
    if (!changes.amounts && nameKey(name) === nameKey(first.name)) {
      if (changes.name !== undefined) updateEntries(store, ids, 'name', name);
      return ids;
    }
    const amounts = changes.amounts ?? totalOf(entries);
    const kept = { listId, name, note: noteOf(entriesWithIds(store, ids)), state: first.state };
    dropEntries(store, ids);
    return (amounts.length > 0 ? amounts : [null]).map((amount) => insertEntry(store, { ...kept, amount }));
  });
}

/** The longest spelling, which is the plural if there is one. */
function nameOf(entries: Entry[]): string {
  return entries.reduce((best, { name }) => (name.length > best.length ? name : best), '');
}

function noteOf(entries: Entry[]): string | null {
  return [...new Set(entries.flatMap(({ note }) => note ?? []))].join('; ') || null;
}
