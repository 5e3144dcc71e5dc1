import type { Store } from '#main/storage/index.ts';
import { nameKey } from '#shared/ingredients/index.ts';
import type { StockState } from '#shared/pantry.ts';

/** One thing that became known about something at home. */
export interface Note {
  id: number;
  name: string;
  state: StockState;
  /** Null for what never lapses. */
  date: string | null;
  useBy: string | null;
  /** The entry whose tick made the note. Null when a person said it. */
  entryId: number | null;
  /** The day of the meal that will use it up. It moves with the meal, and is null once the meal is cancelled. */
  mealDate: string | null;
}

export interface Purchase {
  entryId: number;
  name: string;
  /** The meal that it is for leaves none of it. */
  usedUp: boolean;
}

/** More than fit on a line of Recently deleted. */
const MOST_NAMED = 30;

/** Each name's notes of the last day that it has any, oldest first. */
export function latestNotes(store: Store): Note[] {
  return store.all(
    `SELECT note.id, note.name, note.state, note.date, use_by AS useBy, entry_id AS entryId,
       iif(used_up AND source_date >= note.date, source_date, NULL) AS mealDate
     FROM (SELECT name, date, max(id) FROM pantry_notes GROUP BY name) AS latest
     JOIN pantry_notes AS note ON note.name = latest.name AND note.date IS latest.date
     LEFT JOIN shopping_entries ON shopping_entries.id = entry_id
     ORDER BY note.id`,
  );
}

export function noteState(store: Store, name: string, state: StockState, useBy: string | null = null): void {
  store.run(
    'INSERT INTO pantry_notes (name, state, date, use_by) VALUES (?, ?, ?, ?)',
    name,
    state,
    store.today(),
    useBy,
  );
}

export function notePurchases(store: Store, purchases: Purchase[]): void {
  const date = store.today();
  for (const { entryId, name, usedUp } of purchases) {
    store.run(
      "INSERT INTO pantry_notes (name, state, date, entry_id, used_up) VALUES (?, 'have', ?, ?, ?)",
      name,
      date,
      entryId,
      Number(usedUp),
    );
  }
}

/** The pantry goes back to what it was before these entries were ticked. */
export function forgetPurchases(store: Store, entryIds: number[]): void {
  store.run(
    'DELETE FROM pantry_notes WHERE entry_id IN (SELECT value FROM json_each(?))',
    JSON.stringify(entryIds),
  );
}

/** On how many days each thing has been bought, by `nameKey`. */
export function timesBought(store: Store): Map<string, number> {
  const rows = store.all<{ name: string; times: number }>(
    'SELECT name, count(DISTINCT date) AS times FROM pantry_notes WHERE entry_id IS NOT NULL GROUP BY name',
  );
  const spellings = Map.groupBy(rows, ({ name }) => nameKey(name));
  return new Map(
    spellings.entries().map(([key, all]) => [key, all.reduce((sum, { times }) => sum + times, 0)]),
  );
}

/** Takes things out of the pantry and into Recently deleted, with the record of their being bought. */
export function forgetThings(store: Store, names: string[]): void {
  const keys = new Set(names.map(nameKey));
  const spellings = store
    .all<{ name: string }>('SELECT DISTINCT name FROM pantry_notes')
    .flatMap(({ name }) => (keys.has(nameKey(name)) ? name : []));
  store.deleted.keep('pantry', names.slice(0, MOST_NAMED).join(', '), () =>
    store.run(
      'DELETE FROM pantry_notes WHERE name IN (SELECT value FROM json_each(?))',
      JSON.stringify(spellings),
    ),
  );
}
