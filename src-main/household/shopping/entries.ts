import type { Store } from '#main/storage/index.ts';
import { nameInShop } from '#shared/food/index.ts';
import { type Amount, mergeAmounts } from '#shared/units/index.ts';

/** One thing that was put on a list, once. */
export interface Entry {
  id: number;
  listId: number;
  name: string;
  amount: Amount | null;
  note: string | null;
  state: 'needed' | 'ticked' | 'settled';
  source: string | null;
  sourceLabel: string | null;
  sourceDate: string | null;
}

type NewEntry = Pick<Entry, 'listId' | 'name' | 'amount'> & Partial<Omit<Entry, 'id'>>;

/** More than fit on a line of Recently deleted. */
const MOST_NAMED = 30;
const AMONG_IDS = 'id IN (SELECT value FROM json_each(?))';

export function entriesOfList(store: Store, listId: number): Entry[] {
  return select(store, "list_id = ? AND state != 'settled'", listId);
}

export function entriesOfSource(store: Store, source: string): Entry[] {
  return select(store, 'source = ?', source);
}

export function entriesWithIds(store: Store, ids: number[]): Entry[] {
  return select(store, `${AMONG_IDS} AND state != 'settled'`, JSON.stringify(ids));
}

export function totalOf(entries: { amount: Amount | null }[]): Amount[] {
  return mergeAmounts(entries.flatMap(({ amount }) => amount ?? []));
}

export function insertEntry(store: Store, entry: NewEntry): number {
  const {
    listId,
    name,
    amount,
    note = null,
    state = 'needed',
    source = null,
    sourceLabel = null,
    sourceDate = null,
  } = entry;
  return store.run(
    'INSERT INTO shopping_entries (list_id, name, amount, note, state, source, source_label, source_date) VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
    listId,
    name,
    amount && JSON.stringify(amount),
    note,
    state,
    source,
    sourceLabel,
    sourceDate,
  ).id;
}

export function updateEntries(
  store: Store,
  ids: number[],
  column: 'list_id' | 'name' | 'note' | 'state',
  value: string | number | null,
): void {
  store.run(
    `UPDATE shopping_entries SET ${column} = ? WHERE ${AMONG_IDS} AND state != 'settled'`,
    value,
    JSON.stringify(ids),
  );
}

/** A meal's entries are only hidden, so that changing the meal does not bring them back. */
export function dropEntries(store: Store, ids: number[]): void {
  store.transaction(() => {
    store.run(`DELETE FROM shopping_entries WHERE ${AMONG_IDS} AND source IS NULL`, JSON.stringify(ids));
    updateEntries(store, ids, 'state', 'settled');
  });
}

/** Takes entries off their list and into Recently deleted. */
export function removeEntries(store: Store, ids: number[]): void {
  const names = [...new Set(entriesWithIds(store, ids).map(({ name }) => name))];
  store.deleted.keep('items', names.slice(0, MOST_NAMED).join(', '), () => dropEntries(store, ids));
}

function select(store: Store, where: string, value: string | number): Entry[] {
  const rows = store.all<Omit<Entry, 'amount'> & { amount: string | null }>(
    // Version 0.1 stored a meal's label with its weekday, in the language of that day.
    `SELECT id, list_id AS listId, name, amount, note, state, source, source_date AS sourceDate,
       coalesce((SELECT title FROM menu_meals WHERE source LIKE 'meal:%' AND id = substr(source, 6)), source_label) AS sourceLabel
     FROM shopping_entries WHERE ${where} ORDER BY id`,
    value,
  );
  return rows.map((row) => {
    const entry = { ...row, amount: row.amount === null ? null : (JSON.parse(row.amount) as Amount) };
    return { ...entry, name: nameInShop(entry) };
  });
}
