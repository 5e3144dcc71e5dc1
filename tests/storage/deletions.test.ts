import { expect, test } from 'vitest';
import { recipeTitles, saveRecipe } from '#tests/backups/support.ts';
import { household, vcalendar, vevent } from '#tests/household/calendar/support.ts';

function setUp() {
  const home = household();
  const { call } = home;
  const deleted = async () => (await call('deleted.list', {})).map(({ kind, name }) => `${kind} ${name}`);
  return {
    ...home,
    deleted,
    /** `place` counts from the newest of that name. */
    async restore(name: string, place = 0) {
      const named = (await call('deleted.list', {})).filter((each) => each.name === name);
      return call('deleted.restore', { id: named[place].id });
    },
    member: (name: string, allergies: string[] = []) =>
      call('members.save', { name, colour: 'blue', allergies }),
    items: async () => (await home.tool('shopping_list')).data.items.map(({ name }) => name).sort(),
  };
}

test('a member returns with their allergies, to the chores and events that still exist', async () => {
  const { call, member, add, occurrences, deleted, restore } = setUp();
  const [maya, sam] = [await member('Maya', ['peanuts']), await member('Sam')];
  const bins = await call('chores.save', { title: 'Bins', memberIds: [maya, sam] });
  const dishes = await call('chores.save', { title: 'Dishes', memberIds: [maya] });
  await add({ date: '2026-10-20', memberIds: [maya] });
  await call('members.delete', { id: maya });
  await call('chores.delete', { id: dishes });
  expect(await deleted()).toEqual(['chore Dishes', 'member Maya']);

  await restore('Maya');
  expect(await call('members.list', {})).toMatchObject([{ name: 'Maya', allergies: ['peanuts'] }, {}]);
  expect(await call('chores.list', {})).toMatchObject([{ id: bins, memberIds: [maya, sam] }]);
  expect(await occurrences()).toMatchObject([{ memberIds: [maya] }]);
  await restore('Dishes');
  expect([await call('chores.list', {}), await deleted()]).toMatchObject([[{}, { title: 'Dishes' }], []]);
});

test('a recipe that a tool deleted returns to its meals, but for one that has another dish', async () => {
  const core = setUp();
  const { call, tool, restore } = core;
  const [flan, soup] = [await saveRecipe(core, 'Flan'), await saveRecipe(core, 'Soup')];
  await call('menu.plan', { date: '2026-10-20', slot: 'dinner', dish: flan });
  const changed = await call('menu.plan', { date: '2026-10-21', slot: 'dinner', dish: flan });
  expect(await tool('recipes_delete', { recipe: 'Flan' }, 'allow')).toMatchObject({ ok: true });
  await call('menu.edit', { id: changed, dish: soup });
  await restore('Flan');
  expect(await recipeTitles(core)).toEqual(['Flan', 'Soup']);
  const meals = await call('menu.meals', { from: '2026-10-20', to: '2026-10-22' });
  expect(meals).toMatchObject([{ recipeId: flan }, { recipeId: soup }]);
});

test('the parts of a series return in any order, and keep a later edit', async () => {
  const { add, remove, change, lines, restore } = setUp();
  await add({ date: '2026-10-05', rule: 'FREQ=WEEKLY', until: '2026-11-09' });
  const whole = await lines();
  await remove('2026-10-12', 'this');
  await remove('2026-10-19', 'this');
  await remove('2026-11-02', 'following');
  await change('2026-10-05', 'all', { title: 'Karate' });
  await restore('Judo', 2);
  expect((await lines()).map((line) => line.slice(0, 5))).toEqual(['10-05', '10-12', '10-26']);
  await restore('Judo', 1);
  await restore('Judo');
  expect(await lines()).toEqual(whole.map((line) => line.replace('Judo', 'Karate')));
  await remove('2026-10-12', 'all');
  await restore('Karate');
  expect(await lines()).toHaveLength(whole.length);
});

test('what cannot return says why, and stays in the list', async () => {
  const { call, member, load, remove, deleted, restore } = setUp();
  await call('members.delete', { id: await member('Sam') });
  await member('sam');
  await expect(restore('Sam')).rejects.toThrow(/“Sam”.*another has taken its place/);

  const file = vcalendar(vevent('UID:a', 'SUMMARY:Play', 'DTSTART:20261012'));
  load(file);
  await remove('2026-10-12', 'all');
  load(file);
  await expect(restore('Play')).rejects.toThrow(/another has taken its place/);

  const listId = await call('shopping.createList', { name: 'Market' });
  await call('shopping.add', { listId, text: 'figs' });
  await call('shopping.remove', { ids: (await call('shopping.items', { listId }))[0].ids });
  await call('shopping.deleteList', { listId });
  await expect(restore('figs')).rejects.toThrow(/Restore that first/);
  expect(await deleted()).toEqual(['list Market', 'items figs', 'event Play', 'member Sam']);
  await restore('Market');
  await restore('figs');
  expect(await call('shopping.items', { listId })).toMatchObject([{ name: 'figs' }]);
});

test('one thing returns from a run that removed two, and Undo then brings the other', async () => {
  const { call, tool, items, deleted, restore } = setUp();
  await tool('shopping_add', { items: ['jam', 'tea', '2 eggs'] });
  await tool('shopping_change', { item: 'eggs', to: '6' });
  const { runId } = await tool('shopping_remove', { items: ['jam', 'tea'] });
  await restore('jam');
  expect([await items(), await deleted()]).toEqual([['eggs', 'jam'], ['items tea']]);
  await call('activity.undo', { runId });
  expect([await items(), await deleted()]).toEqual([['eggs', 'jam', 'tea'], []]);
});

test('emptying leaves no way back', async () => {
  const { call, member, deleted } = setUp();
  const { undoId } = await call('members.delete', { id: await member('Sam') });
  await call('deleted.empty', {});
  expect(await deleted()).toEqual([]);
  await expect(call('activity.undo', { runId: undoId })).rejects.toThrow(/nothing to undo/);
});

test.each([
  ['shopping_change', { item: 'eggs', to: '6' }],
  ['shopping_change', { item: 'eggs', to: 'duck eggs' }],
  ['shopping_remove', { items: ['1 egg'] }],
])('after %s %j, Undo of the add is refused, naming the item', async (name, args) => {
  const { call, tool, items } = setUp();
  const { runId } = await tool('shopping_add', { items: ['2 eggs', 'jam'] });
  await tool(name, args);
  await expect(call('activity.undo', { runId })).rejects.toThrow(/“eggs” has been changed/);
  expect(await items()).toHaveLength(2);
});

test('an item that was deleted since does not stand in the way of Undo', async () => {
  const { call, tool, items } = setUp();
  const { runId } = await tool('shopping_add', { items: ['2 eggs', 'jam'] });
  await tool('shopping_remove', { items: ['eggs'] });
  await call('activity.undo', { runId });
  expect(await items()).toEqual([]);
});
