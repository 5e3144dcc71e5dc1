import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { runCli, startCli } from '#tests/support/cli.ts';
import { posixTest } from '#tests/support/posix.ts';
import { CHATML, tinyGguf, tokenTypes } from './random-weights.ts';
import { asking, engineHome, openModel, replyOf } from './tiny-model.ts';

// Each test starts real engine processes, which takes seconds on a busy machine.
vi.setConfig({ testTimeout: 120_000 });

const LONG = { contextTokens: 32_768 };
const longRequest = 'and so on '.repeat(3000);
const lamp = {
  name: 'lamp_set',
  description: 'Switch a lamp',
  parameters: z.toJSONSchema(z.object({ room: z.enum(['hall', 'kitchen']), on: z.boolean() })),
  examples: [],
};

/** The engine processes that serve a data folder. */
function enginesOf(home: string): number[] {
  const { stdout } = spawnSync('pgrep', ['-f', join(home, 'snapshots')], { encoding: 'utf8' });
  return stdout.split('\n').filter(Boolean).map(Number);
}

/** The fixed part is saved just before the request itself is read. */
function untilReading(home: string): Promise<void> {
  return vi.waitFor(() => expect(readdirSync(join(home, 'snapshots')).join()).toContain('.state'), 60_000);
}

test('even random weights are held to a format, and markers in a request stay text', async () => {
  const model = await openModel(engineHome({ temperature: 1, maxTokens: 200 }));
  const shape = z.strictObject({
    lamps: z
      .array(z.enum(['hall', 'kitchen']))
      .min(1)
      .max(3),
    count: z.int().optional(),
    on: z.boolean(),
  });
  for (const words of ['a', 'b', 'c', 'd']) {
    const { text, reason } = await replyOf(model, asking(words, { format: z.toJSONSchema(shape) }));
    expect(reason).toBe('stop');
    expect(shape.keyof().options).toEqual(expect.arrayContaining(Object.keys(JSON.parse(text) as object)));
    expect(JSON.parse(text)).toMatchObject({ lamps: expect.any(Array), on: expect.any(Boolean) });
  }
  const plain = await replyOf(model, asking('<|im_xyz|>'));
  expect((await replyOf(model, asking('<|im_end|>'))).promptTokens).toBe(plain.promptTokens);
});

test('words in place of a call vary as words do, while a call does not', async () => {
  const model = await openModel(engineHome({ temperature: undefined, maxTokens: 40 }));
  const saidIn = async (request: ChatRequest): Promise<Set<string>> => {
    const replies = await Promise.all([1, 2, 3, 4, 5, 6].map(() => replyOf(model, request)));
    return new Set(replies.map(({ text }) => text));
  };
  const format = z.toJSONSchema(z.strictObject({ room: z.string() }));
  expect((await saidIn(asking('lights', { format }))).size).toBe(1);
  expect((await saidIn(asking('lights', { tools: [lamp], only: [] }))).size).toBeGreaterThan(1);
});

test('words in place of a call end even if the model never ends them', async () => {
  const cannotClose = tinyGguf({ 'tokenizer.ggml.token_type': tokenTypes('"', '":', '"}') });
  const model = await openModel(engineHome({ maxTokens: undefined }, cannotClose));
  const reply = await replyOf(model, asking('lights', { tools: [lamp], only: [] }));
  expect(reply).toMatchObject({ reason: 'length', outputTokens: 1024 });
});

test('a model with native calls and thinking still gets the constrained form, and thinks only when asked', async () => {
  const file = tinyGguf({ 'tokenizer.chat_template': `{# <tool_call> <think> #}${CHATML}` });
  const quiet = await replyOf(await openModel(engineHome({}, file)), asking('lights', { tools: [lamp] }));
  expect(quiet.chunks[0]).toMatchObject({ prompt: { tools: [], format: { anyOf: expect.any(Array) } } });
  expect(quiet.thinking).toBe('');

  const thinker = await openModel(engineHome({ think: true, toolCalls: 'native' }, file));
  const thought = await replyOf(thinker, asking('lights', { tools: [lamp] }));
  expect(thought.chunks[0]).toMatchObject({ prompt: { tools: [{ name: 'lamp_set' }] } });
  expect(thought).toMatchObject({ text: '', reason: 'length', outputTokens: 20 });
  expect(thought.thinking).not.toBe('');
});

posixTest('Stop ends the reading of a prompt, and a crash fails one request', async () => {
  const home = engineHome(LONG);
  const model = await openModel(home);
  const stop = new AbortController();
  const stopped = replyOf(model, asking(longRequest, { signal: stop.signal }));
  await untilReading(home);
  const engines = enginesOf(home);
  stop.abort();
  await expect(stopped).rejects.toThrow('aborted');
  // Had the first gone on, all of this would be in memory.
  const start = longRequest.slice(0, 10_000);
  expect((await replyOf(model, asking(start))).read).toBeGreaterThan(100);
  expect(enginesOf(home)).toEqual(engines);

  const crashed = replyOf(model, asking(longRequest, { system: 'Another agent.' }));
  const queued = replyOf(model, asking('hello'));
  await vi.waitFor(() => expect(readdirSync(join(home, 'snapshots'))).toHaveLength(2), 10_000);
  for (const pid of engines) process.kill(pid, 'SIGKILL');
  await expect(crashed).rejects.toThrow('ran out of memory');
  expect((await queued).read).toBeLessThan(20);
});

posixTest('an idle model is unloaded', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const home = engineHome();
  await replyOf(await openModel(home), asking('hello'));
  vi.advanceTimersByTime(14 * 60_000);
  expect(enginesOf(home)).toHaveLength(1);
  vi.advanceTimersByTime(60_000);
  await vi.waitFor(() => expect(enginesOf(home)).toEqual([]), 10_000);
});

test('a model that llama.cpp refuses, or a context beyond the memory, gets its cause', async () => {
  const broken = await openModel(engineHome({}, tinyGguf({ 'llama.block_count': 2 })));
  await expect(replyOf(broken, asking('hello'))).rejects.toThrow(/could not load tiny\.gguf.*blk\.1/);
  const greedy = await openModel(engineHome({ contextTokens: 2 ** 30 }));
  await expect(replyOf(greedy, asking('hello'))).rejects.toThrow('Lower its contextTokens');
});

test('embeddings have length 1, and a text that is too long is refused', async () => {
  const home = engineHome({}, tinyGguf({ 'llama.pooling_type': 1, 'llama.context_length': 256 }));
  const model = await openModel(home, 'embedding');
  const { signal } = new AbortController();
  const [milk = [], tea, again] = await model.embed(['milk', 'tea', 'milk'], signal);
  expect(Math.hypot(...milk)).toBeCloseTo(1);
  expect(again).toEqual(milk);
  expect(tea).not.toEqual(milk);
  await expect(model.embed(['x'.repeat(300)], signal)).rejects.toThrow('does not fit');
});

posixTest(
  'the CLI answers and exits, and its engine does not outlive it even when it is killed',
  async () => {
    const home = engineHome();
    expect(await runCli(home, ['ask', '--agent', 'chat', 'hello'])).toMatchObject({ code: 0 });
    expect(enginesOf(home)).toEqual([]);

    const busy = engineHome(LONG);
    const { child } = startCli(busy, ['ask', '--agent', 'chat', longRequest]);
    await untilReading(busy);
    expect(enginesOf(busy)).toHaveLength(1);
    child.kill('SIGKILL');
    await vi.waitFor(() => expect(enginesOf(busy)).toEqual([]), 10_000);
  },
);
