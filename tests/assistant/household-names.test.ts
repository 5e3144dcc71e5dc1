// What code makes of a request from the household's own names, before and after a small model writes its call.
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
  ['calendar', 'Block out 2 April for the play', ['calendar_list', 'calendar_add', 'say']],
  ['chores', 'Lucy needs to change the towels', ['chores_add', 'say']],
  ['chores', "I haven't done the bins yet", ['chores_list', 'say']],
  ['shopping', "Don't add any more biscuits", ['shopping_list', 'pantry_list', 'say']],
  ['shopping', "We haven't got any biscuits", ['shopping_add', 'say']],
  ['shopping', 'Everything for the party needs to go on the list', ['shopping_add', 'say']],
  [
    'shopping',
    'Tablets, the big ones',
    ['shopping_add', 'shopping_list', 'pantry_set', 'pantry_list', 'say'],
  ],
  ['recipes', 'Is there any onion in the lentil stew?', ['recipes_show', 'say']],
])('%s may answer "%s" only with %s', async (agent, request, tools) => {
  const { core, model } = await household({ say: 'Fine.' });
  await core.ask(request, { agent });
  expect(offeredIn(model.requests[0])).toEqual(tools);
});

test.each([
  ['Put screws on the hardware list', 'shopping_add', { items: ['screws'] }, { list: 'Hardware' }],
  ['Did anyone buy the yoghurt?', 'shopping_list', { list: '[]' }, { list: undefined }],
  ['Clear away what we bought', 'shopping_clear', { what: 'everything' }, { what: 'ticked' }],
  [
    'Someone has to dust on Sunday',
    'chores_add',
    { chore: 'dust', who: 'Someone' },
    { who: undefined, when: expect.stringContaining('Sunday') },
  ],
  ['Remind Oscar to dust', 'chores_add', { chore: 'dust' }, { who: 'Oscar' }],
  ['New chore: ring Oscar', 'chores_add', { chore: 'ring Oscar' }, { who: undefined }],
  [
    "Gran's visit is on Sunday",
    'calendar_add',
    { title: 'visit', when: 'Sunday', who: 'Gran' },
    { who: undefined },
  ],
  ["Priya can't do lunch, cancel it", 'calendar_delete', { event: 'lunch' }, { event: 'Lunch with Priya' }],
  [
    'Whose turn is it for the bins?',
    'chores_list',
    { who: 'turn' },
    { who: undefined, chore: 'Take out the bins' },
  ],
  [
    'Maya has an exam on Friday',
    'calendar_add',
    { title: 'Maya', when: 'Friday' },
    { title: 'Maya has an exam' },
  ],
  [
    '950 euros for 12 months',
    'utility_calculate',
    { expression: '950 euros * 12 months' },
    { expression: '950 * 12' },
  ],
  [
    'Tengo yoga el viernes a las 17:00',
    'calendar_add',
    { title: 'yoga', when: 'viernes 17:00 viernes' },
    { when: 'el viernes a las 17:00' },
  ],
  [
    'Paella needs 200 g peas',
    'recipes_change',
    { recipe: 'paella', add: ['200 g peas'], servings: 1 },
    { remove: ['peas'], servings: undefined },
  ],
  ['todo.txt lacks the MOT, add it', 'files_write', { path: 'todo.txt', content: 'MOT' }, { append: true }],
])('"%s" corrects the arguments of %s', async (request, name, args, corrected) => {
  const { core } = await household({ [name]: args });
  const run = await core.ask(request, { agent: name.split('_')[0] });
  expect(argsOf(run)).toEqual([{ ...args, ...corrected }]);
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
  const run = await core.ask('I did a funny drawing of a car', { approve: 'deny' });
  expect(run.of('tool_result')).toMatchObject([{ refused: true }]);
});

test('a day that the model has translated is read from the request', async () => {
  const translated = { menu_move: { meal: 'pizza', to: 'Saturday' } };
  const { core } = await household(translated, translated);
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

test("a plan that loses the user's words gives way to the router's split", async () => {
  const lossy = [
    { agent: 'calendar', task: 'move the dentist', uses: false },
    { agent: 'menu', task: 'move the pizza to Saturday', uses: true },
  ];
  const { core } = await household(lossy, { say: 'Fine.' }, { say: 'Fine.' }, 'Fine.');
  const run = await core.ask('Move the dentist to 5pm and move the pizza to Saturday');
  expect(run.of('plan')[0].steps).toMatchObject([{ task: 'Move the dentist to 5pm' }, { after: [] }]);
});
