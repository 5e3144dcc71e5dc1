import { closeSync, existsSync, openSync, readdirSync, writeSync } from 'node:fs';
import { cpSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { noteDay, recentSpan } from '#main/backups/age.ts';
import { restoreAtOnce } from '#main/backups/index.ts';
import { surplus } from '#main/backups/rotation.ts';
import type { StoredBackup } from '#main/storage/backups.ts';
import { owner } from '#shared/callers.ts';
import { homeWith, runCli, startCli } from '#tests/support/cli.ts';
import { scriptedModel, tempFolder, testCore } from '#tests/support/core.ts';
import { DAY, photo, recipeTitles, saveRecipe, visit } from './support.ts';

const START = Date.parse('2026-04-06T12:00Z');

/** A resident core whose timers and clock the test moves. */
function running(home = tempFolder()) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  let now = START;
  const core = testCore({ home, resident: true, now: () => now, settings: { timeZone: 'Europe/Madrid' } });
  async function lookAt(time: string) {
    now = Date.parse(time);
    vi.advanceTimersByTime(15 * 60_000);
    // Jobs take turns, so this one ends after the look.
    await core.call('backups.discard', {});
    return core.call('backups.list', {});
  }
  return { ...core, lookAt };
}

test('the app backs up once in each of the household’s days', async () => {
  const { lookAt } = running();
  expect((await lookAt('2026-04-06T12:00Z')).backups).toMatchObject([{ reason: 'daily', at: START }]);
  expect((await lookAt('2026-04-06T21:59Z')).backups).toHaveLength(1);
  expect((await lookAt('2026-04-06T22:00Z')).backups).toHaveLength(2);
});

test('a year of backups keeps the last week, one for each earlier week of the month, and the user’s own', () => {
  const own = (['replaced', 'other'] as const).map((reason) => ({ path: reason, at: 0, reason }));
  let kept: StoredBackup[] = own;
  for (let day = 0; day < 365; day++) {
    kept = [{ path: `${day}`, at: START + day * DAY, reason: 'daily' }, ...kept];
    const old = surplus(kept);
    kept = kept.filter((backup) => !old.includes(backup));
    if (day < 35) continue;
    const ages = kept.slice(0, -2).map(({ path }) => day - Number(path));
    expect(ages.slice(0, 7)).toEqual([0, 1, 2, 3, 4, 5, 6]);
    expect([ages.length, ages.at(-1) >= 28 && ages.at(-1) < 35]).toEqual([11, true]);
  }
  expect(kept.slice(-2)).toEqual(own);
});

test('damage that opening does not meet fails the backup aloud, once, and pushes out no good one', async () => {
  const home = tempFolder();
  const good = await visit(home, ({ call }) => call('backups.create', {}));
  const db = new Sqlite(join(home, 'hearth.db'));
  const page = db
    .prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'members'")
    .pluck()
    .get() as number;
  const size = db.pragma('page_size', { simple: true }) as number;
  db.close();
  const file = openSync(join(home, 'hearth.db'), 'r+');
  writeSync(file, Buffer.alloc(size, 0xff), 0, size, (page - 1) * size);
  closeSync(file);
  const damagedCopy = tempFolder();
  cpSync(home, damagedCopy, { recursive: true });

  const { lookAt, subscribe, dispatch } = running(home);
  const notices = [];
  subscribe((event) => event.type === 'notify' && notices.push(event.title));
  await lookAt('2026-04-06T12:00Z');
  const { problem } = await lookAt('2026-04-06T13:00Z');
  expect(problem).toMatch(/database is damaged.*Restore a backup/);
  expect(notices).toEqual(['The daily backup failed']);
  expect(readdirSync(join(home, 'backups'))).toEqual([basename(good.path)]);
  const caller = { ...owner(), signal: new AbortController().signal };
  expect(await dispatch('members.list', {}, caller)).toEqual({ ok: false, message: problem });
  const [{ checks }] = (await runCli(damagedCopy, ['doctor', '--json'])).json;
  expect(checks).toContainEqual({ name: 'Database', ok: false, detail: problem });
});

