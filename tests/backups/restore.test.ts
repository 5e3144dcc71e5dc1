import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { finishRestore, restoreAtOnce } from '#main/backups/index.ts';
import { withScratch } from '#main/backups/scratch.ts';
import { ownFolder } from '#main/owner/index.ts';
import { runCli } from '#tests/support/cli.ts';
import { tempFolder, testCore } from '#tests/support/core.ts';
import { zipOf } from '#tests/support/zip.ts';
import { contentsOf, photo, recipeTitles, saveRecipe, visit } from './support.ts';

const POWERFUL = `# Ours
localOnly: false
timeZone: Europe/Madrid
# What it may reach
folders: [/one, /two]
api: { enabled: true }
mcpClients: { agents: [files] }
cloud: { embeddings: [cloud.example] }
endpoints:
  tower: { provider: ollama, url: "http://tower.example", trusted: true, apiKeyEnv: TOWER_KEY }
agents:
  chat: { skills: [tidy], cloud: { cloud.example: [task, files] } }
mcpServers:
  notes: &server { command: no-such-program, args: [--all], trusted: true, effects: { "*": read } }
  same: *server
  far: { url: "http://far.example/mcp", allowRemote: true }
  resting: { command: no-such-program, disabled: true }
`;

async function folderWith(title: string, files = {}) {
  const home = tempFolder(files);
  await visit(home, (core) => saveRecipe(core, title));
  return home;
}

async function exported(home: string) {
  return (await visit(home, ({ call }) => call('backups.export', { path: tempFolder() }))).path;
}

/** An archive of these files. `misname` changes some of its bytes afterwards. */
function archiveOf(files: Record<string, string | Buffer>, manifest = {}, misname = ['', '']) {
  const listed = { format: 1, madeAt: new Date(), files: Object.keys(files).length, ...manifest };
  const archive = zipOf({ 'hearth-export.json': JSON.stringify(listed), ...files }, 'stored');
  const bytes = archive.toString('latin1').replaceAll(misname[0], misname[1]);
  return Buffer.from(bytes, 'latin1');
}

test('an export restores whole on another folder, without keys and with its rules paused, and what it replaced can be returned to', async () => {
  const files = {
    'config.yaml': '# Ours\ntimeZone: Europe/Madrid\n',
    'agents/poet.md': '---\nname: Poet\n---\nRhyme.',
    'skills/tidy/scripts/córrer 跑.sh': 'echo done',
  };
  const from = tempFolder({ ...files, 'secrets.json': '{}' });
  chmodSync(join(from, 'skills/tidy/scripts/córrer 跑.sh'), 0o755);
  const picture = await visit(from, async (core) => {
    const name = await core.call('recipes.savePhoto', photo('flan'));
    await saveRecipe(core, 'Flan', [name]);
    await core.call('access.createToken', {});
    await core.call('automation.save', {
      name: 'Tell',
      trigger: { kind: 'event', event: 'itemAdded' },
      action: { kind: 'notify', text: 'Added', digests: [] },
    });
    expect(await core.call('automation.list', {})).toMatchObject([{ enabled: true }]);
    return join('photos', name);
  });
  const home = await folderWith('Soup', { 'agents/cook.md': 'Cook.' });

  const { kept, counts } = await restoreAtOnce(home, await exported(from));
  expect(counts).toMatchObject({ recipes: 1, events: 0 });
  for (const name of [...Object.keys(files), picture])
    expect(contentsOf(home)[name]).toBe(contentsOf(from)[name]);
  const mayRun = (folder: string) => statSync(join(folder, 'skills/tidy/scripts/córrer 跑.sh')).mode & 0o100;
  expect(mayRun(home)).toBe(mayRun(from));
  expect(['secrets.json', 'agents/cook.md'].filter((name) => existsSync(join(home, name)))).toEqual([]);
  await visit(home, async (core) => {
    expect(await recipeTitles(core)).toEqual(['Flan']);
    expect(await core.call('access.tokens', {})).toEqual([]);
    expect(await core.call('automation.list', {})).toMatchObject([{ name: 'Tell', enabled: false }]);
  });

  await restoreAtOnce(home, kept);
  expect(await visit(home, recipeTitles)).toEqual(['Soup']);
  expect(readdirSync(join(home, 'agents'))).toEqual(['cook.md']);
});

