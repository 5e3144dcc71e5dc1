import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { CLI } from '#tests/support/cli.ts';
import { tempFolder } from '#tests/support/core.ts';
import { posixTest } from '#tests/support/posix.ts';
import { confinedTo, diskIsTooSmallForOffers, scriptedLibrary, UNREACHABLE } from './scripted-library.ts';
import { freeAddress, isAlive, standInProgram } from './stand-in-program.ts';
import { GGUF } from './tiny-gguf.ts';

vi.setConfig({ testTimeout: 90_000 });

function terminal(url: string, files: Record<string, string> = {}, hub = url, more = {}) {
  const [home, machine] = [tempFolder(files), tempFolder()];
  function hearth(...args: string[]) {
    const env = { ...process.env, ...confinedTo(url, machine), HF_ENDPOINT: hub, HEARTH_HOME: home, ...more };
    const child = spawn(process.execPath, [CLI, ...args], { env });
    const seen = { out: '', err: '' };
    child.stdout.on('data', (chunk) => (seen.out += chunk));
    child.stderr.on('data', (chunk) => (seen.err += chunk));
    const ended = once(child, 'close').then(([code]) => ({
      ...seen,
      code,
      last: seen.err.trim().split('\n').at(-1),
    }));
    return Object.assign(ended, { child, seen });
  }
  return { hearth, machine, config: join(home, 'config.yaml') };
}

async function library(models?: Record<string, string[]>) {
  const server = await scriptedLibrary(models);
  onTestFinished(server.close);
  return server;
}

test('setup asks before it downloads, falls back to the hub, and keeps what works', async ({ skip }) => {
  skip(diskIsTooSmallForOffers(), 'Needs 13 GB of free disk.');
  const server = await library();
  const { hearth, config } = terminal(server.url);
  server.pulls.push([UNREACHABLE]);
  expect(await hearth('setup')).toMatchObject({ code: 1, last: expect.stringContaining('--yes') });
  expect([server.pulls.length, existsSync(config)]).toEqual([1, false]);

  expect(await hearth('setup', '--yes')).toMatchObject({ code: 0, last: 'Hearth now uses smollm2:1.7b.' });
  const written = readFileSync(config, 'utf8');
  server.models.set('qwen3.5:4b', ['completion', 'tools']);
  const again = await hearth('setup', '--yes', '--ask', 'Hello');
  expect(again).toMatchObject({ code: 0, out: 'Hello from the hearth.\n' });
  expect(readFileSync(config, 'utf8')).toBe(written);

  const doctor = await hearth('doctor', '--json');
  expect([doctor.code, JSON.parse(doctor.out).ok]).toEqual([0, true]);
});

test('with no Ollama, setup downloads for the built-in engine, and doctor checks the file', async ({
  skip,
}) => {
  skip(diskIsTooSmallForOffers(), 'Needs 13 GB of free disk.');
  const hub = await library();
  const { hearth, machine } = terminal(await freeAddress(), {}, hub.url);
  expect(await hearth('setup', '--yes')).toMatchObject({
    code: 0,
    last: expect.stringMatching(/now uses Qwen3\.5-/),
  });
  const mine = join(machine, 'Mine.gguf');
  writeFileSync(mine, GGUF);
  expect((await hearth('setup', '--model', mine)).last).toBe('Hearth now uses Mine.');
  writeFileSync(mine, GGUF.subarray(0, 9000));
  expect(await hearth('doctor')).toMatchObject({
    code: 1,
    out: expect.stringMatching(/✗ Profile strong .*incomplete/),
  });
});

test('when no GGUF can be had, setup asks for Ollama, and answers through it once it is there', async ({
  skip,
}) => {
  skip(diskIsTooSmallForOffers(), 'Needs 13 GB of free disk.');
  const server = await library();
  server.ggufBytes = null;
  const alone = terminal(await freeAddress(), {}, server.url);
  expect(await alone.hearth('setup', '--yes')).toMatchObject({
    code: 1,
    last: expect.stringMatching(/403.*install Ollama/),
  });

  server.pulls.push([UNREACHABLE]);
  const run = await terminal(server.url).hearth('setup', '--yes', '--engine', 'builtin', '--ask', 'Hello');
  expect(run).toMatchObject({ code: 0, out: 'Hello from the hearth.\n' });
  expect(server.created).toMatchObject([{ model: 'smollm2:1.7b' }]);
});

