import { expect, test, vi } from 'vitest';
import { scriptedModel, tempFolder, testCore } from '#tests/support/core.ts';
import { never } from '#tests/support/model-server.ts';

const REQUEST = 'read lease.txt and translate it into Spanish';
const READ = { calls: [['files_read', { path: 'lease.txt' }]] };
const TRANSLATE = { calls: [['utility_translate', { text: 'Rent is due.', to: 'Spanish' }]] };

async function setUp(files = { 'lease.txt': 'Rent is due.' }, planner = {}) {
  const model = await scriptedModel({ scripted: { capabilities: ['tools'] }, planning: {} });
  const settings = model.settings();
  const models = { ...settings.models, plans: { endpoint: 'local', model: 'planning', ...planner } };
  const agents = { planner: { model: 'plans' } };
  return {
    model,
    core: testCore({ settings: { ...settings, models, agents, folders: [tempFolder(files)] } }),
  };
}

const statuses = (run) => run.of('step').map(({ step, status }) => `${step} ${status}`);

test('one specialist means one model call: no planner and no summary', async () => {
  const { model, core } = await setUp();
  model.reply({ calls: [['shopping_add', { items: ['milk', 'eggs'] }]] });
  const run = await core.ask('add milk and eggs to the shopping list');
  expect([run.of('route')[0].agents, run.of('approval'), run.done.status]).toEqual([['shopping'], [], 'ok']);
});

test("for a small model the reader's parts are the plan, and cards need no summary", async () => {
  const { model, core } = await setUp();
  model.reply(READ, TRANSLATE, { text: 'Toca pagar.' });
  const run = await core.ask(REQUEST);
  expect(run.of('plan')[0].steps).toMatchObject([
    { task: 'read lease.txt' },
    { agent: 'utility', after: [0] },
  ]);
  expect(model.requests[1].messages.at(-1).content).toMatch(/Rent is due\.[^]*translate it/);
  expect(statuses(run)).toEqual(['0 running', '0 ok', '1 running', '1 ok']);
  expect(run.of('tool_result').at(-1).text).toBe('Toca pagar.');
});

test.each([
  [
    'its own plan',
    JSON.stringify([
      { agent: 'files', task: 'open the lease', uses: false },
      { agent: 'chat', task: 'say it in Spanish', uses: true },
    ]),
    [{ text: 'Toca pagar.' }, { text: 'It says: toca pagar.' }],
    'chat',
    'It says: toca pagar.',
  ],
  [
    "the reader's parts if its plan cannot be read",
    'First I would',
    [TRANSLATE, { text: 'Toca pagar.' }],
    'utility',
    '',
  ],
])('a capable planner has %s followed', async (_, text, rest, second, answer) => {
  const { model, core } = await setUp(undefined, { guidance: 'free' });
  model.reply({ text }, READ, ...rest);
  const run = await core.ask(REQUEST);
  expect(model.requests[0].model).toBe('planning');
  expect([run.of('route')[0].agents, run.answer]).toEqual([['files', second], answer]);
});

test('independent steps run side by side, and Stop ends both', async () => {
  const { model, core } = await setUp();
  model.reply({ wait: never }, { wait: never });
  const run = core.start('add milk to the shopping list and roll two dice');
  await vi.waitUntil(() => model.requests.length === 2, { timeout: 10_000 });
  await run.stop();
  expect((await run.ended).at(-1).status).toBe('stopped');
  await vi.waitUntil(() => model.requests.every(({ closed }) => closed));
});

test('Stop between steps starts no further one', async () => {
  const { model, core } = await setUp();
  model.reply(READ);
  core.subscribe(({ event }) => event?.status === 'ok' && void core.call('chat.stop', {}));
  const run = await core.ask(REQUEST);
  expect([statuses(run), run.done.status]).toEqual([['0 running', '0 ok', '1 skipped'], 'stopped']);
});

test('a failed step is reported whatever its agent claims, and what needs it is skipped', async () => {
  const { model, core } = await setUp({});
  model.reply(READ, { text: 'All done!' });
  const run = await core.ask(REQUEST);
  expect(statuses(run)).toEqual(['0 running', '0 failed', '1 skipped']);
  expect([run.answer, run.done.error]).toEqual(['', expect.stringMatching(/Not all of it.*lease\.txt/)]);
});

test('a later turn sees each call of a planned one followed by its result', async () => {
  const { model, core } = await setUp();
  model.reply(READ, TRANSLATE, { text: 'Toca pagar.' }, { text: 'Yes.' });
  const { conversationId } = await core.ask(REQUEST);
  await core.ask('sure?', { agent: 'files', conversationId });
  expect(model.requests[3].messages.map(({ role }) => role).join(' ')).toBe(
    'system user assistant tool assistant tool user',
  );
});

test('@agent overrides the router, and the mention is not sent', async () => {
  const { model, core } = await setUp();
  model.reply({ text: 'Noted.' });
  const run = await core.ask('@chat add milk to the shopping list');
  expect(run.of('route')[0].agents).toEqual(['chat']);
  expect(model.requests[0].messages.at(-1).content).toBe('add milk to the shopping list');
});

test('an agent that is switched off is never picked, and the fallback asks before it writes', async () => {
  const { model, core } = await setUp();
  await core.call('settings.set', { changes: [{ path: ['agents', 'shopping', 'enabled'], value: false }] });
  model.reply({ calls: [['shopping_add', { items: ['milk'] }]] });
  const run = await core.ask('add milk to the shopping list', { approve: 'allow' });
  expect([run.of('route')[0].agents, run.of('approval').length]).toEqual([['general'], 1]);
});

test("typing warms the likely agent's prompt once, without sending the draft", async () => {
  const { model, core } = await setUp();
  const conversationId = crypto.randomUUID();
  await core.call('chat.warm', { conversationId, text: 'add milk to the shopping' });
  await core.call('chat.warm', { conversationId, text: 'add milk to the shopping list' });
  model.reply({ text: 'Fine.' });
  await core.ask('add milk to the shopping list', { conversationId });
  const [{ messages, tools, options }] = model.requests;
  expect(model.warmUps).toMatchObject([
    { messages: [messages[0], { content: '.' }], tools, options: { num_ctx: options.num_ctx } },
  ]);
});
