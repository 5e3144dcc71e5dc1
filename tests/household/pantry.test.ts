import { describe, expect, test } from 'vitest';
import { formatItem } from '#shared/shopping.ts';
import { kitchen, MONDAY, SATURDAY, TODAY } from './kitchen.ts';

describe('saying what is at home', () => {
  test('out also goes on the list, once and as typed, and one Undo takes both back', async () => {
    const { tool, list, pantry, undo } = kitchen();
    await tool('pantry_set', { items: ['milk', 'the rice'], state: 'have' });
    await tool('pantry_set', { items: ['rice'], state: 'low' });
    expect(await list()).toEqual([]);
    const out = { items: ['1.5 l Milk', 'oat milk', 'milk'], state: 'out' };
    const { runId } = await tool('pantry_set', out);
    expect(await list()).toEqual(['Milk: 1.5 l', 'oat milk']);
    await undo(runId);
    expect([await list(), await pantry()]).toEqual([[], ['milk have', 'rice low']]);

    await tool('shopping_add', { items: ['milk'] });
    for (let times = 0; times < 2; times++) await tool('pantry_set', out);
    expect(await list()).toEqual(['milk: 1.5 l', 'oat milk']);
  });

  test('a thing is looked up by its name or as the same food', async () => {
    const { tool } = kitchen();
    await tool('pantry_set', { items: ['leche', 'brown rice', '2 tins tomatoes'], state: 'have' });
    const found = async (item?: string) => (await tool('pantry_list', { item })).data.items;
    expect(await found('milk')).toMatchObject([{ name: 'leche', state: 'have' }]);
    expect(await found('some rice')).toMatchObject([{ name: 'brown rice' }]);
    expect(await found('tomatoes')).toMatchObject([{ name: 'tinned tomatoes' }]);
    expect(await found()).toHaveLength(3);
    expect((await tool('pantry_list', { item: 'jam' })).text).toContain('no note of “jam”');
  });

  test.each([
    [{ items: [' '], state: 'have' }, /nothing to add/],
    [{ items: ['jam', 'x'.repeat(501)], state: 'out' }, /500 characters/],
    [{ items: ['jam'], state: 'gone' }, /state/],
  ])('bad input changes nothing (%#)', async (args, cause) => {
    const { tool, list, pantry } = kitchen();
    expect(await tool('pantry_set', args)).toMatchObject({ ok: false, text: expect.stringMatching(cause) });
    expect([await list(), await pantry()]).toEqual([[], []]);
  });

  test('ticking means have, and unticking takes it back', async () => {
    const { tool, tickAll, pantry } = kitchen();
    await tool('pantry_set', { items: ['rice'], state: 'out' });
    await tool('shopping_add', { items: ['soap'] });
    await tickAll();
    expect(await pantry()).toEqual(['rice have', 'soap have']);
    await tickAll(false);
    expect(await pantry()).toEqual(['rice out']);
  });

  test('a removed thing can be restored', async () => {
    const { call, pantry } = kitchen();
    await call('pantry.add', { text: 'egg, rice' });
    await call('pantry.remove', { names: ['Eggs'] });
    expect(await pantry()).toEqual(['rice have']);
    await call('deleted.restore', { id: (await call('deleted.list', {}))[0].id });
    expect(await pantry()).toEqual(['egg have', 'rice have']);
  });
});

describe('lapsing', () => {
  test('fresh food and what is past its date become probably gone, and then go on the list', async () => {
    const { call, goTo, pantry, recipe, plan, list, tool } = kitchen();
    await call('pantry.add', { text: 'chicken, milk, rice' });
    await call('pantry.set', { name: 'jam', state: 'have', useBy: MONDAY });
    await tool('pantry_set', { items: ['jam'], state: 'low' });
    goTo(MONDAY);
    expect(await pantry()).toEqual(['chicken gone', 'jam low', 'milk have', 'rice have']);
    goTo('2026-04-12');
    expect(await pantry()).toEqual(['chicken gone', 'jam gone', 'milk gone', 'rice have']);
    await plan(await recipe('Bake', ['chicken', 'milk', 'rice']), '2026-04-12', { listed: true });
    expect(await list()).toEqual(['chicken', 'milk']);
  });

  test('what will not keep until a meal goes on the list for it', async () => {
    const { call, recipe, plan, list } = kitchen();
    await call('pantry.add', { text: 'salmon' });
    const dish = await recipe('Bake', ['salmon']);
    await plan(dish, TODAY, { listed: true });
    expect(await list()).toEqual([]);
    await plan(dish, MONDAY, { listed: true });
    expect(await list()).toEqual(['salmon']);
  });

  test('what was bought for a meal is spoken for, and lapses with it, but a jar of spice lasts', async () => {
    const { call, tool, goTo, pantry, recipe, plan, list, tickAll } = kitchen();
    const dish = await recipe('Pilaf', ['300 g rice', '1 tsp cumin']);
    const id = await plan(dish, SATURDAY, { listed: true });
    await tickAll();
    await tool('shopping_clear');
    await plan(dish, TODAY, { listed: true });
    expect(await list()).toEqual(['rice: 300 g']);

    await call('menu.edit', { id, date: MONDAY });
    goTo(MONDAY);
    expect(await pantry()).toEqual(['cumin have', 'rice have']);
    goTo('2026-04-07');
    expect(await pantry()).toEqual(['cumin have', 'rice gone']);
  });

  test('what was bought for a meal that is cancelled is simply at home', async () => {
    const { call, goTo, pantry, recipe, plan, tickAll } = kitchen();
    const id = await plan(await recipe('Pilaf', ['300 g rice']), SATURDAY, { listed: true });
    await tickAll();
    await call('menu.remove', { id });
    goTo(MONDAY);
    expect(await pantry()).toEqual(['rice have']);
  });
});

