import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readPlace } from '#main/household/menu/when.ts';
import { formatPlace, SLOTS } from '#shared/menu.ts';
import { draft, kitchen, MONDAY, SATURDAY, TODAY } from './kitchen.ts';

test('a meal is planned and moved only by words that were read whole', async () => {
  const { tool, menu } = kitchen();
  for (const when of ['saturday after the match', 'saturday and sunday', 'every saturday'])
    expect((await tool('menu_plan', { dish: 'soup', when })).text).toContain('do you mean?');
  await tool('menu_plan', { dish: 'soup', when: 'lunch saturday' });
  await tool('menu_plan', { dish: 'pie', when: 'saturdays dinner' });
  await tool('menu_plan', { dish: 'phở', when: 'bữa trưa mai' });
  await tool('menu_move', { meal: 'pie', to: '2 days later' });
  expect(await menu()).toEqual(['2026-04-02 lunch phở', `${SATURDAY} lunch soup`, `${MONDAY} dinner pie`]);
});

describe('a meal', () => {
  test.each(['Europe/London', 'America/Los_Angeles', 'Pacific/Kiritimati'])(
    'on 2026-04-06 is Monday the 6th in %s',
    async (timeZone) => {
      const { plan, call, meals, tool } = kitchen();
      await plan('Soup');
      await call('settings.set', { changes: [{ path: ['timeZone'], value: timeZone }] });
      vi.stubEnv('TZ', timeZone);
      onTestFinished(() => void vi.unstubAllEnvs());
      expect((await meals()).map(formatPlace)).toEqual([expect.stringMatching(/^Dinner, Monday,? 6 April$/)]);
      expect((await tool('menu_show', { when: 'Monday' })).data.meals).toMatchObject([{ date: MONDAY }]);
    },
  );

  test('for tonight goes by the household’s clock', async () => {
    const { tool, menu } = kitchen('America/Los_Angeles', '2026-04-07T01:00Z');
    await tool('menu_plan', { dish: 'Soup', when: 'tonight' });
    expect(await menu()).toEqual([`${MONDAY} dinner Soup`]);
  });

  test('is flagged for whoever cannot eat it, also when they join later', async () => {
    const { recipe, plan, member, meals, tool } = kitchen();
    await plan(await recipe('Satay', ['100 g peanut butter']));
    await member('Anna', { allergies: ['peanuts'] });
    expect((await meals())[0].warnings).toEqual(['Anna cannot have peanuts: peanut butter']);
    expect((await tool('menu_show')).text).toContain('Anna cannot have peanuts');
  });

  test.each([
    [{ dish: ' ' }, 'dish is missing'],
    [{ dish: 'x'.repeat(501) }, '500 characters'],
    [{ dish: 99 }, /recipe/i],
    [{ servings: 0 }, 'Servings must'],
    [{ date: '2026-02-30' }, 'date'],
  ])('is refused whole when it is wrong (%#)', async (wrong, cause) => {
    const { plan, menu } = kitchen();
    await expect(plan('Soup', MONDAY, wrong)).rejects.toThrow(cause);
    expect(await menu()).toEqual([]);
  });
});

