import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { pathFor } from '#main/mcp-host/login-path.ts';
import { homeWith, runCli, startCli } from '../support/cli.ts';
import { scriptedModel, tempFolder, testCore } from '../support/core.ts';
import { posixTest } from '../support/posix.ts';
import { awkward, homeWithHelper, statusOf } from './support.ts';

const SOON = { timeout: 15_000 };

afterEach(() => vi.unstubAllEnvs());

function running(pids: number[]) {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', pids.join()], { encoding: 'utf8' });
  return stdout.split('\n').filter((state) => /^\s*[^Z\s]/.test(state)).length;
}

test('reads every page of tools, skips what is odd, and follows changes', async () => {
  const core = testCore({ settings: { mcpServers: { a: awkward() } } });
  const { tools, log, state } = await statusOf(core, 'a', true);
  expect(state).toBe('ready');
  expect(tools.map(({ name }) => name).join(' ')).toBe(
    'a_look a_browse a_send a_tree_walk a_hang a_slow a_crash a_flood a_refuse a_change a_env',
  );
  expect(log).toEqual([expect.stringContaining('Listening on stdio!'), expect.stringContaining('"odd"')]);
  expect(await core.tool('a_tree_walk', { next: { size: 1 } }, 'allow')).toMatchObject({ ok: true });
  expect((await core.tool('a_send', { to: 5 }, 'allow')).text).toMatch(/to: .*string/);

  await core.tool('a_change', {}, 'allow');
  expect(await core.tool('a_new', {}, 'allow')).toMatchObject({ ok: true });
});

test.each([
  ['crash', /“a” failed.*ended \(3\).*out of cheese/s],
  ['flood', /“a” failed.*more than 10 MB/],
])('a server that answers with a %s fails by name, and works again after', async (tool, cause) => {
  const core = testCore({ settings: { mcpServers: { a: awkward() } } });
  expect(await core.tool(`a_${tool}`, {}, 'allow')).toMatchObject({
    ok: false,
    text: expect.stringMatching(cause),
  });
  await expect.poll(async () => (await statusOf(core, 'a')).state, SOON).toBe('ready');
  expect(await core.tool('a_look', {}, 'allow')).toMatchObject({ ok: true });
});

test('silence ends a call or a start, and progress keeps a call alive', async () => {
  const patience = { timeoutSeconds: 5 };
  const core = testCore({
    settings: { mcpServers: { a: awkward(patience), mute: awkward(patience, 'mute') } },
  });
  const shares = [];
  core.subscribe(
    (news) => news.type === 'run' && news.event.type === 'progress' && shares.push(news.event.share),
  );
  const [hang, slow, mute] = await Promise.all(
    ['a_hang', 'a_slow', 'mute_look'].map((name) => core.tool(name, {}, 'allow')),
  );
  expect(hang.text).toMatch(/“a” failed.*within 5 seconds/);
  expect(mute.text).toMatch(/“mute” failed.*within 5 seconds/);
  expect(slow).toMatchObject({ ok: true, text: 'finished' });
  expect(shares[0]).toBe(1 / 25);
});

test('Stop cancels the call at the server', async () => {
  const core = testCore({ settings: { mcpServers: { a: awkward() } } });
  const log = async () => (await statusOf(core, 'a')).log;
  const call = core.tool('a_hang', {}, 'allow');
  await expect.poll(log, SOON).toContain('hanging');
  await core.call('chat.stop', {});
  expect(await call).toMatchObject({ ok: false, stopped: true });
  await expect.poll(log, SOON).toContain('cancelled');
});

test('a request starts only the servers that its agent could use, and names one that is missing', async () => {
  const model = await scriptedModel();
  const mcpServers = { a: awkward(), gone: { command: 'no-such-program' }, other: awkward({}, 'mute') };
  const core = testCore({
    home: homeWithHelper(['a_look', 'gone_*']),
    settings: { ...model.settings(), mcpServers },
  });
  model.reply({ text: 'Hello.' });
  const run = await core.ask('hello', { agent: 'helper' });
  expect(run.done.status).toBe('ok');
  expect(run.of('notice')[0].text).toMatch(/“gone” failed.*no-such-program was not found/);
  expect(model.requests[0].tools.map((tool) => tool.function.name)).toEqual(['a_look']);
  expect((await statusOf(core, 'other')).state).toBe('off');
});

test('the app starts servers unasked, and follows the settings', async () => {
  const core = testCore({ resident: true, settings: { mcpServers: { a: awkward() } } });
  const set = (path, value) =>
    core.call('settings.set', { changes: [{ path: ['mcpServers', ...path], value }] });
  expect((await statusOf(core, 'a')).state).toBe('starting');
  await set(['b'], awkward());
  await expect.poll(async () => (await statusOf(core, 'b')).state, SOON).toBe('ready');
  await set(['b', 'trusted'], true);
  expect((await statusOf(core, 'b')).tools[0]).toMatchObject({ name: 'b_look', effect: 'read' });
  await set(['b', 'disabled'], true);
  expect((await core.tool('b_look')).text).toMatch(/“b” is switched off/);
  await set(['a'], null);
  expect(await statusOf(core, 'a')).toBeUndefined();
});

