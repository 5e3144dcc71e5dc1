// A capable model, whose calls are right, is not hindered.
import { expect, test } from 'vitest';
import { scriptedModel, tempFolder, testCore } from '#tests/support/core.ts';
import { NOW, seed, TIME_ZONE } from '../../bench/tasks/household.ts';

async function household(...replies) {
  const model = await scriptedModel();
  model.reply(
    ...replies.map((reply) =>
      typeof reply === 'string' ? { text: reply } : { calls: Object.entries(reply) },
    ),
  );
  const folder = tempFolder();
  const settings = { ...model.settings({ guidance: 'free' }), timeZone: TIME_ZONE, folders: [folder] };
  const core = testCore({ settings, now: () => NOW });
  await seed(core.call, folder);
  return { model, core };
}

const offeredIn = ({ tools = [] }) => tools.map((tool) => tool.function.name);
const outcomes = (run) => run.of('tool_result').map(({ name, ok }) => `${name} ${ok}`);

test('a card does not end the run, and the model knows the date', async () => {
  const { core, model } = await household(
    { calendar_list: { from: '2027-03-12' } },
    { calendar_change: { event: 'Lunch with Sam', when: '2027-03-13' } },
    'Moved.',
  );
  const run = await core.ask('move everything on Friday to Saturday');
  expect([outcomes(run), run.of('approval'), run.answer]).toEqual([
    ['calendar_list true', 'calendar_change true'],
    [],
    'Moved.',
  ]);
  expect(model.requests[0].messages.at(-1).content).toMatch(/Wednesday,? 10 March 2027/);
});

test('two parts for one agent stay one request', async () => {
  const { core } = await household(
    { chores_list: { when: 'overdue', who: 'Maya' } },
    { chores_change: { chore: 'Descale the kettle', who: 'Tom' } },
    'Done.',
  );
  const run = await core.ask('which chores did Maya miss, and give them to Tom');
  expect([run.of('plan'), run.of('approval'), outcomes(run)]).toEqual([
    [],
    [],
    ['chores_list true', 'chores_change true'],
  ]);
});

test('a recipe that is not planned goes on the list, scaled', async () => {
  const { core } = await household({ menu_shop: { meals: 'lasagne', servings: 6 } }, 'Added.');
  await core.ask('add what I need for lasagne for 6');
  expect((await core.tool('shopping_list')).data.items).toContainEqual(
    expect.objectContaining({ name: expect.stringContaining('beef'), quantity: 750 }),
  );
});

test('a fill takes a number of meals and a diet', async () => {
  const { core } = await household(
    { menu_fill: { when: 'next week', meals: 3, diet: 'vegetarian' } },
    'Planned.',
  );
  await core.ask("plan three vegetarian dinners next week, avoiding nights we're out");
  const titles = (await core.tool('menu_show', { when: 'next week' })).data.meals.map(({ title }) => title);
  expect(titles).toHaveLength(3);
  expect(titles.join()).not.toMatch(/chicken|pork|fish|lasagne|paella/i);
});

test('an agent hands over what is outside its scope, and never gets the tool', async () => {
  const { core, model } = await household(
    { hand_over: { agent: 'shopping', task: 'add candles' } },
    'Handed over.',
    { shopping_add: { items: ['candles'] } },
    'Added.',
    'Candles are on the list.',
  );
  const run = await core.ask("when is grandma's birthday, will the candles come in time?");
  expect(offeredIn(model.requests[0])).not.toContain('shopping_add');
  expect(run.of('plan')[0].steps).toMatchObject([{ agent: 'shopping' }]);
  expect(run.of('tool_call').at(-1).name).toBe('shopping_add');
});

test('a step that did nothing is not shown as done', async () => {
  const plan = [
    { agent: 'shopping', task: 'add jam', uses: false },
    { agent: 'shopping', task: 'cancel yoga', uses: false },
  ];
  const { core } = await household(
    JSON.stringify(plan),
    { shopping_add: { items: ['jam'] } },
    'Added.',
    'Cancelled!',
  );
  const run = await core.ask('add jam to the shopping list and cancel yoga');
  expect(run.of('step').at(-1).status).toBe('failed');
  expect(run.done.error).toMatch(/cancel yoga.*Nothing was done/);
});

test('General has every household tool', async () => {
  const { core, model } = await household('Hello.');
  await core.ask('hello', { agent: 'general' });
  expect(offeredIn(model.requests[0])).toEqual(
    expect.arrayContaining(['menu_move', 'chores_done', 'pantry_set']),
  );
  expect(offeredIn(model.requests[0]).join()).not.toMatch(/files_|memory_|hand_over/);
});

test.each([
  [
    'a date that was never given',
    'put a haircut in the calendar',
    { calendar_add: { title: 'haircut', when: '2027-03-12T10:00' } },
  ],
  ['a negation', 'the bins arent done yet', { chores_done: { chore: 'bins' } }],
  [
    'a rewritten recipe',
    'make the paella recipe serve 7',
    { recipes_change: { recipe: 'paella', servings: 7 } },
  ],
])('%s is proposed first', async (_, request, call) => {
  const { core } = await household(call, 'Not done.');
  const run = await core.ask(request, { agent: Object.keys(call)[0].split('_')[0], approve: 'deny' });
  expect(run.of('tool_result')).toMatchObject([{ refused: true }]);
});
