import type { Store } from '#main/storage/index.ts';
import { exactFood, nameInShop } from '#shared/food/index.ts';
import { type Ingredient, nameKey } from '#shared/ingredients/index.ts';
import type { PantryItem, StockState } from '#shared/pantry.ts';
import { AISLES } from '#shared/shopping.ts';
import { language } from '#shared/text.ts';
import { matching } from '../names.ts';
import { aisleFinder, ensureListed } from '../shopping/index.ts';
import { noteState } from './notes.ts';
import { stockOn } from './stock.ts';

/** By aisle, then by name. */
export function pantryItems(store: Store): PantryItem[] {
  const aisleOf = aisleFinder(store);
  const { compare } = new Intl.Collator(language());
  return stockOn(store, store.today())
    .map((thing) => ({ ...thing, aisle: aisleOf(thing.name) }))
    .sort((a, b) => AISLES.indexOf(a.aisle) - AISLES.indexOf(b.aisle) || compare(a.name, b.name));
}

/** The things with those words in their name, and those that are the same food by another name. */
export function itemsCalled(store: Store, said: string): PantryItem[] {
  const items = pantryItems(store);
  const named = matching(items, ({ name }) => name, said);
  const id = exactFood(said)?.id;
  return items.filter(
    (item) => named.includes(item) || (id !== undefined && exactFood(item.name)?.id === id),
  );
}

/**
 * Gives the things' names. What is out also goes on the list, unless it is there already. What runs low keeps its
 * use-by date when none is given.
 */
export function setStock(
  store: Store,
  things: Ingredient[],
  state: StockState,
  useBy?: string | null,
): string[] {
  const names = new Map(things.map(nameInShop).map((name) => [nameKey(name), name]));
  const left = stockOn(store, store.today()).filter((thing) => thing.state !== 'gone');
  const kept = new Map(state === 'low' ? left.map((thing) => [nameKey(thing.name), thing.useBy]) : []);
  store.transaction(() => {
    for (const [key, name] of names)
      noteState(store, name, state, useBy === undefined ? kept.get(key) : useBy);
    if (state === 'out') ensureListed(store, things);
  });
  return [...names.values()];
}
