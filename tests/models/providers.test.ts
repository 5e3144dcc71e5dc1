import { expect, test } from 'vitest';
import { z } from 'zod';
import type { Message } from '#main/models/index.ts';
import { homeWith, runCli } from '#tests/support/cli.ts';
import { scriptedModel, testCore } from '#tests/support/core.ts';
import { asking, openModel, replyOf } from './builtin/tiny-model.ts';
import { anthropic, openAi } from './servers.ts';

const lamp = { name: 'lamp_on', description: 'Light', parameters: { type: 'object' }, examples: [] };
const lit: Message[] = [
  { role: 'user', text: 'lights' },
  { role: 'assistant', text: '', calls: [{ callId: 'a', name: 'lamp_on', args: {} }] },
  { role: 'tool', callId: 'a', name: 'lamp_on', text: 'Lit' },
];

test('a conversation moves between providers, with its calls and results', async () => {
  const [local, claude, tower] = [
    await scriptedModel(),
    await anthropic(),
    await openAi({ flavour: 'deepseek' }),
  ];
  const each = [local, claude, tower, local].map((server) => ({ server, ...server.settings() }));
  const endpoints = Object.assign({}, ...each.map((settings) => settings.endpoints));
  const agents = { shopping: { cloud: { [new URL(claude.url).host]: ['task', 'results', 'history'] } } };
  const core = testCore({ settings: { localOnly: false, endpoints, agents } });
  const conversationId = crypto.randomUUID();
  const items = ['saffron', 'quince', 'sorrel', 'mace'];
  for (const [at, { server, models }] of each.entries()) {
    const value = { ...models.strong, toolCalls: 'native', guidance: 'guided' };
    await core.call('settings.set', { changes: [{ path: ['models', 'strong'], value }] });
    server.reply({ thinking: 'Hm.', calls: [['shopping_add', { items: [items[at]] }]] });
    const { done } = await core.ask(`add ${items[at]}`, {
      agent: 'shopping',
      approve: 'allow',
      conversationId,
    });
    expect(done).toMatchObject({ status: 'ok' });
    expect(JSON.stringify(server.requests.at(-1).messages)).toMatch(
      new RegExp(items.slice(0, at + 1).join('.*')),
    );
  }
});

test.each([
  ['as it was', {}, undefined],
  ['with leave to drop it, once the prompt has changed', { system: 'Another prompt.' }, 'drop_block'],
])('Anthropic gets its thinking back %s', async (_, change, behaviour) => {
  const server = await anthropic();
  const model = await openModel(homeWith(server.settings({ think: true, temperature: 0.5 })));
  server.reply({ thinking: '', calls: [['lamp_on', {}]] }, { text: 'On.' });
  await replyOf(model, asking('lights', { tools: [lamp] }));
  expect((await replyOf(model, asking('', { tools: [lamp], turn: lit, ...change }))).text).toBe('On.');
  const { messages, thinking } = server.requests[1];
  expect(messages[1].content.map(({ type }) => type)).toEqual(['thinking', 'redacted_thinking', 'tool_use']);
  expect(thinking.block_binding?.prefix_mismatch_behavior).toBe(behaviour);
});

test('DeepSeek gets its reasoning back, and is told a schema in words', async () => {
  const server = await openAi({ flavour: 'deepseek' });
  const model = await openModel(homeWith(server.settings()));
  server.reply({ thinking: 'Dark.', calls: [['lamp_on', {}]] }, { text: 'On.' }, { text: '{}' });
  await replyOf(model, asking('lights', { tools: [lamp] }));
  await replyOf(model, asking('', { tools: [lamp], turn: lit }));
  expect(server.requests[1].messages.at(-2).reasoning_content).toBe('Dark.');
  await replyOf(model, asking('hi', { format: z.toJSONSchema(z.object({ room: z.string() })) }));
  expect(server.requests.at(-1).messages[0].content).toContain('"room"');
});

test('what a server refuses is left out, and is not sent to it again', async () => {
  const server = await openAi({ flavour: 'reasoning', otherwise: { text: 'Hello.' } });
  const model = await openModel(homeWith(server.settings({ maxTokens: 99, temperature: 0, think: false })));
  for (const words of ['hi', 'again']) expect((await replyOf(model, asking(words))).text).toBe('Hello.');
  expect([server.refusals.length, server.requests.at(-1).max_completion_tokens]).toEqual([3, 99]);
});

