import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { filesHolding } from './bytes.ts';
import { remembering } from './support.ts';

const patient = { timeout: 20_000 };

function backUp(home: string, name: string): void {
  mkdirSync(join(home, 'backups'), { recursive: true });
  const db = new Sqlite(join(home, 'hearth.db'), { readonly: true });
  db.prepare('VACUUM INTO ?').run(join(home, 'backups', name));
  db.close();
}

test('what is forgotten is in no byte of the data folder, in any wording that it had', async () => {
  const core = await remembering();
  const { model, home } = core;
  await core.tell('the spare key is under the geranium');
  const told = await core.tell('remember that our boiler is a Zqxmarkerold', 'Boiler: Zqxmarkerold');
  model.reply({ text: ['Your ZQXMAR', 'KER', 'OLD is a fine make.'], pause: 170 });
  await core.ask('is that any good?', { agent: 'chat', conversationId: told.conversationId });
  const [{ id }] = await core.call('memory.list', {});
  await core.call('memory.save', { id, kind: 'fact', text: 'our boiler is a Zqxmarkernew' });
  model.reply({ thinking: 'They said Zqxmarkernew.', text: 'It is a Zqxmarkernew.' });
  const asked = await core.ask('what make is our boiler?', { agent: 'chat' });
  model.reply({ text: 'No idea.' });
  await core.ask('tell me a story', {
    agent: 'chat',
    conversationId: asked.conversationId,
    replaces: asked.runId,
  });
  model.reply({ text: 'A Zqxmarkernew. '.repeat(2000) });
  await core.call('conversations.delete', {
    id: (await core.ask('our boiler?', { agent: 'chat' })).conversationId,
  });
  await core.tool('memory_find', {});
  const unrelated = await core.briefing('tell me a joke');
  expect(filesHolding(home, 'zqxmarker')).not.toEqual([]);

  model.reply({ calls: [['memory_forget', { about: 'Zqxmarkernew boiler' }]] });
  const run = await core.ask('forget that we have a Zqxmarkernew', { agent: 'memory', approve: 'allow' });

  expect(run.of('approval')[0].preview.items).toEqual(['our boiler is a Zqxmarkernew']);
  expect([run.done.status, unrelated]).toEqual(['ok', '']);
  // An index stores only the part of a word that differs from the one before.
  for (const part of ['zqxmar', 'kerold', 'kernew']) expect(filesHolding(home, part), part).toEqual([]);
  expect(await core.kept()).toEqual(['fact: the spare key is under the geranium']);
  expect((await core.call('conversations.list', {})).map(({ title }) => title)).toEqual(
    expect.arrayContaining([
      'remember that [forgotten]',
      'tell me a joke',
      'the spare key is under the geranium',
    ]),
  );
  await core.call('chat.showVersion', { runId: asked.runId });
  const { turns } = await core.call('chat.turns', { conversationId: asked.conversationId });
  expect(turns[0].events).toContainEqual(
    expect.objectContaining({ type: 'text', text: 'It is a [forgotten].' }),
  );
  expect(await core.call('conversations.search', { query: 'fine make' })).toHaveLength(1);
  for (const { runId } of [told, run]) await expect(core.call('activity.undo', { runId })).rejects.toThrow();
});

test('Chinese and a standing wish are forgotten too', async () => {
  const core = await remembering();
  await core.tell('记住我的猫叫饕餮', '我的猫叫饕餮');
  await core.tell('I prefer Zqxmarker tea');
  core.model.reply({ text: '它叫饕餮。' });
  await core.ask('我的猫叫什么？', { agent: 'chat' });
  expect((await core.tool('memory_forget', { about: 'everything' }, 'allow')).data).toMatchObject({
    forgotten: 2,
  });
  for (const part of ['饕', '餮', 'zqxmarker']) expect(filesHolding(core.home, part), part).toEqual([]);
});

