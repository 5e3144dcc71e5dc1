import type { Store } from '#main/storage/index.ts';
import { nameKey } from '#shared/ingredients/index.ts';
import { timesBought } from '../pantry/notes.ts';
import { type Stock, stockOn } from '../pantry/stock.ts';
import { entriesOfList } from './entries.ts';
import { allLists } from './lists.ts';

const URGENCY: Record<Stock['state'], number> = { out: 2, low: 2, gone: 1, have: 0 };

/** What this household buys and has on no list: first what is running out, then what is bought most often. */
export function suggestions(store: Store): string[] {
  const entries = allLists(store).flatMap(({ id }) => entriesOfList(store, id));
  const listed = new Set(entries.map(({ name }) => nameKey(name)));
  const bought = timesBought(store);
  return stockOn(store, store.today())
    .reverse()
    .filter(({ name }) => !listed.has(nameKey(name)))
    .map(({ name, state }) => ({ name, urgency: URGENCY[state], times: bought.get(nameKey(name)) ?? 0 }))
    .sort((a, b) => b.urgency - a.urgency || b.times - a.times)
    .map(({ name }) => name);
}
