// How the reader and the household's own names steady a small model, before and after it writes its call.
import { expect, test } from 'vitest';
import { scriptedModel, tempFolder, testCore } from '#tests/support/core.ts';
import { NOW, seed, TIME_ZONE } from '../../bench/tasks/household.ts';

async function household(...replies) {
  const model = await scriptedModel();
  model.reply(...replies.map((reply) => ({ text: JSON.stringify(reply) })));
  const folder = tempFolder();
  const settings = {
    ...model.settings({ toolCalls: 'constrained' }),
    timeZone: TIME_ZONE,
    folders: [folder],
  };
  const core = testCore({ settings, now: () => NOW, approver: async () => 'allow' });
  await seed(core.call, folder);
  return { model, core };
}

const argsOf = (run) => run.of('tool_call').map(({ args }) => args);
const offeredIn = ({ format }) => format.anyOf.flatMap(({ properties = {} }) => Object.keys(properties));

test('a request goes to whoever has the thing that it names, unless it makes a new one', async () => {
  const { core } = await household();
  const routes = {
    'Tick off the kettle': ['chores'],
    'Tick off the bread': ['shopping'],
    "We've run out of bin bags": ['shopping'],
    'Let Oscar do the plants from now on': ['chores'],
    'When is the pizza?': ['menu'],
    'How do I descale the kettle?': ['chat'],
    'When was pizza invented?': ['chat'],
    'What is the history of paella?': ['chat'],
    'Write in note.txt: gone out, and Tom should sweep the garage': ['files'],
    'Cancel yoga and add tennis balls to the shopping list': ['calendar', 'shopping'],
    'Lucy watered the plants and I bought the milk': ['chores', 'shopping'],
    'We need sugar, and Tom should sweep the garage on Saturday': ['shopping', 'chores'],
    'Find a recipe with noodles and plan it for Monday': ['recipes', 'menu'],
    'Add the things in party.txt to my shopping list': ['files', 'shopping'],
    'Save the shopping list to list.txt': ['shopping', 'files'],
    'Translate carta.txt into English': ['files', 'utility'],
    'Write buy milk in todo.txt': ['files'],
  };
  for (const [request, agents] of Object.entries(routes))
    expect.soft(await core.call('chat.route', { request }), request).toEqual(agents);
});

test.each([
  ['shopping', 'Get clear honey for the list', 'shopping_add', 'shopping_clear'],
  ['chores', 'Lucy needs to change the towels', 'chores_add', 'chores_delete'],
  ['chores', "I haven't done the bins yet", 'chores_list', 'chores_done'],
  ['shopping', "Don't add any more biscuits", 'shopping_list', 'shopping_add'],
  ['memory', "what's the wifi password", 'memory_find', 'say'],
])('%s may answer "%s" with %s, and not with %s', async (agent, request, allowed, barred) => {
  const { core, model } = await household({ say: 'Fine.' });
  await core.ask(request, { agent });
  expect(offeredIn(model.requests[0])).toContain(allowed);
  expect(offeredIn(model.requests[0])).not.toContain(barred);
});

test("an agent's prompt is the same whatever is held back", async () => {
  const { core, model } = await household({ say: 'Fine.' }, { say: 'Fine.' });
  for (const request of ['add jam', 'what is on the list?']) await core.ask(request, { agent: 'shopping' });
  expect(model.requests[0].format).not.toEqual(model.requests[1].format);
  expect(model.requests[0].messages.slice(0, -1)).toEqual(model.requests[1].messages.slice(0, -1));
});

test('a card does not end a run with a part still to do, and a part for another agent is named', async () => {
  const { core } = await household(
    { shopping_remove: { items: ['bread'] } },
    { shopping_add: { items: ['jam'] } },
  );
  const run = await core.ask('take bread off the list, add jam, and cancel the dentist', {
    agent: 'shopping',
  });
  expect(run.of('tool_result')).toMatchObject([{ ok: true }, { ok: true }]);
  expect(run.of('notice')[0].text).toMatch(/^Not done: .*dentist.* Calendar/);
});

