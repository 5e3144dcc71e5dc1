import { expect, test } from 'vitest';
import { emptyRecipe, readIngredients } from '#shared/recipes.ts';
import { testCore } from '#tests/support/core.ts';

const SOUP = { ...emptyRecipe(), title: 'Soup', servings: 2, ingredients: readIngredients(['2 leeks']) };

test('changes by hand and by asking are undone from the last to the first', async () => {
  const { call, ask } = testCore();
  const { date } = await call('household.today', {});
  const list = async () => (await call('shopping.items', { listId: 1 })).map(({ name }) => name);
  await call('members.save', { name: 'Kit', colour: 'teal' });
  const dish = await call('recipes.save', { recipe: SOUP });
  await call('menu.plan', { date, slot: 'dinner', dish, listed: true });
  await call('recipes.save', { id: dish, recipe: { ...SOUP, ingredients: readIngredients(['3 carrots']) } });
  const bins = await call('chores.save', { title: 'Bins' });
  await call('chores.close', { id: bins, due: null });
  await ask('add milk to the shopping list');
  await ask('what is on the shopping list?');
  await call('chores.delete', { id: bins });

  const steps = [];
  while (steps.length < 8) steps.push([(await call('activity.undoLast', {})).names, await list()]);
  expect(steps).toEqual([
    [['Bins'], ['carrots', 'milk']],
    [['milk'], ['carrots']],
    [['Bins'], ['carrots']],
    [['Bins'], ['carrots']],
    [['Soup'], ['leeks']],
    [['Soup'], []],
    [['Soup'], []],
    [['Kit'], []],
  ]);
  await expect(call('activity.undoLast', {})).rejects.toThrow('nothing to undo');
});

test('a recipe that is undone by a slip can be had back, and undone again', async () => {
  const { call } = testCore();
  const id = await call('recipes.save', { recipe: SOUP });
  const saved = await call('recipes.get', { id });
  const { redoId } = await call('activity.undoLast', {});
  expect(await call('recipes.get', { id })).toBeNull();
  await call('activity.redo', { redoId });
  expect(await call('recipes.get', { id })).toEqual(saved);
  expect((await call('activity.undoLast', {})).names).toEqual(['Soup']);
});

test('a change that someone else has built on is refused, and does not bar those before it', async () => {
  const { call, tool } = testCore();
  await call('chores.save', { title: 'Bins' });
  await call('shopping.add', { listId: 1, text: 'milk' });
  await tool('shopping_tick', { items: ['milk'] });
  await expect(call('activity.undoLast', {})).rejects.toThrow('“milk” has been changed since');
  expect((await call('activity.undoLast', {})).names).toEqual(['Bins']);
});