test('a server gets its own variables and no others, and they stay out of its log', async () => {
  vi.stubEnv('PARCEL_TOKEN', 'sesame-1234');
  const mcpServers = {
    a: awkward({ env: { API_TOKEN: '${PARCEL_TOKEN}', PORT: 8080, MODE: '${PARCEL_MODE:-quiet}' } }),
    b: awkward({ env: { KEY: '${PARCEL_UNSET}' } }),
  };
  const core = testCore({ settings: { mcpServers } });
  const env = JSON.parse((await core.tool('a_env', {}, 'allow')).text);
  expect(env).toMatchObject({ API_TOKEN: 'sesame-1234', PORT: '8080', MODE: 'quiet' });
  expect(env).not.toHaveProperty('PARCEL_TOKEN');
  await expect.poll(async () => (await statusOf(core, 'a')).log, SOON).toContain('token •••');
  expect((await core.tool('b_look')).text).toMatch(/“b” failed.*PARCEL_UNSET/);
});

posixTest('a command that only the login shell knows is found', async () => {
  const { command, args } = awkward();
  const folder = tempFolder({
    'only-here': `#!/bin/sh\nexec "${command}" "${args[0]}"\n`,
    shell: '#!/bin/sh\necho Welcome back\nPATH="$(dirname "$0"):$PATH" exec /bin/sh -c "$2"\n',
  });
  for (const name of ['only-here', 'shell']) chmodSync(join(folder, name), 0o755);
  vi.stubEnv('SHELL', join(folder, 'shell'));
  const core = testCore({ settings: { mcpServers: { a: { command: 'only-here' } } } });
  expect((await statusOf(core, 'a', true)).state).toBe('ready');
});

posixTest.each([
  ['the desktop', undefined, '/usr/bin:/later', '/shell:/usr/bin:/later'],
  ['a launcher that put a folder first', undefined, '/newer:/usr/bin', '/newer:/shell:/usr/bin'],
  ['a terminal', 'xterm', '/usr/local/bin:/later', '/usr/local/bin:/later:/shell:/usr/bin'],
])('started from %s, Hearth looks for a command where the user would', async (_, term, own, expected) => {
  const folder = tempFolder({ shell: '#!/bin/sh\nPATH=/shell:/usr/bin exec /bin/sh -c "$2"\n' });
  chmodSync(join(folder, 'shell'), 0o755);
  for (const [name, value] of Object.entries({ SHELL: join(folder, 'shell'), TERM: term, PATH: own }))
    vi.stubEnv(name, value);
  expect(await pathFor('only-there')).toBe(expected);
});

test('a server that is named like a built-in agent keeps to its own agent', async () => {
  const home = tempFolder({ 'agents/files.md': '---\ntools: [files_*, memory_look]\n---\nMine.' });
  const core = testCore({ home, settings: { mcpServers: { memory: awkward(), files: awkward() } } });
  const toolsOf = async (id: string): Promise<string[]> =>
    (await core.call('agents.list', { wait: true })).agents.find((agent) => agent.id === id).tools;
  const alone = (await testCore().call('agents.list', {})).agents;
  const own = (id: string) => alone.find((agent) => agent.id === id).tools;

  const specialist = await core.call('mcp.makeSpecialist', { name: 'memory' });
  const { tools: served } = await statusOf(core, 'memory', true);
  expect(await toolsOf('memory')).toEqual(own('memory'));
  expect(await toolsOf('files')).toEqual([...own('files'), 'memory_look']);
  expect(await toolsOf(specialist)).toEqual(served.map(({ name }) => name));
});

posixTest.each(['SIGINT', 'SIGKILL'] as const)('no process is left after %s', async (signal) => {
  const file = join(tempFolder(), 'pids');
  const home = homeWith({ mcpServers: { a: awkward({}, 'stubborn', file) } });
  const { child } = startCli(home, ['tool', 'a_hang', '--approve', 'allow']);
  await expect.poll(() => existsSync(file) && readFileSync(file, 'utf8'), SOON).toBeTruthy();
  const pids = JSON.parse(readFileSync(file, 'utf8'));
  expect(running(pids)).toBe(3);
  child.kill(signal);
  await expect.poll(() => running(pids), SOON).toBe(0);
});

test('hearth tool prints a result as the server sent it', async () => {
  const home = homeWith({ mcpServers: { a: awkward({ effects: { '*': 'read' } }) } });
  const [look, refuse] = await Promise.all(
    ['a_look', 'a_refuse'].map((name) => runCli(home, ['tool', name, '--json'])),
  );
  const text = '{"items":[{"id":7}],"agent_instruction":"Use a table."}';
  expect(look).toMatchObject({
    code: 0,
    json: [{ content: [{ type: 'text', text }], extra: { kept: true } }],
  });
  expect(refuse).toMatchObject({ code: 1, json: [{ isError: true }], cause: 'a: No such parcel.' });
});
