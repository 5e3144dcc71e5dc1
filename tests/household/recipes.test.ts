import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createEvents } from '#main/events/index.ts';
import { findMember } from '#main/household/members/index.ts';
import {
  findRecipe,
  getRecipe,
  listRecipes,
  recipeCandidates,
  saveRecipe,
} from '#main/household/recipes/index.ts';
import { readPhoto, savePhoto } from '#main/media/photos.ts';
import { openStore } from '#main/storage/index.ts';
import { MAX_PHOTO_BYTES } from '#shared/photos.ts';
import { emptyRecipe, ingredientLines, readIngredients } from '#shared/recipes.ts';
import { tempFolder, testCore } from '#tests/support/core.ts';

const draft = (title: string, lines: string[] = [], fields: object = {}) => ({
  ...emptyRecipe(),
  title,
  ingredients: readIngredients(lines),
  ...fields,
});

const BOOK = [
  draft('Chickpea curry', ['400 ml coconut milk', '2 tomatoes'], { tags: ['Dinner', 'Quick'], servings: 4 }),
  draft('Crème brûlée', ['500 ml cream', '4 eggs', '2 kiwis'], { tags: ['Dessert'] }),
  draft('Tomato soup', ['1 kg tomatoes', '1 onion', '50 g bacon'], { tags: ['dinner'], servings: 3 }),
  draft('Onion soup', ['4 onions']),
  draft('Pancakes', ['2 eggs']),
  draft('红烧肉', ['五花肉 500克']),
];

function book() {
  const store = openStore(tempFolder(), createEvents());
  onTestFinished(() => store.close());
  for (const recipe of BOOK) saveRecipe(store, recipe);
  return store;
}

async function coreWithBook() {
  const core = testCore();
  for (const recipe of BOOK) await core.call('recipes.save', { recipe });
  return core;
}

const titles = (recipes: { title: string }[]) => recipes.map(({ title }) => title);

describe('finding', () => {
  test.each([
    [{ query: 'CREME bru' }, ['Crème brûlée']],
    [{ query: '烧肉' }, ['红烧肉']],
    [{ query: '五花' }, ['红烧肉']],
    [{ query: 'tomato' }, ['Tomato soup', 'Chickpea curry']],
    [{ query: 'onions' }, ['Onion soup', 'Tomato soup']],
    [{ query: 'dessert' }, ['Crème brûlée']],
    [{ query: '"soup* (onion' }, ['Onion soup', 'Tomato soup']],
    [{ tags: ['Dinner'] }, ['Chickpea curry', 'Tomato soup']],
    [{ tags: ['Dinner', 'Quick'] }, ['Chickpea curry']],
    [{ offset: 1, limit: 2 }, ['Crème brûlée', 'Onion soup']],
  ])('%j', (search, found) => {
    expect(titles(listRecipes(book(), search).recipes)).toEqual(found);
  });

  test('a spoken name means one recipe, or asks which', () => {
    const store = book();
    const found = ['the curry', 'the pancake recipe', 'recipe for creme brulee', '红烧肉的做法'].map((said) =>
      findRecipe(store, said),
    );
    expect(titles(found)).toEqual(['Chickpea curry', 'Pancakes', 'Crème brûlée', '红烧肉']);
    expect(() => findRecipe(store, 'the soup')).toThrow(/Onion soup or Tomato soup/);
    expect(() => findRecipe(store, 'pizza')).toThrow(/No recipe is called/);
  });

  test('candidates suit every member, also after an edit is undone', () => {
    const store = book();
    const members = [
      { allergies: ['kiwi'], diet: null },
      { allergies: [], diet: 'vegetarian' },
    ];
    const suitable = () =>
      titles(recipeCandidates(store, members).filter(({ status }) => status === 'clear')).sort();
    const { undoId } = store.undo.undoably(() =>
      saveRecipe(store, draft('Tomato soup', ['1 kg tomatoes']), 3),
    );
    expect(suitable()).toContain('Tomato soup');
    store.undo.revert(undoId);
    expect(suitable()).toEqual(['Chickpea curry', 'Onion soup', 'Pancakes']);
  });
});

test('scaling is exact, and a line that it leaves alone stays as written', () => {
  const recipe = draft('Punch', ['1 1/2 oz rum', '1/3 cup honey', '400-500g spinach', 'Salt, to taste'], {
    servings: 2,
  });
  const shown = (servings: number, units?: string) =>
    ingredientLines(recipe, servings, units).map(({ text }) => text);
  expect(shown(2)).toEqual(recipe.ingredients.map(({ text }) => text));
  expect(shown(4)[0]).toBe('3 oz rum');
  expect(shown(6).slice(1)).toEqual(['1 cup honey', '1200–1500 g spinach', 'Salt, to taste']);
  expect(shown(6, 'metric')[1]).toBe('240 ml honey');
});