test('an answer that is still being written loses it when it ends, and windows are told', async () => {
  const core = await remembering();
  const { id } = await core.type('our boiler is a Zqxmarker');
  const held = Promise.withResolvers<void>();
  core.model.reply({ wait: held.promise, text: 'A Zqxmarker.' });
  const run = core.start('what make is our boiler?', { agent: 'chat' });
  await vi.waitFor(() => expect(core.model.requests).toHaveLength(1), patient);
  await core.call('memory.forget', { id });
  const topics = [];
  core.subscribe((news) => news.type === 'changed' && topics.push(...news.topics));
  held.resolve();
  await run.ended;
  expect(filesHolding(core.home, 'zqxmarker')).toEqual([]);
  await vi.waitFor(() => expect(topics).toContain('forgotten'));
});

test('the history of a rule loses it, in a run that has ended and in one that is under way', async () => {
  const core = await remembering({ resident: true });
  const { id: entry } = await core.type('our boiler is a Zqxmarker');
  const id = await core.call('automation.save', {
    name: 'Heating',
    trigger: { kind: 'event', event: 'choreDone' },
    action: { kind: 'agent', agent: 'chat', prompt: 'what make is our boiler?' },
  });
  const summaries = async () => (await core.call('automation.history', { id })).map(({ summary }) => summary);
  const held = Promise.withResolvers<void>();
  core.model.reply({ text: 'A Zqxmarker.' }, { wait: held.promise, text: 'Still a Zqxmarker.' });
  await core.call('automation.run', { id });
  await expect.poll(summaries, patient).toEqual(['A Zqxmarker.']);
  await core.call('automation.run', { id });
  await vi.waitFor(() => expect(core.model.requests).toHaveLength(2), patient);

  await core.call('memory.forget', { id: entry });
  held.resolve();
  await expect.poll(summaries, patient).toEqual(['Still a [forgotten].', 'A [forgotten].']);
  expect(filesHolding(core.home, 'zqxmarker')).toEqual([]);
});

test('the same word stays where memory had no part in it', async () => {
  const core = await remembering();
  core.model.reply({ calls: [['shopping_add', { items: ['milk'] }]] });
  const { runId } = await core.ask('add milk', { agent: 'shopping' });
  const before = await core.call('chat.trace', { runId });
  await core.call('memory.forget', { id: (await core.type('milk', 'note')).id });
  expect(await core.call('chat.trace', { runId })).toEqual(before);
});

test('forgetting asks, and an unclear request changes nothing', async () => {
  const core = await remembering();
  await core.type('our boiler is a Vaillant');
  await core.type('the boiler is in the loft');
  const forget = async (about: string, approve: 'allow' | 'ask' = 'allow') =>
    (await core.tool('memory_forget', { about }, approve)).text;
  expect(await forget('boiler')).toMatch(/^Which should be forgotten: “.*” or “.*”\?$/);
  expect(await forget('my address')).toMatch(/^Nothing like that/);
  expect(await forget('that')).toBe('What should be forgotten?');
  await forget('the Vaillant', 'ask');
  expect(await core.kept()).toHaveLength(2);

  const { conversationId } = await core.tell('my bike is green');
  core.model.reply({ calls: [['memory_forget', { about: 'that' }]] });
  await core.ask('forget that', { agent: 'memory', conversationId, approve: 'allow' });
  expect(await forget('everything about the boiler')).toBe('2 things forgotten');
  expect(await core.kept()).toEqual([]);
});

test('the backups that are named are those whose bytes hold it', async () => {
  const core = await remembering();
  backUp(core.home, '1-before.db');
  const { id } = await core.type('our boiler is a Zqxmarker');
  backUp(core.home, '2-between.db');
  expect(await core.call('memory.backups', {})).toEqual([]);
  await core.briefing('what make is our boiler?');
  await core.call('memory.forget', { id });
  backUp(core.home, '3-after.db');
  expect(filesHolding(core.home, 'zqxmarker')).toEqual([join('backups', '2-between.db')]);
  expect(await core.call('memory.backups', {})).toEqual([join('backups', '2-between.db')]);
});

test('the longest note is forgotten as a short one is', async () => {
  const core = await remembering();
  const text = Array.from({ length: 900 }, (_, at) => `zqxword${at}`).join(' ');
  const { id } = await core.type(text, 'note');
  await core.tool('memory_find', {});
  await core.briefing('what is zqxword5?');
  await core.call('memory.forget', { id });
  expect(filesHolding(core.home, 'zqxword')).toEqual([]);
});
