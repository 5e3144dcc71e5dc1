import { expect, test } from 'vitest';
import { asSchemaOrg } from '#main/household/importing/writers/schema-org.ts';
import { emptyRecipe, readIngredients } from '#shared/recipes.ts';
import { testCore } from '#tests/support/core.ts';
import { drafts } from './importing/support.ts';

async function book() {
  const core = testCore();
  const save = (title: string, lines: string[], fields = {}) =>
    core.call('recipes.save', {
      recipe: { ...emptyRecipe(), title, ingredients: readIngredients(lines), ...fields },
    });
  const ids = {
    rice: await save('Rice', ['200 g rice'], { prepMinutes: 5, cookMinutes: 20 }),
    pilaf: await save('Pilaf', ['200 g rice', '50 g cashews'], { totalMinutes: 45 }),
    toast: await save('Beans', ['1 tin beans', '2 tbsp zorble, toasted'], { totalMinutes: 10 }),
    broth: await save('Broth', ['1 leek', '1 tsp Zorbles']),
  };
  const titles = async (search = {}) =>
    (await core.call('recipes.search', search)).recipes.map(({ title }) => title);
  return { core, ids, titles };
}

test('a food is taught once for every recipe, and only about what was asked', async () => {
  const { core, titles } = await book();
  const anna = await core.call('members.save', { name: 'Anna', colour: 'blue', allergies: ['nuts'] });
  const statuses = async () =>
    (await core.call('recipes.search', {})).recipes.map(({ safety }) => safety[0]?.status);
  expect(await statuses()).toEqual(['unchecked', 'unchecked', 'clash', 'clear']);
  expect(await titles({ forEveryone: true })).toEqual(['Rice']);

  await core.call('recipes.teach', { name: 'zorble', holds: [], lacks: ['nuts'] });
  await core.call('recipes.teach', { name: 'cashews', holds: [], lacks: ['nuts'] });
  expect(await titles({ forEveryone: true })).toEqual(['Beans', 'Broth', 'Rice']);

  await core.call('members.save', { id: anna, name: 'Anna', colour: 'blue', allergies: ['nuts', 'sesame'] });
  expect(await titles({ forEveryone: true })).toEqual(['Rice']);
  const { undoId } = await core.call('recipes.teach', { name: 'Zorble', holds: ['sesame'], lacks: [] });
  expect(await statuses()).toEqual(['clash', 'clash', 'clash', 'clear']);
  await core.call('activity.undo', { runId: undoId });
  expect(await statuses()).toEqual(['unchecked', 'unchecked', 'clash', 'clear']);
});

test('recipes are filtered by favour and time, and sorted by time, age and when they were cooked', async () => {
  const { core, ids, titles } = await book();
  await core.call('recipes.favour', { id: ids.pilaf, favourite: true });
  expect(await titles({ favourites: true })).toEqual(['Pilaf']);
  expect(await titles({ maxMinutes: 25 })).toEqual(['Beans', 'Rice']);
  expect(await titles({ order: 'quickest' })).toEqual(['Beans', 'Rice', 'Pilaf', 'Broth']);
  expect(await titles({ order: 'newest' })).toEqual(['Broth', 'Beans', 'Pilaf', 'Rice']);

  await core.call('menu.plan', { date: '2020-03-02', slot: 'dinner', dish: ids.rice });
  await core.call('menu.plan', { date: '2999-03-02', slot: 'dinner', dish: ids.rice });
  await core.call('recipes.cooked', { id: ids.pilaf });
  expect(await core.call('recipes.summary', { id: ids.rice })).toMatchObject({ lastCooked: '2020-03-02' });
  expect(await titles({ order: 'lastCooked' })).toEqual(['Pilaf', 'Rice', 'Beans', 'Broth']);
  expect(await titles({ order: 'longestAgo' })).toEqual(['Rice', 'Pilaf', 'Beans', 'Broth']);

  const { undoId } = await core.call('recipes.delete', { id: ids.pilaf });
  await core.call('activity.undo', { runId: undoId });
  expect(await titles({ favourites: true, order: 'lastCooked' })).toEqual(['Pilaf']);
});

test.each([
  {
    '@type': 'Recipe',
    recipeIngredient: ['1 egg'],
    nutrition: { calories: '240 kcal', fatContent: '9 g', sugarContent: '' },
  },
  {
    slug: 'egg',
    recipe_ingredient: ['1 egg'],
    nutrition: { calories: '240', fat_content: '9', sugar_content: null },
  },
  { working_time: 5, steps: [{ instruction: 'Boil.' }], nutrition: { calories: '240.0000', fats: 9 } },
])('nutrition is read, stored and exported: %#', async (fields) => {
  const nutrition = { calories: '240 kcal', fatContent: '9 g' };
  const [recipe = emptyRecipe()] = await drafts({ name: 'Egg', ...fields });
  const core = testCore();
  const stored = await core.call('recipes.get', { id: await core.call('recipes.save', { recipe }) });
  expect(stored?.nutrition).toEqual(nutrition);
  expect(await drafts(asSchemaOrg(stored ?? recipe, []))).toMatchObject([{ nutrition }]);
});

test('a bare yield gives way to the words beside it', async () => {
  const recipe = { '@type': 'Recipe', name: 'Syrup', recipeIngredient: ['1 lemon'] };
  const read = await drafts(
    [
      ['4', '4 cups'],
      ['3', '3 dozen'],
      ['8', '1 cake'],
    ].map((recipeYield) => ({ ...recipe, recipeYield })),
  );
  expect(read.map(({ servings }) => servings)).toEqual([null, 36, 8]);
});
