import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  readlinkSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { applyPatch } from 'diff';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unifiedDiff } from '#main/files/diff.ts';
import { posixTest } from '#tests/support/posix.ts';
import { grantedFolder, scratch } from './folders.ts';

describe('write', () => {
  test('creates a file and its folders, but not when only asked about', async () => {
    const { docs, at, run, preview, contents } = grantedFolder();
    const args = { path: 'new/a.txt', content: 'hello\n' };
    expect(await preview('write', args)).toMatchObject({
      action: 'create new/a.txt',
      items: [at('new/a.txt')],
      diff: `--- /dev/null\n+++ ${at('new/a.txt')}\n@@ -0,0 +1,1 @@\n+hello\n`,
      folder: docs,
    });
    expect(existsSync(at('new'))).toBe(false);
    await run('write', args);
    expect(contents()).toEqual({ 'new/a.txt': 'hello\n' });
  });

  posixTest('keeps the mode and a link, and the earlier version comes back beside the new one', async () => {
    const { at, run, trash, restore, contents } = grantedFolder({ 'a.sh': 'old' });
    chmodSync(at('a.sh'), 0o775);
    symlinkSync('a.sh', at('link'));
    await run('write', { path: 'link', content: 'new' });
    expect(statSync(at('a.sh')).mode & 0o777).toBe(0o775);
    expect(readlinkSync(at('link'))).toBe('a.sh');
    await restore((await trash())[0]!.id);
    expect(contents()).toEqual({ 'a.sh': 'new', 'a (restored).sh': 'old' });
  });

  test('appends on a line of its own', async () => {
    const { run, contents } = grantedFolder({ 'a.txt': 'one\r\ntwo' });
    await run('write', { path: 'a.txt', content: 'three', append: true });
    expect(contents()).toEqual({ 'a.txt': 'one\r\ntwo\r\nthree\r\n' });
  });

  test('appends to the one file that has the name without its ending', async () => {
    const { run, contents } = grantedFolder({ 'party.txt': 'cake\n', 'b.md': '', 'b.txt': '' });
    for (const path of ['party', 'b']) await run('write', { path, content: 'hats', append: true });
    expect(contents()).toEqual({ 'party.txt': 'cake\nhats\n', b: 'hats\n', 'b.md': '', 'b.txt': '' });
  });

  test('the diff turns the old text into the new', async () => {
    const text = fc
      .array(fc.constantFrom('a', 'b', '\n', '\n', '-', '+'), { maxLength: 40 })
      .map((parts) => parts.join(''));
    await fc.assert(
      fc.asyncProperty(text, text, async (before, after) => {
        expect(applyPatch(before, await unifiedDiff('a.txt', before, after))).toBe(after);
      }),
      { seed: 1 },
    );
  });
});

describe('move', () => {
  test('renames, and moves into a folder', async () => {
    const { run, contents } = grantedFolder({ 'a.txt': 'a', 'b.pdf': 'b', 'c.pdf': 'c' });
    await run('move', { from: 'a.txt', to: 'z.txt' });
    await run('move', { from: '*.pdf', to: 'bills' });
    await run('move', { from: 'z.txt', to: 'bills' });
    expect(contents()).toEqual({ 'bills/z.txt': 'a', 'bills/b.pdf': 'b', 'bills/c.pdf': 'c' });
  });

  test('never overwrites, and then moves nothing', async () => {
    const files = { 'a.txt': 'a', 'b.txt': 'b', 'sub/b.txt': 'other' };
    const { run, contents } = grantedFolder(files);
    await expect(run('move', { from: 'a.txt', to: 'b.txt' })).rejects.toThrow('b.txt already exists');
    await expect(run('move', { from: '*.txt', to: 'sub' })).rejects.toThrow('sub/b.txt already exists');
    await expect(run('move', { from: 'sub', to: 'sub/deeper' })).rejects.toThrow('into itself');
    expect(contents()).toEqual(files);
  });
});

