import { afterEach, describe, expect, test } from 'vitest';
import { speak } from '#main/config/index.ts';
import { addDays } from '#shared/dates/index.ts';
import { LANGUAGES } from '#shared/languages.ts';
import { tempFolder, testCore } from '#tests/support/core.ts';

type Core = ReturnType<typeof testCore>;

const NOTHING = { members: [], recipes: [], meals: [], events: [], chores: [], items: [], pantry: [] };
const KIT = { name: 'Kit', colour: 'teal' as const };

afterEach(() => speak('en'));

async function weekOf({ call }: Core) {
  const { date } = await call('household.today', {});
  const week = { from: date, to: addDays(date, 7) };
  return {
    members: await call('members.list', {}),
    recipes: (await call('recipes.search', {})).recipes,
    meals: await call('menu.meals', week),
    events: await call('calendar.occurrences', week),
    chores: await call('chores.list', {}),
    items: await call('shopping.items', { listId: 1 }),
    pantry: await call('pantry.items', {}),
  };
}

async function namesIn(core: Core) {
  return Object.fromEntries(
    Object.entries(await weekOf(core)).map(([kind, all]) => [kind, all.map((one) => one.title ?? one.name)]),
  );
}

async function withSample() {
  const core = testCore();
  await core.call('sample.add', {});
  return { ...core, ...(await weekOf(core)) };
}

describe('the first run', () => {
  test('goes on where it was left, and never comes back once it is over', async () => {
    const home = tempFolder();
    const first = testCore({ home });
    expect(await first.call('welcome.step', {})).toBe('members');
    await first.call('members.save', KIT);
    await first.call('welcome.go', { step: 'bring' });
    await first.close();

    const { call } = testCore({ home });
    expect(await call('welcome.step', {})).toBe('bring');
    await call('welcome.go', { step: null });
    await call('members.delete', { id: 1 });
    await call('welcome.go', { step: 'members' });
    expect(await call('welcome.step', {})).toBeNull();
  });

  test('is not shown to someone who has data, or a model', async () => {
    const used = testCore();
    await used.call('shopping.add', { listId: 1, text: 'milk' });
    expect(await used.call('welcome.step', {})).toBeNull();
    const settings = { endpoints: { local: {} }, models: { strong: { endpoint: 'local', model: 'any' } } };
    expect(await testCore({ settings }).call('welcome.step', {})).toBeNull();
  });
});

describe('sample data', () => {
  test.each(LANGUAGES)('in %s fills every screen, and goes without a trace', async (language) => {
    const core = testCore({ settings: { language } });
    await core.call('sample.add', {});
    const { members, recipes, meals, events, chores, items } = await weekOf(core);
    expect([members, recipes, meals, events, chores].map(({ length }) => length)).toEqual([3, 6, 5, 3, 3]);
    expect(items.filter(({ aisle }) => aisle === 'other')).toEqual([]);
    expect(items).toHaveLength(8);

    await core.call('shopping.tick', { ids: items.flatMap(({ ids }) => ids), done: true });
    await core.call('chores.close', { id: chores[0].id, due: chores[0].due });
    expect((await core.call('sample.remove', {})).kept).toEqual([]);
    expect(await weekOf(core)).toEqual(NOTHING);
    expect(await core.call('sample.isPresent', {})).toBe(false);
  });

  test('leaves what the user added or changed, and what that needs', async () => {
    const core = await withSample();
    const { call, meals, events, items, recipes } = core;
    await call('shopping.add', { listId: 1, text: '2 l milk' });
    await call('shopping.edit', { ids: items.find(({ name }) => name === 'basil').ids, note: 'a pot' });
    await call('members.save', KIT);
    await call('menu.edit', { id: meals[1].id, servings: 6 });
    await call('recipes.favour', {
      id: recipes.find(({ title }) => title === 'Egg fried rice').id,
      favourite: true,
    });
    const { eventId, at } = events[0];
    const draft = await call('calendar.draft', { eventId, at });
    await call('calendar.change', { eventId, at, scope: 'this', draft: { ...draft, place: 'The lake' } });

    const { kept } = await call('sample.remove', {});
    expect(kept).toEqual(['Lentil and carrot soup', 'Swimming lesson', 'Egg fried rice', 'Maya']);
    expect(await namesIn(core)).toEqual({
      ...NOTHING,
      members: ['Maya', 'Kit'],
      recipes: ['Egg fried rice', 'Lentil and carrot soup'],
      meals: ['Lentil and carrot soup'],
      events: ['Swimming lesson'],
      items: ['basil', 'milk'],
    });
    expect((await weekOf(core)).items[1].amounts).toMatchObject([{ quantity: '2', unit: 'litre' }]);
  });

  test('adds nobody to a real household, and plans nothing that they cannot eat', async () => {
    const core = testCore();
    await core.call('members.save', { ...KIT, allergies: ['eggs', 'gluten'] });
    await core.call('sample.add', {});
    expect(await namesIn(core)).toMatchObject({
      members: ['Kit'],
      meals: ['Lentil and carrot soup', 'Chickpeas with spinach'],
    });
    await core.call('sample.remove', {});
    expect(await namesIn(core)).toEqual({ ...NOTHING, members: ['Kit'] });
  });

  test('comes once, and its removal can be undone', async () => {
    const core = await withSample();
    const before = await weekOf(core);
    await expect(core.call('sample.add', {})).rejects.toThrow('already here');
    await core.call('activity.undo', { runId: (await core.call('sample.remove', {})).undoId });
    expect(await weekOf(core)).toEqual(before);
    await core.call('sample.remove', {});
    expect(await weekOf(core)).toEqual(NOTHING);
  });
});

test('the meal that an item is for is named in the language of the moment', async () => {
  const core = testCore({ now: () => Date.parse('2027-03-01T12:00Z'), settings: { timeZone: 'UTC' } });
  await core.call('sample.add', {});
  await core.call('settings.set', { changes: [{ path: ['language'], value: 'es' }] });
  const basil = (await weekOf(core)).items.find(({ name }) => name === 'basil');
  expect(basil.sources[0].label).toMatch(/^Spaghetti with tomato and basil \(lun/);
});