describe('the shopping list', () => {
  test('has 3 tomatoes for 1 tomato in three recipes, however often they are added', async () => {
    const { recipe, plan, call, items, list } = kitchen();
    await call('pantry.add', { text: 'salt' });
    const ids = [];
    for (const title of ['Salad', 'Soup', 'Stew'])
      ids.push(await plan(await recipe(title, ['1 tomato', 'salt'])));
    await call('menu.shop', { ids });
    const first = await items();
    await call('menu.shop', { ids });
    expect(await items()).toEqual(first);
    expect(await list()).toEqual(['tomato: 3']);
    expect(first[0].sources.map(({ label }) => label)).toEqual(['Salad (Mon)', 'Soup (Mon)', 'Stew (Mon)']);

    await call('pantry.remove', { names: ['salt'] });
    await call('menu.shop', { ids });
    expect(await list()).toEqual(['salt', 'tomato: 3']);
  });

  test('follows a meal’s servings, day, recipe and removal, and keeps what was added by hand', async () => {
    const { recipe, plan, call, items, list, undo } = kitchen();
    await call('shopping.add', { listId: 1, text: '100 g rice' });
    const id = await plan(await recipe('Risotto', ['300 g rice'], { servings: 3 }), MONDAY, { listed: true });
    await call('menu.edit', { id, servings: 2, date: SATURDAY });
    expect(await list()).toEqual(['rice: 300 g']);
    expect((await items())[0].sources).toMatchObject([{ label: 'Risotto (Sat)' }]);
    await call('menu.edit', { id, dish: await recipe('Omelette', ['6 eggs']) });
    expect(await list()).toEqual(['eggs: 3', 'rice: 100 g']);
    const { undoId } = await call('menu.remove', { id });
    expect(await list()).toEqual(['rice: 100 g']);
    await undo(undoId);
    expect(await list()).toEqual(['eggs: 3', 'rice: 100 g']);
    await call('menu.edit', { id, dish: 'Eating out' });
    expect(await list()).toEqual(['rice: 100 g']);
  });

  test('asks only for what is missing beyond what was bought', async () => {
    const { recipe, plan, call, items, list } = kitchen();
    const id = await plan(await recipe('Omelette', ['4 eggs']), MONDAY, { listed: true });
    await call('shopping.tick', { ids: (await items())[0].ids, done: true });
    await call('menu.edit', { id, servings: 6 });
    expect(await list()).toEqual(['eggs: 2', 'eggs: 4 ✓']);
  });

  test('follows a recipe that is edited, deleted and brought back', async () => {
    const { recipe, plan, call, meals, list, undo } = kitchen();
    const id = await recipe('Soup', ['2 leeks']);
    await plan(id, MONDAY, { listed: true, servings: 8 });
    await call('recipes.save', { id, recipe: draft('Leek soup', ['3 leeks', '1 l stock']) });
    expect(await list()).toEqual(['leeks: 6', 'stock: 2 l']);
    const { undoId } = await call('recipes.delete', { id });
    expect(await meals()).toMatchObject([{ title: 'Leek soup', recipeId: null, listed: false }]);
    expect(await list()).toEqual([]);
    await undo(undoId);
    expect(await meals()).toMatchObject([{ recipeId: id, listed: true }]);
    expect(await list()).toEqual(['leeks: 6', 'stock: 2 l']);
  });

  test('holds the sum of the meals after any changes', async () => {
    const { recipe, plan, call, items, meals } = kitchen();
    const dish = await recipe('Omelette', ['3 eggs'], { servings: 3 });
    const step = fc.record({ slot: fc.constantFrom(...SLOTS), servings: fc.nat(9) });
    await fc.assert(
      fc.asyncProperty(step, async ({ slot, servings }) => {
        const id = await plan(dish, MONDAY, { slot, servings: servings + 1, listed: true });
        if (servings % 3 === 0) await call('menu.remove', { id });
        const wanted = (await meals()).reduce((sum, meal) => sum + meal.servings, 0);
        expect(Number((await items())[0]?.amounts[0].quantity ?? 0)).toBe(wanted);
      }),
      { seed: 4, numRuns: 40 },
    );
  });
});

describe('who eats', () => {
  test('everyone does at first, and they set the servings, the list and the warnings', async () => {
    const { recipe, plan, member, call, meals, list } = kitchen();
    const [anna, kit] = [await member('Anna', { allergies: ['peanuts'] }), await member('Kit', {})];
    const id = await plan(await recipe('Satay', ['8 eggs', 'peanuts']), MONDAY, { listed: true });
    expect(await meals()).toMatchObject([
      { eaters: [anna, kit], servings: 2, safety: [{ status: 'clash' }] },
    ]);
    await call('menu.edit', { id, eaters: [kit] });
    expect(await meals()).toMatchObject([{ servings: 1, safety: [], warnings: [] }]);
    expect(await list()).toEqual(['eggs: 2', 'peanuts']);

    await member('Newcomer', { allergies: ['eggs'] });
    expect(await meals()).toMatchObject([{ servings: 2, safety: [{ status: 'clash' }] }]);
    expect(await list()).toEqual(['eggs: 4', 'peanuts']);
    await call('menu.edit', { id, servings: 7 });
    expect(await list()).toEqual(['eggs: 14', 'peanuts']);
    await expect(call('menu.edit', { id, eaters: [] })).rejects.toThrow('Nobody would eat');
    await expect(call('menu.edit', { id, eaters: [99] })).rejects.toThrow('has been removed');
  });

  test('a dish of one’s own lifts a diet, and never an allergy', async () => {
    const { recipe, plan, member, meals } = kitchen();
    await member('Pau', { diet: 'vegetarian', allergies: ['peanuts'], ownDish: true });
    await member('Kit', {});
    await plan(await recipe('Roast', ['1 chicken']), TODAY);
    await plan(await recipe('Dal', ['lentils']), SATURDAY);
    await plan(await recipe('Satay', ['1 chicken', 'peanuts']), MONDAY);
    expect(await meals()).toMatchObject([
      { servings: 1, ownDishes: ['Pau'], warnings: [] },
      { servings: 2, ownDishes: [], warnings: [] },
      { ownDishes: ['Pau'], warnings: ['Pau cannot have peanuts'] },
    ]);
  });
});

