import type { Store } from '#main/storage/index.ts';
import { describeTables } from '#main/storage/tables.ts';
import { mealSource } from '../menu/listing.ts';
import { forgetPurchases } from '../pantry/notes.ts';
import { entriesOfSource } from '../shopping/index.ts';

interface Kind {
  /** The column that names one. */
  name: string;
  /** SQL for all that the user can edit. A tick is left out, since that is only trying the sample. */
  mark: string;
  /** Clears away what is part of it. */
  clear?: (store: Store, id: number) => void;
  /** It stays while any other row points at it. */
  isShared?: boolean;
}

function membersIn(table: string, column: string, parent: string): string {
  return `(SELECT group_concat(member_id ORDER BY member_id) FROM ${table} WHERE ${column} = ${parent}.id)`;
}

function removeEntry(store: Store, id: number): void {
  forgetPurchases(store, [id]);
  store.run('DELETE FROM shopping_entries WHERE id = ?', id);
}

/** One that the user wrote a note on stays, as their own. */
function removeIngredients(store: Store, mealId: number): void {
  const source = mealSource(mealId);
  for (const { id, note } of entriesOfSource(store, source)) if (note === null) removeEntry(store, id);
  store.run(
    'UPDATE shopping_entries SET (source, source_label, source_date) = (NULL, NULL, NULL) WHERE source = ?',
    source,
  );
}

/** By table, each before those that it points at. */
const KINDS = {
  shopping_entries: { name: 'name', mark: 'list_id, name, amount, note', clear: removeEntry },
  menu_meals: {
    name: 'title',
    mark: `date, slot, title, recipe_id, servings, ${membersIn('menu_absences', 'meal_id', 'menu_meals')}`,
    clear: removeIngredients,
  },
  calendar_events: {
    name: 'title',
    mark: 'sequence, repeat, (SELECT count(*) FROM calendar_events AS other WHERE other.uid = calendar_events.uid)',
  },
  chores: {
    name: 'title',
    mark: `title, note, time, repeat, anchor, from_completion, ${membersIn('chores_turns', 'chore_id', 'chores')}`,
  },
  recipes: {
    name: 'title',
    mark: 'title, servings, prep_minutes, cook_minutes, total_minutes, tags, photos, source, description, ingredients, steps, notes',
    isShared: true,
  },
  members: { name: 'name', mark: 'name, colour, allergies, diet, own_dish', isShared: true },
} satisfies Record<string, Kind>;

export function hasSample(store: Store): boolean {
  return store.get('SELECT 1 FROM sample_rows') !== undefined;
}

/** Notes a row as sample data, as it now is, and gives its id. */
export function asSample(store: Store, table: keyof typeof KINDS, id: number): number {
  store.run(
    `INSERT INTO sample_rows (table_name, row_id, mark)
     SELECT '${table}', id, json_array(${KINDS[table].mark}) FROM ${table} WHERE id = ?`,
    id,
  );
  return id;
}

/** Gives the names of what stays, because it was changed or something that stays needs it. */
export function removeSample(store: Store): string[] {
  const links = describeTables(store).flatMap(({ name, parents }) =>
    parents.map((parent) => ({ child: name, ...parent })),
  );
  const isNeeded = (table: string, id: number): boolean =>
    links.some(
      (link) => link.table === table && store.get(`SELECT 1 FROM ${link.child} WHERE ${link.column} = ?`, id),
    );

  const kept = new Set<string>();
  for (const [table, kind] of Object.entries<Kind>(KINDS)) {
    const rows = store.all<{ id: number; name: string; isChanged: number }>(
      `SELECT ${table}.id, ${kind.name} AS name, mark != json_array(${kind.mark}) AS isChanged
       FROM ${table} JOIN sample_rows ON table_name = '${table}' AND row_id = ${table}.id`,
    );
    for (const { id, name, isChanged } of rows) {
      if (isChanged || (kind.isShared && isNeeded(table, id))) {
        kept.add(name);
        continue;
      }
      kind.clear?.(store, id);
      store.run(`DELETE FROM ${table} WHERE id = ?`, id);
    }
  }
  store.run('DELETE FROM sample_rows');
  return [...kept];
}
