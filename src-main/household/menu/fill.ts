import type { Store } from '#main/storage/index.ts';
import { addDays, type Period } from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import { foldedWords } from '#shared/fold.ts';
import { type Place, type Slot, SLOTS } from '#shared/menu.ts';
import { language, t } from '#shared/text.ts';
import { listMembers } from '../members/index.ts';
import { type RecipeCandidate, recipeCandidates } from '../recipes/index.ts';
import { MAIN_FOODS, slotsFor } from './courses.ts';
import { planMeal } from './meals.ts';
import { mealsIn } from './rows.ts';
import { daysOf } from './when.ts';

/** A recipe is not planned again this close to a day that has it. */
const REST_DAYS = 14;
/** Each slot is chosen from this many recipes, drawn at random, so a large collection costs little more than a small one. */
const SHORTLIST = 30;
const DAY_MILLISECONDS = 86_400_000;

export interface Filled {
  ids: number[];
  /** Why some slots stayed empty. */
  shortfall: string | null;
}

interface Served {
  date: string;
  traits: Set<string>;
}

/** Fills the empty slots from today on. If none can be filled, it throws with the reason. */
export function fillMenu(store: Store, period: Period, slots: Slot[], today: string): Filled {
  const around = mealsIn(store, {
    from: addDays(period.from, -REST_DAYS),
    to: addDays(period.to, REST_DAYS),
  });
  const empty = daysOf(period)
    .filter((date) => date >= today)
    .flatMap((date) => SLOTS.filter((slot) => slots.includes(slot)).map((slot) => ({ date, slot })))
    .filter(({ date, slot }) => !around.some((meal) => meal.date === date && meal.slot === slot));
  if (empty.length === 0) throw new HearthError('menu.errors.nothingEmpty');

  const all = recipeCandidates(store, listMembers(store));
  if (all.length === 0) throw new HearthError('menu.errors.noRecipes');
  const suitable = all.filter(({ status }) => status === 'clear');
  const recent = new Set(around.map(({ recipeId }) => recipeId));
  const fresh = shuffled(suitable.filter(({ id }) => !recent.has(id)));
  const pool = new Set(fresh);
  const byId = new Map(all.map((recipe) => [recipe.id, recipe]));
  const served = around.flatMap(({ date, recipeId }): Served[] => {
    const recipe = recipeId === null ? undefined : byId.get(recipeId);
    return recipe ? [{ date, traits: traitsOf(recipe) }] : [];
  });

  const ids = store.transaction(() =>
    empty.flatMap((place) => {
      const recipe = leastAlike(pool, place, served);
      if (!recipe) return [];
      pool.delete(recipe);
      served.push({ date: place.date, traits: traitsOf(recipe) });
      return planMeal(store, { ...place, dish: recipe.id });
    }),
  );
  if (ids.length === empty.length) return { ids, shortfall: null };

  const reasons = reasonsOf({
    unsuitable: all.filter(({ status }) => status === 'clash').length,
    unchecked: all.filter(({ status }) => status === 'unchecked').length,
    recent: suitable.length - fresh.length,
    otherCourse: pool.size,
    used: ids.length,
  });
  if (ids.length === 0) throw new HearthError('menu.errors.noCandidates', { reasons });
  return { ids, shortfall: t('menu.fill.shortfall', { count: empty.length - ids.length, reasons }) };
}

/** The dish that has least in common with the others, and above all with those of the nearest days. */
function leastAlike(pool: Set<RecipeCandidate>, place: Place, served: Served[]): RecipeCandidate | undefined {
  const sameness = (traits: Set<string>): number =>
    served.reduce((sum, other) => {
      const apart = Math.abs(Date.parse(other.date) - Date.parse(place.date)) / DAY_MILLISECONDS;
      return sum + traits.intersection(other.traits).size / (1 + apart) ** 2;
    }, 0);
  return pool
    .values()
    .filter((recipe) => slotsFor(recipe).includes(place.slot))
    .take(SHORTLIST)
    .map((recipe) => ({ recipe, sameness: sameness(traitsOf(recipe)) }))
    .toArray()
    .sort((a, b) => a.sameness - b.sameness)[0]?.recipe;
}

function traitsOf({ title, tags, contents }: RecipeCandidate): Set<string> {
  const words = foldedWords([title, ...tags].join(' '));
  return new Set([...words, ...contents.filter((content) => MAIN_FOODS.includes(content))]);
}

function shuffled<Item>(items: Item[]): Item[] {
  return items
    .map((item) => ({ item, order: Math.random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}

function reasonsOf(
  counts: Record<'unsuitable' | 'unchecked' | 'recent' | 'otherCourse' | 'used', number>,
): string {
  const reasons = (Object.keys(counts) as (keyof typeof counts)[])
    .filter((reason) => counts[reason] > 0)
    .map((reason) => t(`menu.fill.reasons.${reason}`, { count: counts[reason], days: REST_DAYS }));
  return new Intl.ListFormat(language()).format(reasons);
}
