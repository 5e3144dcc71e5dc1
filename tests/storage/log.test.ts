import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ownFolder } from '#main/owner/index.ts';
import { log, logError, startLog } from '#main/storage/log.ts';
import { owner } from '#shared/callers.ts';
import { homeWith } from '#tests/support/cli.ts';
import { scriptedModel, tempFolder } from '#tests/support/core.ts';

const logOf = (home: string) => readFileSync(join(home, 'logs', 'hearth.log'), 'utf8');

test('the log tells what happened, with nothing that a person, a model or a server wrote', async () => {
  const model = await scriptedModel();
  const home = homeWith(model.settings({ toolCalls: 'native' }));
  const core = await ownFolder(home);
  const caller = { ...owner(), signal: new AbortController().signal };
  const calls: [string, object][] = [
    ['shopping_add', { items: ['zqxmilk'] }],
    ['zqxtool', {}],
  ];
  model.reply({ thinking: 'zqxthought', text: 'zqxanswer', calls }, { status: 400, error: 'bad key zqxkey' });
  const ended = new Promise((end) =>
    core.subscribe((news) => news.type === 'run' && news.event.type === 'done' && end(news.event)),
  );
  const ids = { runId: randomUUID(), conversationId: randomUUID() };
  await core.call('chat.send', { ...ids, agent: 'shopping', text: 'add zqxmilk' });
  expect(await ended).toMatchObject({ error: expect.stringContaining('zqxkey') });
  await core.dispatch('backups.check', { path: '/zqxpath' }, caller);
  await core.dispatch('zqxcommand', {}, caller);
  logError(
    'test',
    Object.assign(new TypeError('zqxtext\n    at zqx (/zqx/zqx.ts:1:2)'), { code: 'zqxcode' }),
  );
  await core.close();

  const text = logOf(home);
  expect(text).not.toMatch(/zqx|\//i);
  expect(JSON.parse(`[${text.trim().replaceAll('\n', ',')}]`)).toMatchObject([
    { event: 'start' },
    { event: 'tool', name: 'shopping_add', ok: true },
    { event: 'tool', ok: false },
    { event: 'run', status: 'error' },
    { event: 'failed', command: 'backups.check' },
    { event: 'error', kind: 'TypeError', stack: expect.stringMatching(/^log\.test\.ts:\d+/) },
    { event: 'quit' },
  ]);
});

test('the log keeps to two files, and the newest lines', () => {
  const home = tempFolder();
  startLog(home);
  for (let line = 1; line <= 200; line++) log('x'.repeat(10_000), { line });
  const sizes = readdirSync(join(home, 'logs')).map((name) => statSync(join(home, 'logs', name)).size);
  expect([sizes.length, Math.max(...sizes) < 520_000]).toEqual([2, true]);
  expect(logOf(home)).toMatch(/"line":200}\n$/);
});