test('only a backup can be deleted as one', async () => {
  const { call, home } = testCore();
  await expect(call('backups.remove', { path: join(home, 'hearth.db') })).rejects.toThrow(/no longer exists/);
  await call('backups.remove', { path: (await call('backups.create', {})).path });
  expect((await call('backups.list', {})).backups).toEqual([]);
});

test('a deleted recipe’s photo stays while Undo or a backup could need it, and trash stays thirty days', async () => {
  let now = START;
  const folder = tempFolder({ 'old.txt': 'old', 'new.txt': 'new' });
  const core = testCore({ now: () => now, settings: { folders: [folder] } });
  const { call, home, tool } = core;
  const [used, deleted, abandoned] = await Promise.all(
    ['used', 'deleted', 'abandoned'].map((mark) => call('recipes.savePhoto', photo(mark))),
  );
  async function photosAfter(days: number) {
    for (let day = 0; day < days; day++) noteDay(home, (now += DAY));
    await call('backups.create', {});
    return [used, deleted, abandoned].filter((name) => existsSync(join(home, 'photos', name)));
  }
  await saveRecipe(core, 'Flan', [used]);
  await call('recipes.delete', { id: await saveRecipe(core, 'Soup', [deleted]) });
  await tool('files_delete', { path: 'old.txt' }, 'allow');

  expect(await photosAfter(0)).toEqual([used, deleted, abandoned]);
  expect(await photosAfter(29)).toEqual([used, deleted, abandoned]);
  await tool('files_delete', { path: 'new.txt' }, 'allow');
  expect(await call('trash.list', {})).toHaveLength(2);
  expect(await call('deleted.list', {})).toMatchObject([{ name: 'Soup' }]);
  expect(await photosAfter(2)).toEqual([used, deleted]);
  expect(await call('trash.list', {})).toMatchObject([{ path: join(folder, 'new.txt') }]);
  expect(await call('deleted.list', {})).toEqual([]);
  for (const { path } of (await call('backups.list', {})).backups) await call('backups.remove', { path });
  expect(await photosAfter(1)).toEqual([used]);
});

test('a clock that is a year ahead for a day removes nothing, and its backup does not stay the newest', async () => {
  let now = START;
  const folder = tempFolder({ 'old.txt': 'old' });
  const core = testCore({ now: () => now, settings: { folders: [folder] } });
  const { call, tool, home } = core;
  await tool('files_delete', { path: 'old.txt' }, 'allow');
  await call('recipes.delete', { id: await saveRecipe(core, 'Soup') });
  now = START + 400 * DAY;
  const wrong = await call('backups.create', {});
  now = START + 2 * DAY;
  const right = await call('backups.create', {});
  for (const list of ['trash.list', 'deleted.list', 'activity.list'] as const)
    expect(await call(list, {})).toHaveLength(1);
  expect((await call('backups.list', {})).backups).toEqual([right, wrong]);
  await core.close();
  rmSync(join(home, 'hearth.db'));
  expect(() => testCore({ home })).toThrow(expect.objectContaining({ backup: right.path }));
});

test.each([0, 45, 3650, -45, -3650])(
  'what is dated by a clock %i days off is kept for thirty days of use',
  (off) => {
    const home = tempFolder();
    const dated = START + off * DAY;
    noteDay(home, START - DAY);
    noteDay(home, dated);
    const kept = Array.from({ length: 32 }, (_, day) => {
      const { from, to } = recentSpan(noteDay(home, START + (day + 1) * DAY), 30);
      return dated >= from && dated <= to;
    });
    expect([kept.slice(0, 30).every(Boolean), kept.at(-1)]).toEqual([true, false]);
  },
);

test('Undo lasts thirty days, and Activity a year', async () => {
  let now = START;
  const { call, tool, home } = testCore({ now: () => now });
  const { runId } = await tool('shopping_add', { items: ['jam'] });
  async function actionsAfter(days: number) {
    now += days * DAY;
    for (let day = 31; day >= 0; day--) noteDay(home, now - day * DAY);
    await call('backups.create', {});
    return (await call('activity.list', {})).length;
  }
  expect(await actionsAfter(364)).toBe(1);
  await expect(call('activity.undo', { runId })).rejects.toThrow(/nothing to undo/);
  expect(await actionsAfter(2)).toBe(0);
});