describe('delete', () => {
  const files = { 'a.tmp': 'a', 'b.tmp': 'b', '.hidden.tmp': 'h', 'old/c.txt': 'c', 'old/deep/d.txt': 'd' };

  test('a list with a pattern is one question, and all of it can be restored', async () => {
    const { at, run, preview, trash, restore, contents } = grantedFolder(files);
    const args = { path: ['*.tmp', 'a.tmp', 'old/c.txt', 'old'] };
    expect(await preview('delete', args)).toMatchObject({
      action: 'delete 3 items',
      items: [at('a.tmp'), at('b.tmp'), `${at('old')} (a folder with 3 items)`],
    });
    await run('delete', args);
    expect(contents()).toEqual({ '.hidden.tmp': 'h' });
    for (const { id } of await trash()) await restore(id);
    expect(contents()).toEqual(files);
    expect(await trash()).toEqual([]);
  });

  test('one missing name keeps the rest', async () => {
    const { run, contents } = grantedFolder(files);
    await expect(run('delete', { path: ['a.tmp', '*.doc'] })).rejects.toThrow('matches *.doc');
    expect(contents()).toEqual(files);
  });

  test('a link goes and its target stays; a star in a real name is no pattern', async () => {
    const { at, run, contents } = grantedFolder({ 'a.txt': 'a', '*.txt': 'star' });
    symlinkSync('a.txt', at('link'));
    await run('delete', { path: ['link', '*.txt'] });
    expect([contents(), existsSync(at('link'))]).toEqual([{ 'a.txt': 'a' }, false]);
  });

  test('Stop midway puts back what had gone', async () => {
    const { at, run, trash, contents } = grantedFolder(files);
    const { signal } = new AbortController();
    signal.throwIfAborted = () => {
      if (!existsSync(at('a.tmp'))) throw new Error('stopped');
    };
    await expect(run('delete', { path: '*' }, { signal })).rejects.toThrow('stopped');
    expect([contents(), await trash()]).toEqual([files, []]);
  });

  test('emptying is for good', async () => {
    const { run, trash, restore, empty } = grantedFolder(files);
    await run('delete', { path: 'old' });
    const [item] = await trash();
    await empty();
    await expect(restore(item!.id)).rejects.toThrow('no longer');
  });

  test('with no trash, deleting and overwriting are refused', async () => {
    const { home, run, contents } = grantedFolder(files);
    writeFileSync(join(home, 'trash'), '');
    await expect(run('delete', { path: 'a.tmp' })).rejects.toThrow('no copy could be kept');
    await expect(run('write', { path: 'a.tmp', content: 'x' })).rejects.toThrow('no copy could be kept');
    expect(contents()).toEqual(files);
  });

  const otherDevice = existsSync('/dev/shm') && statSync('/dev/shm').dev !== statSync(tmpdir()).dev;

  describe.runIf(otherDevice)('with the trash on another device', () => {
    test('a folder goes there and back', async () => {
      const { at, run, trash, restore, contents } = grantedFolder(files, scratch('/dev/shm'));
      symlinkSync('c.txt', at('old/link'));
      await run('delete', { path: ['old', 'a.tmp'] });
      expect(Object.keys(contents()).sort()).toEqual(['.hidden.tmp', 'b.tmp']);
      for (const { id } of await trash()) await restore(id);
      expect([contents(), readlinkSync(at('old/link'))]).toEqual([files, 'c.txt']);
    });

    test('what cannot be copied is refused, and nothing is lost', async () => {
      const { at, run, trash, contents } = grantedFolder(files, scratch('/dev/shm'));
      execFileSync('mkfifo', [at('old/pipe')]);
      await expect(run('delete', { path: ['a.tmp', 'old'] })).rejects.toThrow('could not do that');
      expect([contents(), await trash()]).toEqual([files, []]);
    });
  });
});

type At = (name: string) => string;

test.each<[string, string, unknown, (at: At) => void]>([
  ['a file is edited', 'write', { path: 'a.txt', content: 'x' }, (at) => writeFileSync(at('a.txt'), 'A')],
  ['a file appears', 'write', { path: 'new.txt', content: 'x' }, (at) => writeFileSync(at('new.txt'), '')],
  ['a file is swapped', 'delete', { path: 'a.txt' }, (at) => renameSync(at('one/b.txt'), at('a.txt'))],
  ['a pattern matches more', 'delete', { path: '*.txt' }, (at) => writeFileSync(at('c.txt'), '')],
  [
    'a name in a folder changes',
    'delete',
    { path: 'one' },
    (at) => renameSync(at('one/b.txt'), at('one/c.txt')),
  ],
  [
    'a link is redirected',
    'move',
    { from: 'a.txt', to: 'link/' },
    (at) => {
      rmSync(at('link'));
      symlinkSync('two', at('link'));
    },
  ],
])('the fingerprint changes when %s', async (_, verb, args, change) => {
  const { at, preview } = grantedFolder({ 'a.txt': 'a', 'one/b.txt': 'b', 'two/b.txt': 'b' });
  symlinkSync('one', at('link'));
  const { fingerprint } = await preview(verb, args);
  expect((await preview(verb, args)).fingerprint).toBe(fingerprint);
  change(at);
  expect((await preview(verb, args)).fingerprint).not.toBe(fingerprint);
});