test('a week is copied with its eaters into the slots that are free', async () => {
  const { recipe, plan, member, call, meals, menu, list, undo } = kitchen();
  const [, kit] = [await member('Anna', {}), await member('Kit', {})];
  await plan(await recipe('Soup', ['2 leeks']), '2026-03-30', { eaters: [kit] });
  await plan('Pizza', TODAY, { servings: 6 });
  await plan('Picnic', SATURDAY);
  await plan('Wedding', '2026-04-11');
  const before = await menu();
  const { note, undoId } = await call('menu.copy', { from: '2026-03-30', to: MONDAY });
  expect(note).toMatch(/^1 meal was not copied/);
  expect((await meals()).slice(3)).toMatchObject([
    { date: MONDAY, title: 'Soup', eaters: [kit], servings: 1 },
    { date: '2026-04-08', title: 'Pizza', servings: 6 },
    { title: 'Wedding' },
  ]);
  expect(await list()).toEqual([]);
  await undo(undoId);
  expect(await menu()).toEqual(before);
  await expect(call('menu.copy', { from: '2026-05-04', to: MONDAY })).rejects.toThrow('nothing to copy');
});

describe('asking', () => {
  test.each([
    ['Saturday breakfast', SATURDAY, 'breakfast'],
    ['for lunch on Saturday', SATURDAY, 'lunch'],
    ['Saturday morning', SATURDAY, 'breakfast'],
    ['Saturday at 1pm', SATURDAY, 'lunch'],
    ['Saturday', SATURDAY, undefined],
    ['el sábado para desayunar', SATURDAY, 'breakfast'],
    ['la cena de mañana', '2026-04-02', 'dinner'],
    ['dissabte per berenar', SATURDAY, 'snack'],
    ["l'esmorzar de dilluns", MONDAY, 'breakfast'],
    ['bữa trưa thứ bảy', SATURDAY, 'lunch'],
    ['bữa tối nay', TODAY, 'dinner'],
    ['sáng mai', '2026-04-02', 'breakfast'],
    ['周六早餐', SATURDAY, 'breakfast'],
    ['今晚', TODAY, 'dinner'],
  ])('reads “%s”', (said, date, slot) => {
    expect(readPlace(said, { date: TODAY, firstWeekday: 1 })).toMatchObject({ date, slot });
  });

  test('one call plans and shops, twice adds nothing, and one Undo takes both back', async () => {
    const { recipe, tool, menu, list, undo } = kitchen();
    await recipe('Fluffy pancakes', ['200 g flour', '2 eggs']);
    const args = { dish: 'pancakes', when: 'Saturday breakfast', shop: true };
    const { runId, data } = await tool('menu_plan', args);
    await tool('menu_plan', args);
    expect(data.shopping).toEqual(['flour: 200 g', 'eggs: 2']);
    expect(await menu()).toEqual([`${SATURDAY} breakfast Fluffy pancakes`]);
    expect(await list()).toEqual(['eggs: 2', 'flour: 200 g']);
    await undo(runId);
    expect([await menu(), await list()]).toEqual([[], []]);
  });

  test('Undo never leaves a meal’s amounts behind without the meal', async () => {
    const { recipe, tool, call, list, undo } = kitchen();
    await recipe('Soup', ['2 leeks']);
    const { runId, data } = await tool('menu_plan', { dish: 'soup', when: 'Monday', shop: true });
    for (const date of [SATURDAY, MONDAY]) await call('menu.edit', { id: data.meals[0].id, date });
    await expect(undo(runId)).rejects.toThrow('“Soup” has been changed since');
    expect(await list()).toEqual(['leeks: 2']);
  });

  test('a run that added a recipe is not undone once someone has planned it', async () => {
    const { tool, plan, call, meals, undo } = kitchen();
    const { runId } = await tool('recipes_add', { title: 'Dal', ingredients: ['lentils'], steps: ['Boil'] });
    const [{ id: recipeId }] = (await call('recipes.search', {})).recipes;
    const id = await plan(recipeId);
    await expect(undo(runId)).rejects.toThrow('“Dal” was added since and depends on it');
    expect(await meals()).toMatchObject([{ recipeId }]);
    await call('menu.remove', { id });
    await undo(runId);
    expect((await call('recipes.search', {})).total).toBe(0);
  });

  test('undoing a run that changed a planned recipe puts the meal and the list back', async () => {
    const { recipe, plan, tool, menu, list, undo } = kitchen();
    await plan(await recipe('Soup', ['2 leeks']), MONDAY, { listed: true });
    const { runId } = await tool('recipes_change', { recipe: 'Soup', title: 'Broth', add: ['1 onion'] });
    expect([await menu(), await list()]).toEqual([[`${MONDAY} dinner Broth`], ['leeks: 2', 'onion: 1']]);
    await undo(runId);
    expect([await menu(), await list()]).toEqual([[`${MONDAY} dinner Soup`], ['leeks: 2']]);
  });

  test('the meal may be named beside the dish, and no servings may be 0', async () => {
    const { recipe, tool } = kitchen();
    await recipe('Soup', []);
    const { data } = await tool('menu_plan', { dish: 'soup for lunch', when: 'Monday', servings: 0 });
    expect(data.meals).toMatchObject([{ title: 'Soup', slot: 'lunch', servings: 4 }]);
    expect((await tool('menu_fill', { when: 'dinner on Blursday' })).text).toContain('no day');
  });

  test('a dish with no recipe is free text, and an unclear dish or day changes nothing', async () => {
    const { recipe, tool, menu } = kitchen();
    await recipe('Red curry', []);
    await recipe('Green curry', []);
    expect((await tool('menu_plan', { dish: 'curry', when: 'Monday' })).text).toContain(
      'Red curry or Green curry',
    );
    expect((await tool('menu_plan', { dish: 'pizza', when: 'lunch on Blursday' })).text).toContain('no day');
    const { text } = await tool('menu_plan', { dish: 'pizza', when: 'Monday', shop: true });
    expect(text).toContain('nothing went on the shopping list');
    expect(await menu()).toEqual([`${MONDAY} dinner pizza`]);
  });

  test('meals are moved, shopped for and removed by name or by day', async () => {
    const { recipe, plan, tool, menu, list } = kitchen();
    const roast = await recipe('Sunday roast', ['1 chicken']);
    await plan(roast, '2026-03-30');
    await plan(roast, SATURDAY, { slot: 'lunch' });
    await plan(await recipe('Soup', ['2 leeks']), SATURDAY);
    await tool('menu_shop', { meals: 'the soup' });
    expect(await list()).toEqual(['leeks: 2']);
    await tool('menu_shop', { meals: 'this week' });
    expect(await list()).toEqual(['chicken: 1', 'leeks: 2']);

    expect((await tool('menu_remove', { meal: 'Saturday' })).text).toContain('Which');
    expect((await tool('menu_remove', { meal: 'the curry on Saturday' })).text).toContain('not on the menu');
    await tool('menu_move', { meal: 'the Sunday roast', to: 'Monday' });
    await tool('menu_remove', { meal: "Saturday's dinner" });
    expect((await menu()).slice(1)).toEqual([`${MONDAY} lunch Sunday roast`]);
    expect(await list()).toEqual(['chicken: 1']);
  });
});