test('what left this computer is listed for a year, and a wrong clock does not shorten that', async () => {
  let now = START;
  const model = await scriptedModel({
    scripted: { capabilities: ['completion'], remote_host: 'https://cloud.invalid' },
  });
  const settings = { ...model.settings(), localOnly: false, agents: { chat: { model: 'strong' } } };
  const { ask, call, home } = testCore({ now: () => now, settings });
  async function sendOn(day: number) {
    now = START + day * DAY;
    model.reply({ text: 'Hello.' });
    await ask('hello', { agent: 'chat', approve: 'allow' });
  }
  async function keptOn(day: number) {
    now = START + day * DAY;
    for (let back = 31; back >= 0; back--) noteDay(home, now - back * DAY);
    await call('backups.create', {});
    return [...new Set((await call('privacy.departures', {})).map(({ at }) => (at - START) / DAY))];
  }
  await sendOn(0);
  await sendOn(400);
  expect(await keptOn(364)).toEqual([400, 0]);
  expect(await keptOn(366)).toEqual([400]);
});

test('the second folder gets everything each day, and a drive that was missing is reported once and caught up', async () => {
  const core = running();
  const { call, lookAt, home } = core;
  const disks = tempFolder({ 'usb/hearth-2020-01-01-0ther-1.zip': 'of another household' });
  const [usb, away] = [join(disks, 'usb'), join(disks, 'away')];
  const days = () => readdirSync(usb).map((name) => name.slice(7, 17));
  const notices = [];
  core.subscribe((event) => event.type === 'notify' && notices.push(event.body));
  const picture = await call('recipes.savePhoto', photo('flan'));
  await expect(call('backups.setFolder', { path: away })).rejects.toThrow(/not a folder/);
  await expect(call('backups.setFolder', { path: join(home, 'photos') })).rejects.toThrow(
    /inside the data folder/,
  );
  await call('backups.setFolder', { path: usb });
  await saveRecipe(core, 'Flan', [picture]);

  renameSync(usb, away);
  const missing = { path: usb, copiedAt: START, problem: expect.stringContaining('Connect its drive') };
  expect(await lookAt('2026-04-07T12:00Z')).toMatchObject({ folder: missing, backups: [{}], problem: null });
  // An unplugged drive may leave its mount point behind.
  mkdirSync(usb);
  expect((await lookAt('2026-04-07T13:00Z')).folder).toEqual(missing);
  expect([days(), notices]).toEqual([[], [missing.problem]]);
  rmSync(usb, { recursive: true });
  renameSync(away, usb);
  expect((await lookAt('2026-04-07T14:00Z')).folder).toMatchObject({ problem: null });
  expect(days()).toEqual(['2020-01-01', '2026-04-06', '2026-04-07']);

  const newest = readdirSync(usb).at(-1);
  for (const number of [3, 4, 5, 6, 7, 8])
    writeFileSync(join(usb, newest.replace(/04-07(.*)-2\./, `03-0${number}$1-${number}.`)), '');
  await call('backups.create', {});
  expect(days().filter((day) => !day.startsWith('2026-03'))).toEqual(['2020-01-01', '2026-04-07']);

  const elsewhere = tempFolder();
  const { held } = await restoreAtOnce(elsewhere, join(usb, readdirSync(usb).at(-1)));
  expect(held).toMatchObject([{ kind: 'backupFolder', detail: usb }]);
  expect(await visit(elsewhere, recipeTitles)).toEqual(['Flan']);
  expect(existsSync(join(elsewhere, 'photos', picture))).toBe(true);
});

test('a backup that fails under serve is printed there, and fails the command that asked for it', async () => {
  const home = homeWith({ backups: { folder: join(tempFolder(), 'unplugged') } });
  const { output } = startCli(home, ['serve', '--port', '0', '--json']);
  await vi.waitUntil(() => output.stdout, { timeout: 20_000 });
  const { code, cause } = await runCli(home, ['backup', 'create']);
  expect([code, cause]).toEqual([1, expect.stringContaining('unplugged is not there')]);
  await vi.waitUntil(() => output.stderr.includes(`did not reach your second folder: ${cause}`));
});