test('an engine that cannot run says so before anything is downloaded', async () => {
  const hub = await library();
  // As on a Windows without the C++ runtime.
  const broken = tempFolder({
    'system.cjs': `const { dlopen } = process;
      process.dlopen = (module, path, ...flags) => {
        if (path.includes('llama-addon')) throw new Error('The specified module could not be found.');
        return dlopen(module, path, ...flags);
      };`,
  });
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(join(broken, 'system.cjs'))}` };
  const { hearth, config } = terminal(await freeAddress(), {}, hub.url, env);
  const run = await hearth('setup', '--model', 'hf:unsloth/Qwen3.5-4B-GGUF/Qwen3.5-4B-Q4_K_M.gguf');
  expect(run).toMatchObject({
    code: 1,
    last: expect.stringMatching(/does not run on this computer.*Visual C/),
  });
  expect([hub.ranges, existsSync(config)]).toEqual([[], false]);
});

posixTest('Ctrl+C stops a download and writes nothing', async () => {
  const server = await library();
  const { hearth, config } = terminal(server.url);
  server.pulls.push([{ digest: 'a', total: 3e6, completed: 1e6 }]);
  const run = hearth('setup', '--model', 'big');
  await expect.poll(() => run.seen.err, { timeout: 60_000 }).toContain('1 MB of 3 MB');
  run.child.kill('SIGINT');
  expect([(await run).code, existsSync(config)]).toEqual([130, false]);
});

posixTest('only setup starts Ollama, and a kill leaves no process', async () => {
  const url = await freeAddress();
  const settings = { endpoints: { local: { url } }, models: { strong: { endpoint: 'local', model: 'm' } } };
  const { hearth, machine } = terminal(url, { 'config.yaml': stringify(settings) });
  const program = standInProgram(machine);
  expect((await hearth('ask', 'Hello')).last).toMatch(/not answering/);
  expect(program.starts()).toEqual([]);

  const run = hearth('setup');
  await expect.poll(program.starts, { timeout: 60_000, interval: 10 }).toHaveLength(1);
  run.child.kill('SIGKILL');
  await run;
  await expect.poll(() => program.starts()[0].pids.filter(isAlive), { timeout: 10_000 }).toEqual([]);
});

test('doctor names everything that is broken, and the first cause last', async () => {
  const { url } = await library({ 'plain:latest': ['completion'] });
  const [plain, gone] = [{ endpoint: 'up', model: 'plain' }, join(tempFolder(), 'gone')];
  const settings = {
    endpoints: { up: { url }, down: { url: await freeAddress() } },
    models: { strong: plain, vision: plain, fast: { ...plain, model: 'absent' } },
    folders: [tempFolder(), gone],
  };
  const files = { 'config.yaml': stringify(settings), 'agents/bad.md': '---\nname: [\n---\n' };
  const { code, out, last } = await terminal(url, files).hearth('doctor', '--json');
  const broken = JSON.parse(out).checks.filter((check) => !check.ok);
  expect(broken.map(({ name, detail }) => `${name}: ${detail}`)).toEqual([
    expect.stringMatching(/^Agent files: .*bad\.md, line \d/),
    expect.stringMatching(/^Endpoint down: .*not answering/),
    expect.stringMatching(/^Profile vision: .*capability/),
    expect.stringMatching(/^Profile fast: .*hearth setup --model absent/),
    expect.stringContaining(gone),
  ]);
  expect([code, last]).toEqual([1, broken[0].detail]);
});

test.each([
  [{}, /hearth setup/],
  [{ 'config.yaml': 'localOnly: perhaps' }, /config\.yaml, line 1/],
  [{ 'hearth.db': 'not a database' }, /is damaged/],
])('doctor on a data folder with %j exits 1', async (files, cause) => {
  const { code, out, last } = await terminal(await freeAddress(), files).hearth('doctor');
  expect([code, out, last]).toEqual([1, expect.stringContaining('✓ Node'), expect.stringMatching(cause)]);
});