test('any write, undone, leaves the recipes and their search as they were', async () => {
  const store = book();
  const state = () => [
    BOOK.map((_, index) => getRecipe(store, index + 1)),
    listRecipes(store),
    listRecipes(store, { query: 'o' }),
  ];
  const before = state();
  const text = fc.string({ unit: 'grapheme' });
  const id = fc.option(fc.integer({ min: 1, max: BOOK.length }), { nil: undefined });
  await fc.assert(
    fc.property(text, fc.array(text), id, (title, lines, target) => {
      const { undoId } = store.undo.undoably(() =>
        saveRecipe(store, draft(`Odd ${title}`, lines, { tags: lines }), target),
      );
      store.undo.revert(undoId);
      expect(state()).toEqual(before);
    }),
    { seed: 4, numRuns: 40 },
  );
});

describe('tools', () => {
  test('search, show for more people, and warn of an allergy', async () => {
    const core = await coreWithBook();
    await core.call('members.save', { name: 'Anna', colour: 'blue', diet: 'noPork' });
    expect((await core.tool('recipes_search', { query: 'recipes with tomatoes and bacon' })).text).toBe(
      '1 found: Tomato soup',
    );
    expect((await core.tool('recipes_show', { recipe: 'tomato soup', servings: 6 })).data).toMatchObject({
      servings: 6,
      ingredients: [{ quantity: 2, unit: 'kilogram' }, { quantity: 2 }, { quantity: 100 }],
      warnings: ['Not for Anna (no pork): bacon'],
    });
  });

  test('add and change; a change that cannot be made changes nothing', async () => {
    const core = testCore();
    await core.tool('recipes_add', {
      title: 'Dip',
      ingredients: ['2 avocados', '1 lime', 'On top:', 'salt'],
    });
    expect((await core.tool('recipes_add', { title: 'dip' })).ok).toBe(false);
    expect(
      (await core.tool('recipes_change', { recipe: 'dip', title: 'Sauce', remove: ['garlic'] })).ok,
    ).toBe(false);
    const { data } = await core.tool('recipes_change', {
      recipe: 'the dip',
      remove: ['avocado'],
      add: ['3 avocados'],
      tag: 'Snack',
    });
    expect(data).toMatchObject({
      title: 'Dip',
      tags: ['Snack'],
      ingredients: [{ text: '3 avocados' }, { text: '1 lime' }, { text: 'salt', group: 'On top' }],
    });
  });

  test('deleting needs a yes and one clear name', async () => {
    const core = await coreWithBook();
    await core.tool('recipes_delete', { recipe: 'curry' }, 'deny');
    await core.tool('recipes_delete', { recipe: 'soup' }, 'allow');
    expect((await core.call('recipes.search', {})).total).toBe(BOOK.length);
    await core.tool('recipes_delete', { recipe: 'curry' }, 'allow');
    expect((await core.call('recipes.search', { query: 'curry' })).total).toBe(0);
  });
});

test('members have names that tell them apart', async () => {
  const core = testCore();
  await core.call('members.save', { name: 'Núria Puig', colour: 'blue' });
  await expect(core.call('members.save', { name: 'nuria puig ', colour: 'pink' })).rejects.toThrow(
    /already called/,
  );
  const store = openStore(core.home, createEvents());
  onTestFinished(() => store.close());
  expect(findMember(store, 'Nuria').name).toBe('Núria Puig');
  expect(() => findMember(store, 'Joan')).toThrow(/Nobody/);
});

test('a photo is stored once, by its content, and nothing else is stored or read', async () => {
  const home = tempFolder({ 'other.png': Buffer.from('89504e470d0a1a0a', 'hex') });
  const jpeg = Buffer.from('ffd8ffe000', 'hex');
  const name = savePhoto(home, jpeg);
  expect(savePhoto(home, jpeg)).toBe(name);
  expect(await readPhoto(home, name)).toEqual({ bytes: jpeg, mediaType: 'image/jpeg' });
  expect(await readPhoto(home, '../other.png')).toBeUndefined();
  expect(() => savePhoto(home, Buffer.from('<svg/>'))).toThrow(/not a picture/);
  expect(() => savePhoto(home, Buffer.concat([jpeg], MAX_PHOTO_BYTES + 1))).toThrow(/30 MB/);
  expect(readdirSync(join(home, 'photos'))).toEqual([name]);
});