test.each([undefined, 'high'])(
  'a model that takes tools only without reasoning gets them so, and its effort (%s) otherwise',
  async (effort) => {
    const server = await openAi({ flavour: 'gpt-5.6', otherwise: { text: 'Hello.' } });
    const model = await openModel(homeWith(server.settings({ effort })));
    for (const tools of [[lamp], [], [lamp]]) await replyOf(model, asking('hi', { tools }));
    expect(server.requests.map((request) => request.reasoning_effort)).toEqual([
      effort,
      'none',
      effort,
      'none',
    ]);
  },
);

test('thinking that a server leaves in tags is told from the answer', async () => {
  const server = await openAi();
  server.reply({ text: ['<th', 'ink>1 < 2</th', 'ink>\n\nYes, <think> is a tag.'] });
  const reply = await replyOf(await openModel(homeWith(server.settings())), asking('hi'));
  expect(reply).toMatchObject({ thinking: '1 < 2', text: 'Yes, <think> is a tag.' });
});

test('llama.cpp tells its context, and a template with no tools gets the constrained form', async () => {
  const props = {
    default_generation_settings: { n_ctx: 512 },
    chat_template_caps: { supports_tools: false },
  };
  const server = await openAi({ routes: { '/props': props } });
  const ask = async (profile, words = 'lights') =>
    replyOf(await openModel(homeWith(server.settings(profile))), asking(words, { tools: [lamp] }));
  server.reply({ text: '{"lamp_on":{}}' });
  expect((await ask({})).chunks).toContainEqual({ type: 'call', name: 'lamp_on', args: {} });
  expect(server.requests[0].tools).toBeUndefined();
  await expect(ask({ toolCalls: 'native' })).rejects.toThrow(/no place for tools/);
  await expect(ask({}, 'word '.repeat(600))).rejects.toThrow(/too long/);
});

test('embeddings come back in order, at unit length', async () => {
  const { endpoints, models } = (await openAi()).settings();
  const model = await openModel(homeWith({ endpoints, models: { embedding: models.strong } }), 'embedding');
  expect(await model.embed(['abc', ''], new AbortController().signal)).toEqual([
    [0.6, 0.8],
    [0, 1],
  ]);
});

test.each([openAi, anthropic])(
  'a server with only its chat route is used, and shown as up: %#',
  async (start) => {
    const server = await start({ models: null });
    const settings = server.settings({ think: true });
    const core = testCore({ settings });
    server.reply({ text: 'Hello.' });
    expect((await core.ask('hi', { agent: 'utility', approve: 'allow' })).answer).toBe('Hello.');
    const name = settings.models.strong.endpoint;
    expect(await core.call('endpoints.health', { name })).toEqual({ models: null, loaded: null });
  },
);

test('a cloud is asked for every page of its models once, and not at all under localOnly', async () => {
  const server = await anthropic({ models: ['one', 'two'] });
  const core = testCore({ settings: { ...server.settings(), localOnly: true } });
  const health = (fresh = false) => core.call('endpoints.health', { name: 'claude', fresh });
  await expect(health()).rejects.toThrow(/localOnly is on/);
  await core.call('settings.set', { changes: [{ path: ['localOnly'], value: false }] });
  expect((await health()).models.map(({ name }) => name)).toEqual(['one', 'two']);
  await health();
  expect(server.received).toHaveLength(2);
  await health(true);
  expect(server.received).toHaveLength(4);
});

test('doctor tells of loaded models, of a cloud that is off, and of a failover that could not take over', async () => {
  const [tower, spare] = [await openAi({ models: [{ id: 'big', owned_by: 'vllm' }] }), await openAi()];
  const { endpoints, models } = tower.settings({ failover: ['spare'] });
  const others = {
    spare: { provider: 'openai', url: spare.url },
    claude: { provider: 'anthropic', url: (await anthropic()).url },
  };
  const { code, stdout } = await runCli(homeWith({ endpoints: { ...endpoints, ...others }, models }), [
    'doctor',
  ]);
  expect(stdout).toMatch(/✓ Endpoint tower .*in memory: big/);
  expect(stdout).toMatch(/✓ Endpoint claude .*not used while localOnly/);
  expect(stdout).toMatch(/✓ Profile strong .*big on tower/);
  expect(stdout).toMatch(/✗ Failover strong .*spare does not list big/);
  expect(code).toBe(1);
}, 120_000);
