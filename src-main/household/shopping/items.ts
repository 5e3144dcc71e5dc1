import type { Store } from '#main/storage/index.ts';
import { HearthError } from '#shared/errors.ts';
import { nameInShop } from '#shared/food/index.ts';
import { type Ingredient, nameKey } from '#shared/ingredients/index.ts';
import { formatDate } from '#shared/menu.ts';
import { type Aisle, type ShoppingItem } from '#shared/shopping.ts';
import { checkLength, checkName } from '#shared/shopping-lines.ts';
import { language, t } from '#shared/text.ts';
import { type Amount, convertAmount, mergeAmounts, type UnitSystem } from '#shared/units/index.ts';
import { forgetPurchases, notePurchases } from '../pantry/notes.ts';
import { amountsToBuy, lastsManyMeals } from './amounts.ts';
import {
  dropEntries,
  entriesOfList,
  entriesWithIds,
  type Entry,
  insertEntry,
  totalOf,
  updateEntries,
} from './entries.ts';
import { aisleOrder, allLists, getList } from './lists.ts';
import { aisleFinder, setAisle } from './products.ts';
import { missing } from './sources.ts';

export interface ItemChanges {
  name?: string;
  amounts?: Amount[];
  note?: string;
  aisle?: Aisle;
  listId?: number;
}

/** What entries of one thing add up to. */
export function summaryOf(entries: Entry[], units: UnitSystem): Omit<ShoppingItem, 'aisle' | 'sources'> {
  return {
    ids: entries.map(({ id }) => id),
    name: nameOf(entries),
    amounts: amountsOf(entries, units),
    note: noteOf(entries),
    done: entries.some(({ state }) => state === 'ticked'),
  };
}

/** In the order of the list's aisles, then by name. A list that is gone is empty. */
export function listItems(store: Store, listId: number): ShoppingItem[] {
  const aisleOf = aisleFinder(store);
  const units = store.units();
  const groups = Map.groupBy(entriesOfList(store, listId), ({ name, state }) => `${state} ${nameKey(name)}`);
  const items = [...groups.values()].map((entries): ShoppingItem => {
    const summary = summaryOf(entries, units);
    return {
      ...summary,
      aisle: aisleOf(summary.name, summary.amounts[0]?.unit),
      sources: [...Map.groupBy(entries, ({ source }) => source).values()].flatMap((shares) => {
        const label = shares[0] && labelOf(shares[0]);
        return label ? { label, amounts: totalOf(shares).map((amount) => convertAmount(amount, units)) } : [];
      }),
    };
  });
  const { compare } = new Intl.Collator(language());
  const aisles = aisleOrder(store, listId);
  return items.sort((a, b) => aisles.indexOf(a.aisle) - aisles.indexOf(b.aisle) || compare(a.name, b.name));
}

function labelOf({ sourceLabel: title, sourceDate }: Entry): string | null {
  return title && sourceDate ? t('menu.source', { title, day: formatDate(sourceDate, 'weekday') }) : title;
}

/** Gives the ids of the new entries. */
export function addItems(store: Store, listId: number, ingredients: Ingredient[]): number[] {
  getList(store, listId);
  return store.transaction(() =>
    ingredients.map(({ name, amount, note }) => insertEntry(store, { listId, name, amount, note })),
  );
}

/** Adds things only as far as nobody has asked for them yet, on any list. */
export function ensureListed(store: Store, things: Ingredient[]): void {
  const entries = allLists(store).flatMap(({ id }) => entriesOfList(store, id));
  const needed = Map.groupBy(
    entries.filter(({ state }) => state === 'needed'),
    ({ name }) => nameKey(name),
  );
  for (const [key, lines] of Map.groupBy(things, (thing) => nameKey(nameInShop(thing)))) {
    const listed = needed.get(key) ?? [];
    const listId = getList(store, listed[0]?.listId).id;
    // A meal's entry leaves the list with its meal, so it does not count.
    const typed = listed.filter(({ source }) => source === null);
    const thing = lines.find(({ amount }) => amount) ?? lines[0];
    if (!thing) continue;
    for (const amount of missing(totalOf([thing]), typed))
      insertEntry(store, { listId, name: thing.name, note: thing.note, amount });
  }
}

/** What is ticked is in the pantry, until the tick is taken back. */
export function tickItems(store: Store, ids: number[], done: boolean): void {
  const bought = entriesWithIds(store, ids).filter(({ state }) => done && state === 'needed');
  store.transaction(() => {
    updateEntries(store, ids, 'state', done ? 'ticked' : 'needed');
    if (!done) forgetPurchases(store, ids);
    notePurchases(
      store,
      bought.map((entry) => ({
        entryId: entry.id,
        name: entry.name,
        usedUp: entry.sourceDate !== null && !lastsManyMeals(entry.name, totalOf([entry])),
      })),
    );
  });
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
    if (changes.note !== undefined) updateEntries(store, ids, 'note', note);
    if (changes.listId !== undefined) updateEntries(store, ids, 'list_id', listId);
    if (!changes.amounts && nameKey(name) === nameKey(first.name)) {
      if (changes.name !== undefined) updateEntries(store, ids, 'name', name);
      return ids;
    }
    const amounts = changes.amounts ?? amountsOf(entries, store.units());
    const kept = { listId, name, note: noteOf(entriesWithIds(store, ids)), state: first.state };
    dropEntries(store, ids);
    return (amounts.length > 0 ? amounts : [null]).map((amount) => insertEntry(store, { ...kept, amount }));
  });
}

/** What a person typed stays as it is. What meals need is added up first, and then made an amount that a shop sells. */
function amountsOf(entries: Entry[], units: UnitSystem): Amount[] {
  const typed = totalOf(entries.filter(({ source }) => source === null));
  const cooked = entries.flatMap(({ source, amount }) => (source === null ? [] : (amount ?? [])));
  return mergeAmounts([...typed, ...amountsToBuy(nameOf(entries), cooked, units)]);
}

/** The longest spelling, which is the plural if there is one. */
function nameOf(entries: Entry[]): string {
  return entries.reduce((best, { name }) => (name.length > best.length ? name : best), '');
}

function noteOf(entries: Entry[]): string | null {
  return [...new Set(entries.flatMap(({ note }) => note ?? []))].join('; ') || null;
}
