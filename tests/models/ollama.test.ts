import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from 'vitest';
import { addressOf } from '#tests/mcp-host/support.ts';
import { homeWith, runCli } from '#tests/support/cli.ts';
import { scriptedModel, tempFolder, testCore } from '#tests/support/core.ts';
import type { Scripted } from '#tests/support/model-server.ts';

async function setUp(profile = {}, models?, version?: string) {
  const model = await scriptedModel(models, version);
  return { model, core: testCore({ settings: model.settings(profile) }) };
}

test('every call carries the profile, and forbids the server to cut', async () => {
  const { model, core } = await setUp({ contextTokens: 16384, temperature: 0.2, maxTokens: 99 });
  model.reply({ calls: [['utility_translate', { text: 'hello', to: 'Spanish' }]] }, { text: 'hola' });
  await core.ask('translate hello', { agent: 'utility' });
  expect(model.requests).toHaveLength(2);
  for (const request of model.requests) {
    expect(request).toMatchObject({
      truncate: false,
      options: { num_ctx: 16384, temperature: 0.2, num_predict: 99 },
    });
  }
});

test.each([
  [131072, 8192],
  [2048, 2048],
])('a model that advertises a window of %i gets %i', async (advertised, expected) => {
  const { model, core } = await setUp({}, { m: { model_info: { 'llama.context_length': advertised } } });
  model.reply({ text: 'Hi' });
  await core.ask('hi', { agent: 'chat' });
  expect(model.requests[0].options.num_ctx).toBe(expected);
});

test.each([
  [['completion'], true, undefined],
  [['completion', 'thinking'], undefined, false],
  [['completion', 'thinking'], true, true],
])('with capabilities %j and think %s, the server is told %s', async (capabilities, think, sent) => {
  const { model, core } = await setUp({ think }, { 'qwen3-thinking': { capabilities } });
  model.reply({ text: 'Hi' });
  await core.ask('hi', { agent: 'chat' });
  expect(model.requests[0].think).toBe(sent);
});

test.each([
  [{ capabilities: ['completion'] }, 'constrained'],
  [{ capabilities: ['tools'], model_info: { 'general.parameter_count': 1.7e9 } }, 'constrained'],
  [{ capabilities: ['tools'], model_info: { 'general.parameter_count': 3e10 } }, 'native'],
  [{ capabilities: ['tools', 'thinking'], model_info: { 'general.parameter_count': 4e9 } }, 'native'],
])('%j gets the %s form', async (shown, form) => {
  const { model, core } = await setUp({ guidance: 'guided' }, { m: shown });
  model.reply({ text: '{"shopping_add":{"items":["milk"]}}' });
  const run = await core.ask('add milk', { agent: 'shopping' });
  const { tools, format, messages } = model.requests[0];
  expect([Boolean(tools), Boolean(format)]).toEqual([form === 'native', form === 'constrained']);
  expect(messages[0].content.includes('shopping_add(items: string[]')).toBe(form === 'constrained');
  expect(run.of('tool_result')).toMatchObject([{ name: 'shopping_add', ok: true }]);
});

test.each([
  ['0.31.1', 'native'],
  ['0.31.2', 'constrained'],
  ['0.100.0-rc1', 'constrained'],
])('on Ollama %s a small thinking model gets the %s form, at our temperature', async (version, form) => {
  const shown = { capabilities: ['tools', 'thinking'], model_info: { 'general.parameter_count': 4e9 } };
  const { model, core } = await setUp({}, { 'qwen3.5:4b': shown }, version);
  model.reply({ text: '{"shopping_add":{"items":["milk"]}}' }, { text: 'Hello.' });
  await core.ask('add milk', { agent: 'shopping' });
  await core.ask('hi', { agent: 'chat' });
  expect(Boolean(model.requests[0].format)).toBe(form === 'constrained');
  expect(model.requests.map(({ options }) => options.temperature)).toEqual([0, 0.7]);
});

test.each<Scripted>([
  { error: 'XML syntax error on line 4: element <function> closed by </parameter>' },
  { status: 500, error: "error parsing tool call: raw='{', err=unexpected end of JSON input" },
  {
    text: 'I will add both.',
    calls: [['shopping_add', { items: ['tea'] }]],
    error: 'expected element type <function> but have <parameter>',
  },
])('a call that the server cannot read is asked for again: %j', async (unread) => {
  const { model, core } = await setUp({ toolCalls: 'native' });
  model.reply(unread, { calls: [['shopping_add', { items: ['tea', 'milk'] }]] });
  const run = await core.ask('add tea and milk', { agent: 'shopping' });
  expect(run.done.status).toBe('ok');
  expect(run.of('notice')).toMatchObject([{ kind: 'retry' }]);
  expect(run.of('tool_call')).toMatchObject([{ args: { items: ['tea', 'milk'] } }]);
});

