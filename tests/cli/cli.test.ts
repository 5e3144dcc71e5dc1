import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { homeWith, runCli, startCli } from '#tests/support/cli.ts';
import { scriptedModel, tempFolder, testCore } from '#tests/support/core.ts';
import { posixTest } from '#tests/support/posix.ts';

/** Waits for the output itself, however long a busy machine takes, and fails if the command ends without it. */
async function printed({ child, output, ended }: ReturnType<typeof startCli>, text: string) {
  while (!output.stdout.includes(text)) {
    const ending = await Promise.race([once(child.stdout, 'data').then(() => null), ended]);
    if (ending) throw new Error(`It ended without printing “${text}”: ${ending.cause}`);
  }
}

test('ask prints an event a line and ends with done', async () => {
  const model = await scriptedModel();
  model.reply({ thinking: 'Hm', text: ['Hel', 'lo'] });
  const conversationId = randomUUID();
  const args = ['ask', '--agent', 'chat', '--conversation', conversationId, '--json', 'hi'];
  const { code, json } = await runCli(homeWith(model.settings()), args);
  expect(code).toBe(0);
  expect(json).toMatchObject([
    { type: 'route', agents: ['chat'] },
    { type: 'agent', local: true },
    { type: 'thinking', text: 'Hm' },
    { type: 'text', text: 'Hel' },
    { type: 'text', text: 'lo' },
    { type: 'usage' },
    { type: 'done', status: 'ok', conversationId },
  ]);
});

test("a model's escape sequences do not reach the terminal", async () => {
  const model = await scriptedModel();
  model.reply({ text: 'a\u001b[2Jb\r\n' });
  expect((await runCli(homeWith(model.settings()), ['ask', '--agent', 'chat', 'hi'])).stdout).toBe('a[2Jb\n');
});

posixTest('SIGINT stops a run, with exit code 130', async () => {
  const model = await scriptedModel();
  model.reply({ text: 'Once', end: 'hang' });
  const cli = startCli(homeWith(model.settings()), ['ask', '--json', 'a story']);
  await printed(cli, 'Once');
  cli.child.kill('SIGINT');
  const { code, json } = await cli.ended;
  expect([code, json.at(-1).status]).toEqual([130, 'stopped']);
});

test('after a kill, the partial reply is there and marked as failed', async () => {
  const model = await scriptedModel();
  model.reply({ text: 'Once', end: 'hang' });
  const home = homeWith(model.settings());
  const cli = startCli(home, ['ask', '--agent', 'chat', 'a story']);
  await printed(cli, 'Once');
  cli.child.kill('SIGKILL');
  await cli.ended;
  const core = testCore({ home });
  const [{ id, running }] = await core.call('conversations.list', {});
  const { turns } = await core.call('chat.turns', { conversationId: id });
  expect(running).toBe(false);
  expect(turns[0].events.slice(-2)).toMatchObject([{ text: 'Once' }, { type: 'done', status: 'error' }]);
});

test.each([
  [{}, ['ask', '--json', 'hi'], /No model is set up.*hearth setup/],
  [{ 'config.yaml': 'models: [' }, ['ask', '--json', 'hi'], /config\.yaml, line 1/],
  [{ 'hearth.db': '' }, ['ask', '--json', 'hi'], /damaged/],
  [{}, ['ask', '--json', '--agent', 'nobody', 'hi'], /no agent called “nobody”/],
])('a failure exits 1 with its cause: %j %j', async (files, args, message) => {
  const { code, cause, json } = await runCli(tempFolder(files), args);
  expect([code, cause]).toEqual([1, expect.stringMatching(message)]);
  expect(json.at(-1)).toMatchObject({ type: 'done', status: 'error', error: cause });
});

test.each([
  [['ask']],
  [['ask', '--conversation', '7', 'hi']],
  [['tool', 'x', '{']],
  [['tool', 'x', '--approve', 'yes']],
  [['dance']],
])('bad usage exits 2: %j', async (args) => {
  expect(await runCli(tempFolder(), args)).toMatchObject({
    code: 2,
    stdout: '',
    cause: expect.stringMatching(/^error: /),
  });
});

test('tool asks for irreversible calls, and only allow lets one through', async () => {
  const folder = tempFolder({ 'old.txt': 'old' });
  const home = homeWith({ folders: [folder] });
  const remove = (...flags) =>
    runCli(home, ['tool', 'files_delete', '{"path":"old.txt"}', '--json', ...flags]);
  expect(await remove()).toMatchObject({ code: 1, stdout: '', cause: expect.stringMatching(/denied/) });
  expect(existsSync(join(folder, 'old.txt'))).toBe(true);
  expect((await remove('--approve', 'allow')).code).toBe(0);
  expect(existsSync(join(folder, 'old.txt'))).toBe(false);
});

test('agents lists what the contract names', async () => {
  const { json } = await runCli(tempFolder(), ['agents', '--json']);
  expect(json[0]).toContainEqual(
    expect.objectContaining({
      id: 'chat',
      name: 'Chat',
      description: expect.any(String),
      tools: [],
      available: false,
    }),
  );
});