test.each([
  [
    'Put screws on the hardware list',
    'shopping_add',
    { items: ['screws'] },
    { items: ['screws'], list: 'hardware' },
  ],
  ['Clear away what we bought', 'shopping_clear', { what: 'everything' }, { what: 'ticked' }],
  [
    'Oscar has to dust on Sunday',
    'chores_add',
    { chore: 'dust' },
    { chore: 'Dust', who: 'Oscar', when: expect.stringContaining('Sunday') },
  ],
  [
    'Maya has an exam on Friday',
    'calendar_add',
    { title: 'Maya', when: 'Friday' },
    { title: 'Exam', who: 'Maya', when: expect.stringContaining('Friday') },
  ],
  ['要买鸡蛋', 'shopping_add', { items: ['rice', 'jam'] }, { items: ['鸡蛋'] }],
  [
    'add MOT to the end of todo.txt',
    'files_write',
    { path: 'todo.txt', content: 'MOT' },
    { path: 'todo.txt', content: 'MOT', append: true },
  ],
])('"%s" corrects the arguments of %s', async (request, name, args, corrected) => {
  const { core } = await household({ [name]: args });
  const run = await core.ask(request, { agent: name.split('_')[0] });
  expect(argsOf(run)).toEqual([corrected]);
  expect(run.of('tool_result')).toMatchObject([{ ok: true }]);
});

test.each([
  ['Remove the wine', { shopping_remove: { items: ['wine'] } }, 'The white one', /white wine/],
  ['Remove the wine', { shopping_remove: { items: ['wine'] } }, 'the first', /red wine/],
  ['Cancel my lunch', { calendar_delete: { event: 'lunch' } }, 'with Sam', /Sam/],
  ['Cancel my lunch', { calendar_delete: { event: 'lunch' } }, 'the one on Thursday', /Priya/],
  ['Tick off the cleaning', { chores_done: { chore: 'cleaning' } }, 'fridge, please', /fridge/],
  ['Plan chicken for Monday', { menu_plan: { dish: 'chicken', when: 'Monday' } }, 'soup', /noodle soup/],
])('after "%s", code reads the answer to "which?"', async (request, call, answer, result) => {
  const { core, model } = await household(call);
  const { conversationId } = await core.ask(request, { agent: Object.keys(call)[0].split('_')[0] });
  const run = await core.ask(answer, { conversationId });
  expect(run.of('tool_result')).toMatchObject([{ ok: true, text: expect.stringMatching(result) }]);
  expect(model.requests).toHaveLength(1);
});

test('small talk that names a chore changes nothing unasked', async () => {
  const { core } = await household({ chores_done: { chore: 'car' } });
  const run = await core.ask('I did a funny drawing of a car', { agent: 'chores', approve: 'deny' });
  expect(run.of('tool_result')).toMatchObject([{ refused: true }]);
});

test('a day that the model has translated is read from the request', async () => {
  const translated = { menu_move: { meal: 'pizza', to: 'Saturday' } };
  const { core } = await household(translated);
  const run = await core.ask('Pasa la pizza al sábado', { agent: 'menu' });
  expect(run.of('approval')).toEqual([]);
  expect(run.of('tool_result')).toMatchObject([{ ok: true, text: expect.stringContaining('13 March') }]);
});

test('one of two meals of the same dish is told by its day', async () => {
  const { core } = await household({ menu_remove: { meal: 'pizza' } });
  await core.tool('menu_plan', { dish: 'Pizza', when: 'Monday' });
  const { conversationId } = await core.ask('Take the pizza off the menu');
  const run = await core.ask('Monday', { conversationId });
  expect(run.of('tool_result')).toMatchObject([{ ok: true, text: expect.stringContaining('15') }]);
});

test.each(['not the red', 'red wine is dear', 'wine', 'neither'])('"%s" settles nothing', async (answer) => {
  const { core } = await household({ shopping_remove: { items: ['wine'] } }, { say: 'Fine.' });
  const { conversationId } = await core.ask('Remove the wine', { agent: 'shopping' });
  expect(argsOf(await core.ask(answer, { conversationId, agent: 'shopping' }))).toEqual([]);
});
