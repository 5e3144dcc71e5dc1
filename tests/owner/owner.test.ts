import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ownFolder } from '#main/owner/index.ts';
import { homeWith, runCli, startCli } from '#tests/support/cli.ts';
import { scriptedModel, tempFolder } from '#tests/support/core.ts';
import { posixTest } from '#tests/support/posix.ts';
import { never } from '#tests/support/model-server.ts';

/** Starting a process from the sources can take this long on a busy machine. */
const PATIENT = { timeout: 100_000 };

async function own(home, door = {}) {
  const core = await ownFolder(home, door);
  onTestFinished(() => core.close());
  return core;
}

test('commands with no owner take turns, and an owner that starts among them loses none', async () => {
  const home = tempFolder();
  const adding = ['tea', 'jam', 'rice'].map((item) =>
    runCli(home, ['tool', 'shopping_add', `{"items":["${item}"]}`]),
  );
  await Promise.race(adding);
  await own(home);
  expect((await Promise.all(adding)).map(({ code }) => code)).toEqual([0, 0, 0]);
  expect((await runCli(home, ['tool', 'shopping_list', '--json'])).json[0].items).toHaveLength(3);
});

posixTest('there is one owner, behind a socket that only this user can open', async () => {
  const home = tempFolder();
  await own(home);
  await expect(ownFolder(home)).rejects.toThrow(/already using/);
  expect(statSync(join(home, 'hearth.sock')).mode & 0o077).toBe(0);
});

test("a client's question reaches the owner's approver, however long the folder's path", async () => {
  const folder = tempFolder({ 'old.txt': 'old' });
  const home = join(tempFolder(), 'long'.repeat(40));
  const core = await own(home, { approver: async () => 'allow' });
  await core.call('settings.set', { changes: [{ path: ['folders'], value: [folder] }] });
  expect((await runCli(home, ['tool', 'files_delete', '{"path":"old.txt"}'])).code).toBe(0);
  expect(existsSync(join(folder, 'old.txt'))).toBe(false);
});

test('a run stops when its client dies', async () => {
  const model = await scriptedModel();
  const home = homeWith(model.settings());
  await own(home);
  model.reply({ wait: never });
  const cli = startCli(home, ['ask', '--agent', 'chat', 'hi']);
  await vi.waitUntil(() => model.requests[0], PATIENT);
  expect(model.requests[0].closed).toBe(false);
  cli.child.kill('SIGKILL');
  await vi.waitUntil(() => model.requests[0].closed, PATIENT);
});

test('when the owner is killed in mid-call, the outcome is unknown and the call is never sent again', async () => {
  const model = await scriptedModel();
  const home = homeWith(model.settings());
  const script = `await (await import('#main/owner/index.ts')).ownFolder(process.argv[1]); console.log('ready')`;
  const owner = spawn(process.execPath, ['--input-type=module', '-e', script, home]);
  onTestFinished(() => void owner.kill('SIGKILL'));
  await once(owner.stdout, 'data');
  model.reply({ wait: never });
  const cli = startCli(home, ['tool', 'utility_translate', '{"text":"hello","to":"Spanish"}']);
  await vi.waitUntil(() => model.requests[0], PATIENT);
  owner.kill('SIGKILL');
  expect(await cli.ended).toMatchObject({ code: 1, cause: expect.stringMatching(/outcome is unknown/) });
  expect(await (await own(home)).call('activity.list', {})).toMatchObject([{ outcome: 'unknown' }]);
  expect(model.requests).toHaveLength(1);
});