test.each(['/v1', '/v1/', '/'])('an address that ends in %s works', async (end) => {
  const model = await scriptedModel();
  const endpoints = { local: { provider: 'ollama', url: model.url + end } };
  const core = testCore({ settings: { ...model.settings(), endpoints } });
  model.reply({ text: 'Hello.' });
  expect((await core.ask('hi', { agent: 'chat' })).answer).toBe('Hello.');
  expect(await core.call('setup.start', {})).toMatchObject({ version: '0.24.0', startedByHearth: false });
});

test('a server that is not Ollama is named as such, and the command prints only JSON', async () => {
  const server = createServer((_, response) => response.writeHead(404).end('404 page not found'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const home = homeWith({
    endpoints: { local: { provider: 'ollama', url: addressOf(server) } },
    models: { strong: { endpoint: 'local', model: 'm' } },
  });
  const { code, json, stderr } = await runCli(home, ['ask', '--agent', 'chat', '--json', 'hi']);
  expect([code, json.at(-1).status]).toEqual([1, 'error']);
  expect(stderr).toMatch(/^The server at \S+ does not answer as Ollama does.*\n$/);
});

test('a 50 KB result in a 4k window is cut, and the run says so', async () => {
  const model = await scriptedModel();
  const folder = tempFolder({ 'long.txt': 'A line of the lease. '.repeat(2500) });
  const core = testCore({ settings: { ...model.settings({ contextTokens: 4096 }), folders: [folder] } });
  model.reply({ calls: [['files_read', { path: 'long.txt' }]] }, { text: 'It is a lease.' });
  const run = await core.ask('what is long.txt?', { agent: 'files' });
  const [first, second] = model.requests;
  expect(JSON.stringify([second.messages, second.tools]).length).toBeLessThan(4096 * 3);
  expect(second.messages.slice(0, 2)).toEqual(first.messages);
  expect(run.of('notice')).toContainEqual(expect.objectContaining({ kind: 'cut' }));
  expect(run.of('trace')[1].input).toContain('[Cut: ');
});

test('when the server counts more tokens than the estimate, less is sent', async () => {
  const { model, core } = await setUp({ contextTokens: 1024 });
  model.reply({ text: 'word '.repeat(400) });
  const { conversationId } = await core.ask('talk', { agent: 'chat' });
  model.reply({ status: 400, error: 'the input length exceeds the context length' }, { text: 'Fine.' });
  const run = await core.ask('more', { agent: 'chat', conversationId });
  expect(model.requests.map(({ messages }) => messages.length)).toEqual([2, 4, 3]);
  expect(model.requests[2].messages[1].content).toMatch(/^Earlier in this conversation:\n- talk → word/);
  expect(run.of('notice')[0].text).toMatch(/earliest turn was left out/);
});

test.each([
  [{ text: 'Half an', end: 'drop' }, /ended before the answer did/],
  [{ text: 'Half an', error: 'runner crashed' }, /runner crashed/],
])('a stream that breaks off keeps its words and fails: %j', async (reply, cause) => {
  const { model, core } = await setUp();
  model.reply({ ...reply, calls: [['shopping_add', { items: ['milk'] }]] });
  const run = await core.ask('hi', { agent: 'shopping' });
  expect(run.done).toMatchObject({ status: 'error', error: expect.stringMatching(cause) });
  expect(run.of('tool_call')).toEqual([]);
  const stored = await core.call('chat.trace', { runId: run.runId });
  expect(stored.events).toContainEqual(expect.objectContaining({ type: 'text', text: 'Half an' }));
});

test('running out of memory names the cause and the fix', async () => {
  const { model, core } = await setUp();
  model.reply({ status: 500, error: 'model requires more system memory (9 GiB) than is available' });
  expect((await core.ask('hi')).done.error).toMatch(/ran out of memory.*contextTokens/);
});

test('a missing model and a stopped server each say what to do', async () => {
  const { model, core } = await setUp({ model: 'absent' });
  expect((await core.ask('hi')).done.error).toMatch(/ollama pull absent/);
  await model.close();
  expect((await core.ask('hi')).done.error).toMatch(/not answering.*ollama serve|ended before/);
  expect((await core.ask('hi')).done.error).toMatch(/not answering.*ollama serve/);
});

test.each([
  { 'big:cloud': {} },
  { 'big:120b-cloud': {} },
  { alias: { remote_host: 'https://cloud.invalid' } },
])('a model that Ollama passes on to its cloud gets nothing: %j', async (models) => {
  const { model, core } = await setUp({}, models);
  expect((await core.ask('a secret')).done.error).toMatch(/runs in the cloud.*localOnly/);
  expect(model.requests).toEqual([]);
});