describe('shopping for meals', () => {
  async function stocked() {
    const home = kitchen();
    await home.call('pantry.add', { text: 'arroz, salt, black pepper, tomatoes, bread' });
    await home.call('pantry.set', { name: 'olive oil', state: 'low' });
    const lines = [
      '300 g rice',
      'salt and pepper',
      '1 tin tomatoes',
      'garlic bread',
      'olive oil',
      '1 chicken',
    ];
    return { ...home, recipeId: await home.recipe('Pilaf', lines) };
  }

  test('a tool adds at once, and names what it left off', async () => {
    const { tool, list } = await stocked();
    const { text, data } = await tool('menu_plan', { dish: 'pilaf', when: 'Saturday', shop: true });
    expect(await list()).toEqual(['chicken: 1', 'garlic bread', 'olive oil', 'tinned tomatoes: 1 tin']);
    expect(data.atHome).toEqual(['rice', 'salt and pepper']);
    expect(text).toContain('Left off, as at home: rice, salt and pepper');
  });

  test('a preview writes nothing, and the list then has just what the user left ticked', async () => {
    const { call, plan, list, pantry, recipeId } = await stocked();
    const id = await plan(recipeId, MONDAY);
    const needs = await call('menu.needs', { dishes: [{ id, date: MONDAY, recipeId, servings: 8 }] });
    expect(needs.filter(({ atHome }) => atHome).map(formatItem)).toEqual(['rice: 600 g', 'salt and pepper']);
    expect(await list()).toEqual([]);
    await call('menu.shop', { ids: [id], have: ['chicken', 'garlic bread'], need: ['rice'] });
    expect(await list()).toEqual(['olive oil', 'rice: 300 g', 'tinned tomatoes: 1 tin']);
    expect(await pantry()).toEqual(expect.arrayContaining(['chicken have', 'rice low']));
  });

  test('a recipe that is not planned is added once, however often it is asked for', async () => {
    const { call, list, recipeId } = await stocked();
    for (const servings of [4, 8]) await call('menu.shopRecipe', { recipeId, servings });
    expect(await list()).toEqual(['chicken: 2', 'garlic bread', 'olive oil', 'tinned tomatoes: 2 tins']);
  });

  test('quick add suggests what is running out, then what is bought most, and nothing that is listed', async () => {
    const { call, tool, goTo, tickAll } = kitchen();
    for (const [date, items] of Object.entries({
      [TODAY]: ['tea', 'soap'],
      [SATURDAY]: ['tea', 'jam', 'salt'],
    })) {
      goTo(date);
      await tool('shopping_add', { items });
      await tickAll();
      await tool('shopping_clear');
    }
    await tool('pantry_set', { items: ['soap'], state: 'low' });
    await tool('shopping_add', { items: ['salt'] });
    expect(await call('shopping.suggestions', {})).toEqual(['soap', 'tea', 'jam']);
  });
});

test('what can be cooked is ranked by what is still needed, and leaves out clashes', async () => {
  const { call, tool, recipe, member } = kitchen();
  await member('Anna', { allergies: ['peanuts'] });
  await recipe('Quiche', ['3 eggs', 'cream', 'bacon']);
  await recipe('Curry', ['rice', 'zorblax']);
  await recipe('Egg fried rice', ['2 huevos', '200 g rice', '1 l water']);
  await recipe('Satay rice', ['rice', 'peanuts']);
  await recipe('Steak', ['beef']);
  expect((await tool('recipes_cook')).text).toContain('No suitable recipe');

  await call('pantry.add', { text: 'eggs, rice, peanuts' });
  const { data, text } = await tool('recipes_cook');
  expect(data.recipes).toMatchObject([
    { title: 'Egg fried rice', missing: [] },
    { title: 'Curry', missing: ['zorblax'] },
    { title: 'Quiche', missing: ['cream', 'bacon'] },
  ]);
  expect(text).toContain('Not checked for Anna: zorblax');
});
