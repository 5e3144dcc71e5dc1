import { parseIngredient } from '#shared/ingredients/index.ts';
import { emptyRecipe, type RecipeDraft } from '#shared/recipes.ts';
import { formatItem } from '#shared/shopping.ts';
import { testCore } from '#tests/support/core.ts';

/** A Wednesday. */
export const TODAY = '2026-04-01';
export const SATURDAY = '2026-04-04';
export const MONDAY = '2026-04-06';

export function draft(title: string, lines: string[], more: Partial<RecipeDraft> = {}): RecipeDraft {
  const ingredients = lines.map((line) => ({ ...parseIngredient(line), group: null }));
  return { ...emptyRecipe(), title, servings: 4, ingredients, ...more };
}

export function kitchen(timeZone = 'Europe/Madrid', now = `${TODAY}T10:00Z`) {
  let instant = Date.parse(now);
  const core = testCore({ settings: { timeZone }, now: () => instant });
  const { call } = core;
  const meals = () => call('menu.meals', { from: '2026-01-01', to: '2027-01-01' });
  const items = () => call('shopping.items', { listId: 1 });
  return {
    ...core,
    meals,
    items,
    recipe: (...args: Parameters<typeof draft>) => call('recipes.save', { recipe: draft(...args) }),
    plan: (dish: number | string, date = MONDAY, more = {}) =>
      call('menu.plan', { date, slot: 'dinner', dish, ...more }),
    member: (name: string, more: object) =>
      call('members.save', { name, colour: 'blue', allergies: [], diet: null, ...more }),
    menu: async () => (await meals()).map(({ date, slot, title }) => `${date} ${slot} ${title}`),
    list: async () => (await items()).map((item) => formatItem(item) + (item.done ? ' ✓' : '')).sort(),
    goTo: (date: string) => void (instant = Date.parse(`${date}T10:00Z`)),
    pantry: async () => (await call('pantry.items', {})).map(({ name, state }) => `${name} ${state}`).sort(),
    tickAll: async (done = true) =>
      call('shopping.tick', { ids: (await items()).flatMap(({ ids }) => ids), done }),
    undo: (runId: string) => call('activity.undo', { runId }),
  };
}
