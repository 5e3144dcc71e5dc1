import type { Store } from '#main/storage/index.ts';
import { addDays, type Period } from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import { foldedWords } from '#shared/fold.ts';
import { foodById } from '#shared/food/index.ts';
import { asBinding, type Member } from '#shared/members.ts';
import type { Place, Slot, Wishes } from '#shared/menu.ts';
import { language, t } from '#shared/text.ts';
import { foodsAtHome } from '../pantry/stock.ts';
import { type RecipeCandidate, judgedRecipes } from '../recipes/index.ts';
import { MAIN_FOODS, slotsFor } from './courses.ts';
import { mealsIn } from './rows.ts';

/** A recipe is not planned again this close to a day that has it. */
const REST_DAYS = 14;
/** Each slot is chosen from this many recipes, so a large collection costs little more than a small one. */
const SHORTLIST = 30;
/** What draws a recipe. Sharing a meat with the day before costs a quarter, and chance gives up to `chance`. */
const APPEAL = { favourite: 0.3, allAtHome: 0.4, chance: 0.2 };
/** A recipe whose foods Hearth mostly does not know could be a pudding, so it comes last. */
const UNREAD_COST = 1;
const DAY_MILLISECONDS = 86_400_000;

type Reason = 'unsuitable' | 'unchecked' | 'slow' | 'recent' | 'otherCourse' | 'used';

interface Served {
  date: string;
  traits: Set<string>;
}

export interface Chooser {
  /** The best recipe that is left for a place, which is then not chosen again. */
  choose: (place: Place) => number | undefined;
  /** Why recipes are not left, as a list in words. Empty when none of these reasons applies. */
  reasons: (only?: Reason[]) => string;
  /** What would give more to choose from, beside more recipes. A sentence each. */
  advice: () => string[];
}

/** Chooses recipes for some days. It only ever gives one in which no clash was found for any of the eaters. */
export function chooserFor(
  store: Store,
  period: Period,
  eaters: Member[],
  { diet, minutes, except = [] }: Wishes & { except?: number[] },
): Chooser {
  const guest: Member[] = diet ? [{ id: 0, name: '', colour: 'grey', allergies: [], diet }] : [];
  const all = judgedRecipes(store, [...asBinding(eaters), ...guest]);
  if (all.length === 0) throw new HearthError('menu.errors.noRecipes');
  const around = mealsIn(store, {
    from: addDays(period.from, -REST_DAYS),
    to: addDays(period.to, REST_DAYS),
  });
  const recent = new Set(around.map(({ recipeId }) => recipeId));
  const suitable = all.filter(({ status }) => status === 'clear');
  const quick = suitable.filter((recipe) => minutes === undefined || (recipe.minutes ?? Infinity) <= minutes);
  const rested = quick.filter(({ id }) => !recent.has(id));
  const pool = byAppeal(
    store,
    rested.filter(({ id }) => !except.includes(id)),
  );

  const planned = new Map(
    all.filter(({ id }) => recent.has(id)).map((recipe) => [recipe.id, traitsOf(recipe)]),
  );
  const served = around.flatMap(({ date, recipeId }): Served[] => {
    const traits = planned.get(recipeId ?? 0);
    return traits ? [{ date, traits }] : [];
  });
  const slots = new Map<RecipeCandidate, Slot[]>();
  const suits = (recipe: RecipeCandidate, slot: Slot): boolean => {
    if (!slots.has(recipe)) slots.set(recipe, slotsFor(recipe));
    return slots.get(recipe)?.includes(slot) ?? false;
  };
  let used = 0;

  return {
    choose({ date, slot }) {
      const [best] = pool
        .entries()
        .filter(([recipe]) => suits(recipe, slot))
        .take(SHORTLIST)
        .map(([recipe, appeal]) => ({ recipe, score: appeal - sameness(traitsOf(recipe), date, served) }))
        .toArray()
        .sort((a, b) => b.score - a.score);
      if (!best) return undefined;
      pool.delete(best.recipe);
      served.push({ date, traits: traitsOf(best.recipe) });
      used++;
      return best.recipe.id;
    },
    reasons(only) {
      const counts: Record<Reason, number> = {
        unsuitable: all.filter(({ status }) => status === 'clash').length,
        unchecked: all.filter(({ status }) => status === 'unchecked').length,
        slow: suitable.length - quick.length,
        recent: quick.length - rested.length,
        otherCourse: pool.size,
        used,
      };
      const reasons = (only ?? (Object.keys(counts) as Reason[]))
        .filter((reason) => counts[reason] > 0)
        .map((reason) =>
          t(`menu.fill.reasons.${reason}`, { count: counts[reason], days: REST_DAYS, minutes: minutes ?? 0 }),
        );
      return new Intl.ListFormat(language()).format(reasons);
    },
    advice() {
      const dieting = asBinding(eaters).filter((member) => member.diet);
      const names = new Intl.ListFormat(language()).format(dieting.map(({ name }) => name));
      const withOwnDishes = [...eaters.map((member) => ({ ...member, diet: null })), ...guest];
      const count =
        judgedRecipes(store, withOwnDishes).filter(({ status }) => status === 'clear').length -
        suitable.length;
      return [
        ...(count > 0 ? [t('menu.fill.advice.ownDish', { names, count })] : []),
        ...(all.some(({ status }) => status === 'unchecked') ? [t('menu.fill.advice.teach')] : []),
      ];
    },
  };
}

/** Each recipe with its appeal, the highest first. */
function byAppeal(store: Store, recipes: RecipeCandidate[]): Map<RecipeCandidate, number> {
  const isAtHome = foodsAtHome(store);
  const rated = recipes.map((recipe): [RecipeCandidate, number] => {
    const needs = recipe.foods.map(isAtHome).filter((answer) => answer !== null);
    const atHome = needs.filter(Boolean).length / Math.max(1, needs.length);
    const isUnread = recipe.foods.filter((food) => foodById(food)).length * 2 < recipe.foods.length;
    return [
      recipe,
      Number(recipe.favourite) * APPEAL.favourite +
        atHome * APPEAL.allAtHome +
        Math.random() * APPEAL.chance -
        Number(isUnread) * UNREAD_COST,
    ];
  });
  return new Map(rated.sort(([, a], [, b]) => b - a));
}

/** How much a dish has in common with the others, and above all with those of the nearest days. */
function sameness(traits: Set<string>, date: string, served: Served[]): number {
  return served.reduce((sum, other) => {
    const apart = Math.abs(Date.parse(other.date) - Date.parse(date)) / DAY_MILLISECONDS;
    return sum + traits.intersection(other.traits).size / (1 + apart) ** 2;
  }, 0);
}

function traitsOf({ title, tags, contents }: RecipeCandidate): Set<string> {
  const words = foldedWords([title, ...tags].join(' '));
  return new Set([
    ...words,
    ...contents.filter((content) => MAIN_FOODS.includes(content)).map((content) => `#${content}`),
  ]);
}