test('restored settings give no access until each is confirmed', async () => {
  const from = await folderWith('Flan', { 'config.yaml': POWERFUL });
  const { settings } = await visit(from, ({ call }) => call('settings.get', {}));
  const home = tempFolder();
  const { held } = await restoreAtOnce(home, await exported(from));
  const { call } = testCore({ home });
  const now = async () => (await call('settings.get', {})).settings;
  const off = { disabled: true, trusted: false, allowRemote: false };
  expect(await now()).toMatchObject({
    localOnly: true,
    timeZone: 'Europe/Madrid',
    folders: [],
    api: { enabled: false },
    mcpClients: { agents: [] },
    cloud: { embeddings: [] },
    endpoints: { tower: { trusted: false } },
    mcpServers: { notes: off, same: off, far: off },
  });
  expect((await now()).agents.chat).toEqual({ enabled: true, skills: [], cloud: {} });
  expect((await now()).endpoints.tower.apiKeyEnv).toBeUndefined();
  expect((await now()).mcpServers.notes.effects).toEqual({});

  const [notes] = held;
  expect(notes).toMatchObject({ kind: 'server', owner: 'notes', detail: 'no-such-program --all' });
  await call('backups.settle', { ids: [notes.id], on: true });
  expect((await now()).mcpServers).toMatchObject({ notes: { ...off, disabled: false }, same: off });
  expect((await call('backups.list', {})).held).toEqual(held.slice(1));
  await call('backups.settle', { ids: held.map(({ id }) => id), on: true });
  expect(await now()).toEqual(settings);
  expect(readFileSync(join(home, 'config.yaml'), 'utf8')).toMatch(/# Ours\n.*# What it may reach\nfolders/s);
  expect((await call('backups.list', {})).held).toEqual([]);
});

test('what is not a sound export is refused with its cause, and nothing changes', async () => {
  const source = await folderWith('Flan');
  const db = readFileSync(join(source, 'hearth.db'));
  function changed(sql: string) {
    const path = join(tempFolder({ 'hearth.db': db }), 'hearth.db');
    new Sqlite(path).exec(sql).close();
    return readFileSync(path);
  }
  const whole = { 'hearth.db': db };
  const good = archiveOf({ ...whole, 'agents/a.md': 'as written' });
  const home = await folderWith('Soup');
  const before = contentsOf(home);

  for (const [content, cause] of [
    ['', /not an export/],
    ['a shopping list', /not an export/],
    [good.subarray(0, good.length / 2), /damaged or incomplete/],
    [archiveOf({ ...whole, 'agents/a.md': 'as written' }, {}, ['as written', 'as altered']), /damaged/],
    [archiveOf(whole, {}, ['hearth-export', 'others-export']), /not an export/],
    [archiveOf(whole, { files: 2 }), /damaged or incomplete/],
    [archiveOf(whole, { format: 2 }), /newer version/],
    [archiveOf({ ...whole, 'secrets.json': '{}' }), /“secrets.json”, which has no place/],
    [archiveOf({ ...whole, 'agents/xx/out': '' }, {}, ['/xx/out', '/../out']), /has no place/],
    [archiveOf({ ...whole, 'agents/..\\..\\out': '' }), /has no place/],
    [archiveOf({ ...whole, 'config.yaml': 'folders: [' }), /config\.yaml, line 1/],
    [db.subarray(0, db.length / 2), /damaged or incomplete/],
    [changed('PRAGMA user_version = 9999'), /newer version/],
    [changed('CREATE TRIGGER extra AFTER DELETE ON permissions BEGIN SELECT 1; END'), /not an export/],
  ] as const) {
    const path = join(tempFolder({ given: content }), 'given');
    await expect(restoreAtOnce(home, path)).rejects.toThrow(cause);
    expect(contentsOf(home)).toEqual(before);
  }
  await expect(restoreAtOnce(home, join(source, 'absent'))).rejects.toThrow(/no such file/);
  expect((await restoreAtOnce(home, join(tempFolder({ good }), 'good'))).everything).toBe(true);
});

test('an export takes the place of no file, and names a folder that is not there', async () => {
  const { call } = testCore({ now: () => Date.parse('2026-04-06T12:00Z'), settings: { timeZone: 'UTC' } });
  const folder = tempFolder({ 'hearth-2026-04-06.zip': 'earlier' });
  const exportTo = (...parts: string[]) => call('backups.export', { path: join(folder, ...parts) });
  await exportTo();
  await expect(exportTo('hearth-2026-04-06.zip')).rejects.toThrow(/already exists/);
  await expect(exportTo('absent', 'all.zip')).rejects.toThrow(/folder does not exist/);
  expect(readdirSync(folder)).toEqual(['hearth-2026-04-06-2.zip', 'hearth-2026-04-06.zip']);
  expect(readFileSync(join(folder, 'hearth-2026-04-06.zip'), 'utf8')).toBe('earlier');
});

test('a confirmed restore is finished by the next start, wherever it was cut short', async () => {
  const path = await exported(await folderWith('Flan', { 'agents/poet.md': 'Rhyme.' }));
  const confirmed = await folderWith('Soup', { 'agents/cook.md': 'Cook.' });
  await visit(confirmed, async ({ call }) => {
    await expect(call('backups.restore', { id: 'unchecked' })).rejects.toThrow(/Choose it again/);
    await call('backups.restore', { id: (await call('backups.check', { path })).id });
  });
  const waiting = readdirSync(confirmed).find((name) => name.startsWith('restore-'));
  const kept = join('backups', waiting.replace('restore-', ''));
  const renames = ['agents', 'hearth.db'].flatMap((part) => [
    [part, join(kept, part)],
    [join(waiting, part), part],
  ]);
  const [expected, ...others] = [0, 1, 2, 3, 4].map((done) => {
    const home = tempFolder();
    cpSync(confirmed, home, { recursive: true });
    mkdirSync(join(home, kept), { recursive: true });
    for (const [from, to] of renames.slice(0, done)) renameSync(join(home, from), join(home, to));
    finishRestore(home);
    return contentsOf(home);
  });
  for (const other of others) expect(other).toEqual(expected);
  expect(expected[join(kept, 'hearth.db')]).toBe(contentsOf(confirmed)['hearth.db']);

  const core = await ownFolder(confirmed);
  expect(await recipeTitles(core).finally(core.close)).toEqual(['Flan']);
});

test('the command line explains a damaged database, and restores the backup that it names', async () => {
  const home = await folderWith('Soup');
  const { path } = await visit(home, ({ call }) => call('backups.create', {}));
  writeFileSync(join(home, 'hearth.db'), 'not a database');
  const { code, cause } = await runCli(home, ['backup', 'create']);
  expect([code, cause]).toEqual([1, expect.stringContaining(`The newest backup is ${path}`)]);
  const { json } = await runCli(home, ['backup', 'restore', path, '--json']);
  expect(readFileSync(join(json[0].kept, 'hearth.db'), 'utf8')).toBe('not a database');
  expect(await visit(home, recipeTitles)).toEqual(['Soup']);
});

test('the database of a crashed folder is restored with the log beside it', async () => {
  const core = testCore();
  await saveRecipe(core, 'Flan');
  const crashed = tempFolder();
  for (const name of ['hearth.db', 'hearth.db-wal']) cpSync(join(core.home, name), join(crashed, name));
  const home = tempFolder();
  expect((await restoreAtOnce(home, join(crashed, 'hearth.db'))).counts.recipes).toBe(1);
  expect(await visit(home, recipeTitles)).toEqual(['Flan']);
});

test('a file that a server keeps in the data folder is restored, and the server is pointed at it', async () => {
  const from = await folderWith('Flan', { 'graph.jsonl': '{}', 'owner.json': '{}', 'ollama.log': '' });
  const graph = { command: 'no-such-program', env: { MEMORY_FILE_PATH: `${from}/graph.jsonl` } };
  writeFileSync(join(from, 'config.yaml'), JSON.stringify({ mcpServers: { graph } }));
  const home = tempFolder();
  await restoreAtOnce(home, await exported(from));
  expect(readdirSync(home).filter((name) => /^\w.*\./.test(name))).toEqual([
    'config.yaml',
    'graph.jsonl',
    'hearth.db',
  ]);
  const { settings } = await visit(home, ({ call }) => call('settings.get', {}));
  expect(settings.mcpServers.graph.env).toEqual({ MEMORY_FILE_PATH: join(home, 'graph.jsonl') });
});

test('an export made while the settings have a mistake can be restored', async () => {
  const faulty = 'timeZone: Asia/Tokyo\nlocalOnly: perhaps\n';
  const home = tempFolder();
  await restoreAtOnce(home, await exported(await folderWith('Flan', { 'config.yaml': faulty })));
  expect(await visit(home, ({ call }) => call('settings.get', {}))).toMatchObject({
    settings: { timeZone: 'Asia/Tokyo' },
    problem: null,
  });
  expect(readFileSync(join(home, 'config-with-mistakes.yaml'), 'utf8')).toBe(faulty);
});

test('an export works on its target’s disk, and the next start clears what a killed one left', async () => {
  const [home, target] = [await folderWith('Flan'), tempFolder()];
  const scratch = await new Promise<string>((reached) => {
    const neverEnding = (folder: string) => new Promise<void>(() => reached(folder));
    void withScratch(home, join(target, 'all.zip'), neverEnding);
  });
  expect(readdirSync(target).map((name) => join(target, name))).toEqual([scratch]);
  await visit(home, recipeTitles);
  expect(readdirSync(target)).toEqual([]);
});
