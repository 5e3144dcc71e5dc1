// Windows is stood in for, by how it lists and watches folders.
import { Dirent, symlinkSync, watch, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { watchFolders } from '#main/knowledge/watching.ts';
import { filesFound } from '#tests/knowledge/support.ts';
import { GGUF } from '#tests/setup/tiny-gguf.ts';
import { tempFolder, testCore } from '#tests/support/core.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  return { ...fs, watch: vi.fn(fs.watch) };
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

function onWindows(): void {
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  vi.mocked(watch).mockClear();
}

test('what OneDrive keeps is found, though it is listed as links, and a real link is still not followed', async () => {
  const folder = tempFolder({
    'a.txt': '',
    'papers/car/tyres.txt': 'Inflate to 32 psi.',
    'stains/SKILL.md': '---\nname: stains\ndescription: Stains\n---\nBlot.',
    'stains/scripts/soak.js': '',
  });
  symlinkSync(tempFolder({ 'private.txt': 'Inflate nothing.' }), join(folder, 'zone'), 'junction');
  const home = tempFolder({ 'models/pub/tiny/tiny.gguf': GGUF });
  const core = testCore({ home, settings: { folders: [folder] } });
  vi.spyOn(Dirent.prototype, 'isSymbolicLink').mockReturnValue(true);
  vi.spyOn(Dirent.prototype, 'isDirectory').mockReturnValue(false);
  vi.spyOn(Dirent.prototype, 'isFile').mockReturnValue(false);
  const names = async (tool: string, args: object): Promise<string[]> =>
    (await core.tool(tool, args)).data.entries.map(({ path }) => relative(folder, path));

  expect(await names('files_list', {})).toEqual(['papers', 'stains', 'a.txt', 'zone']);
  expect(await names('files_search', { query: 'inflate' })).toEqual([join('papers', 'car', 'tyres.txt')]);
  await core.call('knowledge.index', { paths: [folder] });
  expect(await filesFound(core, 'inflate')).toEqual(['tyres.txt']);
  await core.call('skills.import', { path: join(folder, 'stains') });
  expect((await core.call('skills.list', {})).skills).toMatchObject([{ scripts: ['scripts/soak.js'] }]);
  expect(await core.call('setup.stored', {})).toMatchObject([{ name: 'tiny' }]);
});

test('a folder has one watch, however many folders and sources lie in it', async () => {
  const folder = tempFolder({ 'papers/car/tyres.txt': 'Inflate to 32 psi.', 'school/trip.txt': 'Lunch.' });
  const core = testCore({ resident: true });
  onWindows();
  const open = new Set<string>();
  const real = vi.mocked(watch).getMockImplementation();
  vi.mocked(watch).mockImplementation((...args) => {
    const path = String(args[0]);
    const watcher = real(...args);
    open.add(path);
    return Object.assign(watcher, {
      close: () => (open.delete(path), Object.getPrototypeOf(watcher).close.call(watcher)),
    });
  });
  await core.call('knowledge.index', { paths: [join(folder, 'papers'), join(folder, 'school/trip.txt')] });
  expect([...open].sort()).toEqual([join(folder, 'papers'), join(folder, 'school')]);
  await core.call('knowledge.index', { paths: [folder] });
  expect([...open]).toEqual([folder]);

  writeFileSync(join(folder, 'papers/car/oil.txt'), 'Use synthetic oil.');
  await expect.poll(() => filesFound(core, 'synthetic'), { timeout: 20_000 }).toEqual(['oil.txt']);
});

test('that watch takes no notice of the data folder, or of hidden folders', () => {
  const folder = tempFolder({ 'AppData/Hearth/hearth.db': '' });
  vi.useFakeTimers();
  onWindows();
  const onChange = vi.fn();
  const watcher = watchFolders(join(folder, 'AppData/Hearth'), onChange);
  watcher.watch(folder, true);
  const heard = (name: string): number => {
    vi.mocked(watch).mock.lastCall[2]('rename', join(name));
    vi.advanceTimersByTime(1000);
    return onChange.mock.calls.length;
  };
  expect(['AppData/Hearth/knowledge.db-journal', 'code/.git/index', 'papers/new.txt'].map(heard)).toEqual([
    0, 0, 1,
  ]);
  watcher.close();
});
