import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { runCli } from '#tests/support/cli.ts';
import { tempFolder, testCore } from '#tests/support/core.ts';

function setUp(text) {
  const core = testCore({ home: tempFolder({ 'config.yaml': text }) });
  const path = join(core.home, 'config.yaml');
  const set = (path, value) => core.call('settings.set', { changes: [{ path, value }] });
  return { core, path, set, get: () => core.call('settings.get', {}) };
}

test('saving keeps comments and keys from other versions', async () => {
  const { path, set } = setUp('# Ours\nlocalOnly: true # stay home\nfuture: 1\nagents:\n');
  await set(['localOnly'], false);
  await set(['agents', 'chat', 'enabled'], false);
  expect(readFileSync(path, 'utf8')).toBe(
    '# Ours\nlocalOnly: false # stay home\nfuture: 1\nagents:\n  chat:\n    enabled: false\n',
  );
});

test('a bad value is refused, and the file is untouched', async () => {
  const { path, set } = setUp('folders: [a]\n');
  await expect(set(['timeZone'], 'Mars/Olympus')).rejects.toThrow(/timeZone: expected a time zone/);
  expect(readFileSync(path, 'utf8')).toBe('folders: [a]\n');
});

test('an edit by hand applies, and is announced', async () => {
  const { core, path, get } = setUp('folders: [a]\n');
  await get();
  const heard = [];
  core.subscribe((event) => heard.push(event));
  writeFileSync(path, 'folders: [b]\n');
  await vi.waitUntil(() => heard.some(({ topics }) => topics?.includes('settings')));
  expect((await get()).settings.folders).toEqual(['b']);
});

test.each([
  ['folders: [b', /line 1/],
  ['folders: [b]\nlocalOnly: maybe', /line 2: localOnly/],
  ['', /is empty/],
])('while the file is %j the last good settings hold, and it is not overwritten', async (broken, cause) => {
  const { path, set, get } = setUp('folders: [a]\n');
  writeFileSync(path, broken);
  expect(await get()).toMatchObject({ settings: { folders: ['a'] }, problem: expect.stringMatching(cause) });
  await expect(set(['localOnly'], false)).rejects.toThrow(/not saved/);
  expect(readFileSync(path, 'utf8')).toBe(broken);
});

test('the last good settings outlast a restart', async () => {
  const { core, path } = setUp('folders: [a]\n');
  await core.close();
  writeFileSync(path, 'folders: [');
  expect((await testCore({ home: core.home }).call('settings.get', {})).settings.folders).toEqual(['a']);
});

test('a file saved as UTF-16 reads the same', async () => {
  const { get } = setUp(Buffer.from('\uFEFFfolders: [Cocina/ñ]\r\n', 'utf16le'));
  expect((await get()).settings.folders).toEqual(['Cocina/ñ']);
});

test.each([
  ['household: { units: Metric, firstWeekday: 7 }', { household: { units: 'metric', firstWeekday: 7 } }],
  ['folders: [a, 3, b]\napi: on', { folders: ['a', 'b'], api: { enabled: false } }],
  ['mcpServers: { notes: { command: no-such-program, disabled: yes } }', { mcpServers: {} }],
  ['localOnly: false\ncloud: { monthlyBudget: ten }', { localOnly: true }],
])('in a new file with %j, the other settings hold and nothing is loosened', async (faulty, rest) => {
  const { settings, problem } = await setUp(`timeZone: Asia/Tokyo\n${faulty}`).get();
  expect(settings).toEqual(expect.objectContaining({ timeZone: 'Asia/Tokyo', mcpServers: {} }));
  expect([settings, problem]).toMatchObject([rest, expect.stringMatching(/line \d/)]);
});

test('a command fails when none of a new file can be read', async () => {
  const home = tempFolder({ 'config.yaml': 'timeZone: Asia/Tokyo\nfolders: [' });
  expect(await runCli(home, ['tool', 'shopping_list'])).toMatchObject({
    code: 1,
    cause: expect.stringMatching(/config\.yaml, line 2/),
  });
});
