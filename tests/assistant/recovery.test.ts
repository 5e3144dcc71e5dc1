import { expect, test } from 'vitest';
import { scriptedModel, tempFolder, testCore } from '#tests/support/core.ts';

const add = (item) => ({ calls: [['shopping_add', { items: [item] }]] });
const shopping = { agent: 'shopping' };

async function setUp(settings = {}) {
  const model = await scriptedModel();
  const core = testCore({ settings: { ...model.settings(), ...settings } });
  const names = async () => (await core.tool('shopping_list')).data.items.map(({ name }) => name);
  return { model, core, names };
}

test.each([[[]], [['<tool_call>{"name": shopp']], [["I'm sorry, ", 'I don', '’t know.']]])(
  'the reply %j is not shown, and is retried with an example',
  async (text) => {
    const { model, core, names } = await setUp();
    model.reply({ text }, add('milk'));
    const run = await core.ask('add milk', shopping);
    expect(model.requests[1].messages.at(-1).content).toMatch(/^For example, .* is shopping_/);
    expect([run.answer, await names()]).toEqual(['', ['milk']]);
  },
);

test('the last try is the bare request, and then the run ends honestly', async () => {
  const { model, core } = await setUp();
  model.reply({ text: 'Hello.' }, {}, {}, {});
  const { conversationId } = await core.ask('hi', { agent: 'chat' });
  const run = await core.ask('could you please add milk', { ...shopping, conversationId });
  expect(model.requests[3].messages.slice(1)).toEqual([{ role: 'user', content: 'add milk' }]);
  expect(run.done).toMatchObject({ status: 'error', error: expect.stringMatching(/no usable reply/) });
});

test.each([
  ['shopping', ['No']],
  ['shopping', ['I ', 'do ', 'like it.']],
  ['chat', ["I don't know."]],
])('%s may answer %j', async (agent, text) => {
  const { model, core } = await setUp();
  model.reply({ text });
  expect((await core.ask('well', { agent })).answer).toBe(text.join(''));
});

test('a retry never writes again, even in other words', async () => {
  const { model, core } = await setUp();
  const first = { calls: [...add('2 eggs').calls, ['shopping_remove', { items: ['tea'] }]] };
  model.reply(first, {}, add('two eggs'), { text: 'There is no tea.' });
  await core.ask('add 2 eggs and take tea off', shopping);
  expect((await core.tool('shopping_list')).data.items).toMatchObject([{ quantity: 2 }]);
});

test('an empty search is tried once more, broader, with no model call between', async () => {
  const { model, core } = await setUp({ folders: [tempFolder({ 'a.txt': 'The warranty ends in May.' })] });
  model.reply({ calls: [['files_search', { query: 'oven warranty' }]] }, { text: 'May.' });
  const run = await core.ask('find the oven warranty', { agent: 'files' });
  expect(run.of('tool_call').map(({ args }) => args.query)).toEqual(['oven warranty', 'warranty']);
  expect(model.requests[1].messages.at(-1).content).toContain('a.txt');
});

test('an ambiguous name ends the run with the question, and the model gets no guess', async () => {
  const { model, core, names } = await setUp();
  await core.tool('shopping_add', { items: ['oat milk', 'soy milk'] });
  model.reply({ calls: [['shopping_remove', { items: ['milk'] }]] });
  const run = await core.ask('remove the milk', shopping);
  expect(run.of('tool_result')[0].text).toMatch(/oat milk or soy milk/i);
  expect(await names()).toHaveLength(2);
});

test('an invented write is a proposal: made on a yes, and otherwise not', async () => {
  const { model, core, names } = await setUp();
  model.reply(add('caviar'), { text: 'Not added.' }, add('caviar'));
  const denied = await core.ask('add something nice', shopping);
  expect(denied.of('approval')).toMatchObject([
    { canRemember: false, preview: { action: 'add to the shopping list', items: ['items: caviar'] } },
  ]);
  expect(await names()).toEqual([]);
  await core.ask('add something nice', { ...shopping, approve: 'allow' });
  expect(await names()).toEqual(['caviar']);
});

test('a question is offered the read tools, and a write in answer to it is only proposed', async () => {
  const { model, core, names } = await setUp();
  model.reply(add('milk'), { text: 'No.' });
  const run = await core.ask('is milk on the list?', shopping);
  expect(model.requests[0].tools.map((tool) => tool.function.name)).toEqual(['shopping_list', 'pantry_list']);
  expect([run.of('approval').length, await names()]).toEqual([1, []]);
});

test('in the constrained form a question narrows the grammar and leaves the prompt as it is', async () => {
  const model = await scriptedModel();
  const core = testCore({ settings: model.settings({ toolCalls: 'constrained' }) });
  model.reply(add('milk'), { text: '{"shopping_list":{}}' });
  await core.ask('add milk', shopping);
  await core.ask('is milk on the list?', shopping);
  const [order, question] = model.requests;
  expect(question.messages.slice(0, -1)).toEqual(order.messages.slice(0, -1));
  expect(JSON.stringify(question.format)).not.toContain('shopping_add');
});

test.each([
  ['we need more rice', ['shopping_add']],
  ["we don't need rice after all", ['shopping_remove']],
  ['ya he comprado el arroz', ['shopping_tick']],
])('the grammar for "%s" holds only %j', async (request, names) => {
  const model = await scriptedModel();
  model.reply({ text: '{"say":"Fine."}' });
  await testCore({ settings: model.settings({ toolCalls: 'constrained' }) }).ask(request, shopping);
  expect([...new Set(JSON.stringify(model.requests[0].format).match(/shopping_\w+/g))]).toEqual(names);
});
