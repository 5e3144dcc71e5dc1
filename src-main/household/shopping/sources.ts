import type { Store } from '#main/storage/index.ts';
import { isNeverBought, nameInShop } from '#shared/food/index.ts';
import { type Ingredient, nameKey } from '#shared/ingredients/index.ts';
import { type Amount, remainder } from '#shared/units/index.ts';
import { spareOn } from '../pantry/stock.ts';
import { amountsToBuy, lastsManyMeals } from './amounts.ts';
import { entriesOfSource, type Entry, insertEntry, totalOf } from './entries.ts';
import { getList } from './lists.ts';

/** What amounts were added for, such as a meal. */
export interface Source {
  /** Stays the same while the meal changes, such as `meal:12`. */
  id: string;
  /** Shown beside its amounts, with the weekday of its date. */
  label: string;
  /** The day on which it is cooked, if it has one. */
  date?: string;
}

/** One thing that a source needs, beyond what was already bought or struck off for it. */
export interface Wanted {
  name: string;
  amounts: (Amount | null)[];
  /** The pantry will have it on the day, so it is left off the list. */
  atHome: boolean;
  /** The list that it was on before. */
  listId?: number;
  /** What the user wrote on it there. */
  note: string | null;
}

/** Water is never wanted. */
export function wantedFor(
  store: Store,
  source: Pick<Source, 'id' | 'date'>,
  ingredients: Ingredient[],
): Wanted[] {
  const today = store.today();
  const isSpare = spareOn(store, source.date && source.date > today ? source.date : today);
  const earlier = Map.groupBy(entriesOfSource(store, source.id), ({ name }) => nameKey(name));
  const named = ingredients.map((line) => ({ ...line, name: nameInShop(line) }));
  return [...Map.groupBy(named, ({ name }) => nameKey(name))].flatMap(([key, lines]) => {
    const name = lines[0]?.name;
    if (!name || isNeverBought(name)) return [];
    const entries = earlier.get(key) ?? [];
    const had = entries.filter(({ state }) => state !== 'needed');
    const amounts = missing(totalOf(lines), had);
    // The pantry counts nothing, so its "have" may be the very eggs that have turned out too few.
    const atHome = isSpare(name) && (had.length === 0 || lastsManyMeals(name, totalOf(lines)));
    const note = entries.find(({ state }) => state === 'needed')?.note ?? null;
    return amounts.length > 0 ? { name, amounts, atHome, listId: entries.at(-1)?.listId, note } : [];
  });
}

/**
 * Makes the list hold what a source needs now, and gives the names of what it left off as at home. Without `listId`,
 * each thing stays on the list that it was on, and a new one goes to the first.
 */
export function replaceSource(
  store: Store,
  source: Source,
  ingredients: Ingredient[],
  listId?: number,
): string[] {
  const wanted = wantedFor(store, source, ingredients);
  const mark = { source: source.id, sourceLabel: source.label, sourceDate: source.date ?? null };
  store.transaction(() => {
    store.run("DELETE FROM shopping_entries WHERE source = ? AND state = 'needed'", source.id);
    store.run(
      `UPDATE shopping_entries SET (source_label, source_date) = (@sourceLabel, @sourceDate)
       WHERE source = @source AND (source_label, source_date) IS NOT (@sourceLabel, @sourceDate)`,
      mark,
    );
    for (const thing of wanted.filter(({ atHome }) => !atHome)) {
      const list = getList(store, listId ?? thing.listId);
      for (const amount of thing.amounts)
        insertEntry(store, { listId: list.id, name: thing.name, amount, note: thing.note, ...mark });
    }
  });
  return wanted.filter(({ atHome }) => atHome).map(({ name }) => name);
}

/** Takes a source's amounts off the lists. What is ticked stays as it was shown, since it is in the basket already. */
export function dropSource(store: Store, id: string): void {
  store.transaction(() => {
    store.run("DELETE FROM shopping_entries WHERE source = ? AND state != 'ticked'", id);
    for (const entry of entriesOfSource(store, id)) {
      const [amount] = amountsToBuy(entry.name, totalOf([entry]), store.units());
      store.run(
        'UPDATE shopping_entries SET (name, amount, source, source_label, source_date) = (?, ?, NULL, NULL, NULL) WHERE id = ?',
        entry.name,
        amount ? JSON.stringify(amount) : null,
        entry.id,
      );
    }
  });
}

/** What `had` leaves of the wanted amounts. Null stands for a thing with no amount. */
export function missing(wanted: Amount[], had: Entry[]): (Amount | null)[] {
  if (wanted.length === 0) return had.length === 0 ? [null] : [];
  return wanted.flatMap((amount) => remainder(amount, totalOf(had)) ?? []);
}
