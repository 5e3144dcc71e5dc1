import type { HouseholdToday } from '#shared/commands/household.ts';
import { addDays } from '#shared/dates/index.ts';
import type { PhoneSession } from '#shared/phones/devices.ts';
import { askComputer } from './door.ts';
import type { Plans } from './kept.ts';

/** How many days from today the phone keeps. */
export const KEPT_DAYS = { menu: 14, calendar: 60 };

/** By the phone's clock, so that the day also turns away from home. */
export function todayOf({ today }: PhoneSession): HouseholdToday {
  return { ...today, date: new Intl.DateTimeFormat('en-CA', { timeZone: today.timeZone }).format() };
}

async function readRecipe(id: number): Promise<Plans['recipes']> {
  const recipe = await askComputer('recipes.get', { id });
  if (!recipe) return [];
  const { title, ingredients, steps } = recipe;
  return [{ recipe, safety: await askComputer('recipes.check', { title, ingredients, steps }) }];
}

export async function readSuggestions(): Promise<Pick<Plans, 'suggestions'>> {
  return { suggestions: await askComputer('shopping.suggestions', {}) };
}

export async function readPlans(session: PhoneSession): Promise<Omit<Plans, 'suggestions'>> {
  if (session.device.listOnly) return { meals: [], occurrences: [], recipes: [] };
  const from = todayOf(session).date;
  const [meals, occurrences] = await Promise.all([
    askComputer('menu.meals', { from, to: addDays(from, KEPT_DAYS.menu) }),
    askComputer('calendar.occurrences', { from, to: addDays(from, KEPT_DAYS.calendar) }),
  ]);
  const ids = new Set(meals.flatMap(({ recipeId }) => recipeId ?? []));
  return { meals, occurrences, recipes: (await Promise.all([...ids].map(readRecipe))).flat() };
}
