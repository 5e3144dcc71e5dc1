import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { createEvents } from '#main/events/index.ts';
import { findRecipe, recipeCandidates, saveRecipe } from '#main/household/recipes/index.ts';
import { openStore } from '#main/storage/index.ts';
import type { Call } from '#shared/commands/index.ts';
import { addDays } from '#shared/dates/index.ts';
import { allFoods } from '#shared/food/index.ts';
import type { Member } from '#shared/members.ts';
import { emptyRecipe, readIngredients } from '#shared/recipes.ts';
import { inApp, report, ROUNDS, time } from './speed/timing.ts';
import { dataPath, readJsonLines } from './support.ts';

const RECIPES = 10_000;
const LINES_EACH = 10;
const FOODS_PER_THING_AT_HOME = 5;
const DISHES = ['soup', 'stew', 'curry', 'salad', 'pie', 'bake', 'crème', '炒饭'];
const TAGS = ['Dinner', 'Lunch', 'Quick', 'Dessert', 'Winter', 'Summer', 'Party'];

export async function run(): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'hearth-bench-'));
  try {
    console.log(`Recipes, ${RECIPES} of them (target: search and opening the screen under 100 ms)`);
    await timeFunctions(home);
    await timeCommands(home);
    await inApp(home, timeScreen);
  } finally {
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Fills the folder with recipes made of real ingredient lines. */
async function timeFunctions(home: string): Promise<void> {
  const lines = readIngredients(
    readJsonLines<{ text: string }>(dataPath('ingredients.jsonl')).map(({ text }) => text),
  );
  const store = openStore(home, createEvents());
  store.transaction(() => {
    for (let number = 0; number < RECIPES; number++) {
      const first = (number * 7) % (lines.length - LINES_EACH);
      const ingredients = lines.slice(first, first + LINES_EACH);
      saveRecipe(store, {
        ...emptyRecipe(),
        title: `${ingredients[0]?.name ?? ''} ${DISHES[number % DISHES.length] ?? ''} ${number}`,
        servings: 4,
        ingredients,
        steps: ingredients.map(({ text }) => `Add ${text}, and stir over a low heat for a few minutes.`),
        tags: TAGS.slice(number % TAGS.length).slice(0, 3),
      });
    }
  });
  const member: Member = { id: 1, name: 'Anna', colour: 'blue', allergies: ['nuts'], diet: 'vegetarian' };
  await time('find by name', () => findRecipe(store, 'the curry 4002'));
  await time('menu candidates', () => recipeCandidates(store, [member]));
  await time('the same, typed allergy', () =>
    recipeCandidates(store, [{ ...member, allergies: ['kiwi'], diet: null }]),
  );
  store.close();
}

async function timeCommands(home: string): Promise<void> {
  const { openCore } = await import('#main/core.ts');
  const core = openCore(home);
  for (const query of ['', 's', 'salt', 'olive oil', '炒饭']) {
    await time(`search "${query}"`, () => core.call('recipes.search', { query, limit: 150 }));
  }
  await time('search by two tags', () => core.call('recipes.search', { tags: ['Quick', 'Dinner'] }));
  await time('list the tags', () => core.call('recipes.tags', {}));
  await timeKitchen(core.call);
  await core.close();
}

async function timeKitchen(call: Call): Promise<void> {
  console.log('  For a household of four, with an allergy and a diet (target: under 200 ms)');
  await call('members.save', { name: 'Anna', colour: 'blue', allergies: ['nuts'] });
  await call('members.save', { name: 'Pau', colour: 'green', diet: 'vegetarian' });
  for (const name of ['Kit', 'Mai']) await call('members.save', { name, colour: 'grey' });
  const foods = allFoods().filter((_, index) => index % FOODS_PER_THING_AT_HOME === 0);
  await call('pantry.add', { text: foods.map(({ names }) => names.en).join('\n') });
  await time('what can I cook', () => call('pantry.cook', {}));
  let { date: from } = await call('household.today', {});
  await time('fill a week', () =>
    call('menu.fill', { from: (from = addDays(from, 7)), slots: ['lunch', 'dinner'] }),
  );
}

async function timeScreen(page: Page): Promise<void> {
  const link = (name: string): Locator => page.getByRole('navigation').getByText(name, { exact: true });
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await link('Members').click();
    await page.getByRole('heading', { name: 'Members', level: 1 }).waitFor();
    times.push(await link('Recipes').evaluate(untilTilesShow));
  }
  report('open the screen', times);
}

/** Runs in the page: from the click to the end of the first frame that holds a recipe. */
async function untilTilesShow(link: HTMLElement): Promise<number> {
  const started = performance.now();
  link.click();
  while (!document.querySelector('main [data-index] button')) await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - started;
}
