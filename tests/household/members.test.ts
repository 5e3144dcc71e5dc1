import { expect, test } from 'vitest';
import { testCore } from '#tests/support/core.ts';

async function household() {
  const core = testCore();
  await core.tool('members_set', { name: 'Daniel', allergies: ['peanuts'], diet: 'vegetarian' });
  const members = async () => ((await core.tool('members_list')).data as { members: unknown[] }).members;
  return { core, members };
}

test('an allergy that is told is added to the others, once, and then binds recipes', async () => {
  const { core, members } = await household();
  await core.tool('recipes_add', { title: 'Rice pot', ingredients: ['200 g rice', '100 g shiitake'] });
  const shown = async () => (await core.tool('recipes_show', { recipe: 'rice pot' })).data;
  expect(await shown()).toMatchObject({
    safety: [{ member: 'Daniel', status: 'clear' }],
    ingredients: [{ food: 'rice' }, { food: 'shiitake-mushrooms' }],
  });

  await core.tool(
    'members_set',
    { name: 'daniel', add: ['mushrooms', 'setas', 'cacahuete', 'marisco'] },
    'deny',
  );
  expect(await members()).toEqual([
    { name: 'Daniel', allergies: ['peanuts', 'mushrooms', 'crustaceans', 'molluscs'], diet: 'vegetarian' },
  ]);
  expect(await shown()).toMatchObject({ safety: [{ member: 'Daniel', status: 'clash' }] });
});

test.each([{ allergies: ['kiwi'] }, { remove: ['peanut'] }])(
  'taking an allergy away asks first: %j',
  async (change) => {
    const { core, members } = await household();
    const before = await members();
    expect((await core.tool('members_set', { name: 'Daniel', ...change }, 'deny')).ok).toBe(false);
    expect(await members()).toEqual(before);
    await core.tool('members_set', { name: 'Daniel', ...change }, 'allow');
    expect(await members()).toMatchObject([{ allergies: change.allergies ?? [] }]);
  },
);

test('a like name is another member, and an allergy that Hearth does not know is said to be so', async () => {
  const { core, members } = await household();
  const { text } = await core.tool('members_set', { name: 'Daniela', add: ['salicylates'] });
  expect(text).toContain('does not know what counts as salicylates');
  expect(await members()).toMatchObject([{ allergies: ['peanuts'] }, { name: 'Daniela', diet: null }]);
});
