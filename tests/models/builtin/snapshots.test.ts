import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { evict } from '#main/models/builtin/engine/snapshots.ts';
import { tempFolder, testCore } from '#tests/support/core.ts';
import { tinyGguf } from './random-weights.ts';
import { asking, engineHome, openModel, replyOf } from './tiny-model.ts';

// Each test starts real engine processes, which takes seconds on a busy machine.
vi.setConfig({ testTimeout: 120_000 });

const other = { system: 'You keep the calendar of a household, and never guess at a date or at a time.' };

function snapshotsIn(home: string): string[] {
  const folder = join(home, 'snapshots');
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}

test('a prompt is read once: in a conversation, after another agent, and after a restart', async () => {
  const home = engineHome();
  const model = await openModel(home);
  const cold = await replyOf(model, asking('add milk'));
  expect(cold.cachedTokens).toBe(0);
  const turns = [[...asking('add milk').turn, { role: 'assistant' as const, text: 'Done.', calls: [] }]];
  const next = await replyOf(model, asking('and tea', { history: { turns, omitted: 0 } }));
  expect(next.cachedTokens).toBeGreaterThanOrEqual(Number(cold.promptTokens));

  await model.warm(asking('', other));
  expect((await replyOf(model, asking('add milk'))).read).toBeLessThan(20);
  await model.close();

  const restarted = await openModel(home);
  const warm = await replyOf(restarted, asking('add milk'));
  expect(warm.read).toBeLessThan(20);
  expect(warm.text).toBe(cold.text);
  expect((await replyOf(restarted, asking('today?', other))).read).toBeLessThan(20);
});

test.each(['moved', 'read again'])(
  'a reply that outgrows its context is %s into a larger one',
  async (way) => {
    const home = engineHome({ maxTokens: 60 });
    if (way === 'read again') mkdirSync(join(home, 'moving.state'));
    const model = await openModel(home);
    const long = asking('milk '.repeat(176));
    const grown = await replyOf(model, long);
    expect(grown.promptTokens).toBeLessThan(1024);
    expect(Number(grown.promptTokens) + Number(grown.outputTokens)).toBeGreaterThan(1024);
    expect(existsSync(join(home, 'moving.state'))).toBe(way === 'read again');

    await model.warm(asking('', other));
    expect((await replyOf(model, long)).text).toBe(grown.text);
    const turns = [[...long.turn, { role: 'assistant' as const, text: 'Done.', calls: [] }]];
    const next = await replyOf(model, asking('tea '.repeat(300), { history: { turns, omitted: 0 } }));
    expect(next.promptTokens).toBeGreaterThan(2048);
    expect(next.cachedTokens).toBeGreaterThanOrEqual(Number(grown.promptTokens));
  },
);

test('a draft is read ahead, and nothing that the user wrote is saved', async () => {
  const home = engineHome();
  const model = await openModel(home);
  const draft = 'put the surprise for the birthday on the list';
  await model.warm(asking(''), { draft });
  const [path = ''] = snapshotsIn(home);
  const afterDraft = readFileSync(path);
  expect((await replyOf(model, asking(draft))).read).toBeLessThan(draft.length / 3);
  await replyOf(model, asking('hello', { system: 'Translate into our secret language.', personal: true }));
  expect(snapshotsIn(home)).toEqual([path]);

  // A state file begins with its tokens, after a magic number, a version and their count.
  const count = afterDraft.readUInt32LE(8);
  const bytes = Array.from({ length: count }, (_, index) => afterDraft.readUInt32LE(12 + index * 4) - 2);
  expect(Buffer.from(bytes).toString('latin1')).toMatch(/as it was written\...user\n$/);
});

test('a damaged or foreign snapshot is rebuilt, and a changed model file uses none of the old', async () => {
  const home = engineHome();
  const model = await openModel(home);
  const { text } = await replyOf(model, asking('add milk'));
  const [own = ''] = snapshotsIn(home);
  await model.warm(asking('', other));
  const foreign = snapshotsIn(home).find((path) => path !== own) ?? '';
  const damages = [
    () => writeFileSync(own, readFileSync(own).subarray(0, 100)),
    () => writeFileSync(own, readFileSync(own).fill(7, 2000, 2004)),
    () => copyFileSync(foreign, own),
  ];
  for (const damage of damages) {
    damage();
    const rebuilt = await replyOf(model, asking('add milk'));
    expect(rebuilt).toMatchObject({ text, cachedTokens: 0 });
    await model.warm(asking('', other));
    expect((await replyOf(model, asking('add milk'))).read).toBeLessThan(20);
    await model.warm(asking('', other));
  }
  writeFileSync(join(home, 'models/test/tiny/tiny.gguf'), tinyGguf({}, 2));
  expect((await replyOf(model, asking('add milk'))).cachedTokens).toBe(0);
});

test('over the cap, the snapshots used longest ago go', async () => {
  const folder = tempFolder({ a: '1234', b: '1234', c: '1234' });
  ['b', 'a', 'c'].forEach((name, day) => utimesSync(join(folder, name), day * 86_400, day * 86_400));
  await evict(folder, 10);
  expect(readdirSync(folder)).toEqual(['a', 'c']);
});

test('a resident core saves the prompt of every available agent by itself', async () => {
  const core = testCore({ home: engineHome(), resident: true });
  const others = (await core.call('agents.list', {})).agents.filter(
    ({ id }) => !['chat', 'chores'].includes(id),
  );
  const changes = others.map(({ id }) => ({ path: ['agents', id, 'enabled'], value: false }));
  await core.call('settings.set', { changes });
  await vi.waitFor(() => expect(snapshotsIn(core.home)).toHaveLength(2), 60_000);
  const [usage] = (await core.ask('what is due?', { agent: 'chores' })).of('usage');
  expect(usage).toSatisfy(({ promptTokens, cachedTokens }) => promptTokens - cachedTokens <= 40);
});
