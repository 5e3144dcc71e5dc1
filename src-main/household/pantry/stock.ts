import type { Store } from '#main/storage/index.ts';
import { addDays } from '#shared/dates/index.ts';
import { foodById, foodOf, foodsNeeded } from '#shared/food/index.ts';
import { nameKey } from '#shared/ingredients/index.ts';
import type { PantryItem } from '#shared/pantry.ts';
import type { Aisle } from '#shared/shopping.ts';
import { latestNotes, type Note } from './notes.ts';

export type Stock = Omit<PantryItem, 'aisle'>;

/** Says whether the pantry has what a name calls for. */
export type Covers = (name: string) => boolean;

/** For how many days fresh food is taken to be there. */
const FRESH_DAYS = 10;
const FRESH_DAYS_BY_AISLE: Partial<Record<Aisle, number>> = { meat: 3, bakery: 5 };

/** How each thing will stand on that day, unless more is noted. What was noted last comes last. */
export function stockOn(store: Store, date: string): Stock[] {
  const things = Map.groupBy(latestNotes(store).reverse(), ({ name }) => nameKey(name));
  return [...things.values()].reverse().flatMap((notes) => stockOf(notes, date));
}

/** What a meal on that day need not buy. What is low does not count, nor what was bought for another meal. */
export function spareOn(store: Store, date: string): Covers {
  return covering(stockOn(store, date), ({ state, boughtFor }) => state === 'have' && boughtFor === null);
}

/** What could be cooked with today. */
export function atHomeToday(store: Store): Covers {
  return covering(stockOn(store, store.today()), isThere);
}

/** A quicker and rougher test, for a food as a recipe's summary has it: by its id, or else its name. Null for water. */
export function foodsAtHome(store: Store): (food: string) => boolean | null {
  const things = stockOn(store, store.today()).filter(isThere);
  const names = new Set(things.map(({ name }) => nameKey(name)));
  const ids = new Set(things.map(({ name }) => foodOf({ name, amount: null })?.id));
  const answers = new Map<string, boolean | null>();
  return (food) => {
    if (!answers.has(food)) {
      answers.set(
        food,
        foodById(food)?.bought.by === 'never' ? null : ids.has(food) || names.has(nameKey(food)),
      );
    }
    return answers.get(food) ?? null;
  };
}

function isThere({ state }: Stock): boolean {
  return state === 'have' || state === 'low';
}

/** `notes` are newest first. What a person says replaces all before it, and purchases add to that. */
function stockOf(notes: Note[], date: string): Stock | [] {
  const [latest] = notes;
  if (!latest) return [];
  const said = notes.findIndex(({ entryId }) => entryId === null);
  const standing = (said < 0 ? notes : notes.slice(0, said + 1)).filter(
    ({ state }) => state === latest.state,
  );
  const left = standing.filter((note) => date <= (lastDayOf(note) ?? date));
  const { name, state } = latest;
  if (state === 'out') return { name, state, useBy: null, boughtFor: null };
  if (left.length === 0) return { name, state: 'gone', useBy: latest.useBy, boughtFor: null };
  const meals = left.flatMap(({ mealDate }) => mealDate ?? []).sort();
  const useBy = left.find((note) => note.useBy !== null)?.useBy ?? null;
  return { name, state, useBy, boughtFor: meals.length === left.length ? (meals.at(-1) ?? null) : null };
}

function lastDayOf({ name, date, useBy, mealDate }: Note): string | null {
  const given = useBy ?? mealDate;
  if (given !== null || date === null) return given;
  const food = foodOf({ name, amount: null });
  return food?.fresh ? addDays(date, FRESH_DAYS_BY_AISLE[food.aisle] ?? FRESH_DAYS) : null;
}

/** A thing of that very name decides. Otherwise it is the latest news of the same food, by any name or language. */
function covering(stock: Stock[], counts: (thing: Stock) => boolean): Covers {
  const byName = new Map<string, boolean>();
  const byFood = new Map<string, boolean>();
  for (const thing of stock) {
    byName.set(nameKey(thing.name), counts(thing));
    for (const { id } of foodsNeeded(thing.name)) byFood.set(id, counts(thing));
  }
  return (name) => {
    const foods = foodsNeeded(name).filter(({ bought }) => bought.by !== 'never');
    return byName.get(nameKey(name)) ?? (foods.length > 0 && foods.every(({ id }) => byFood.get(id)));
  };
}
