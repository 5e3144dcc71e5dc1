import { execFileSync } from 'node:child_process';
import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { posixTest } from '#tests/support/posix.ts';
import { grantedFolder } from './folders.ts';

const many = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`note ${at}.txt`, '']));

test('lists folders first, then names in natural order', async () => {
  const { run } = grantedFolder({ 'a10.txt': '', 'a2.txt': '', 'z/b.md': '' });
  for (const path of [undefined, '', '.', 'Docs'])
    expect((await run('list', { path })).text).toBe('z/\na2.txt\na10.txt');
  expect((await run('list', { path: 'z/*.md' })).text).toBe('z/b.md');
});

test('a list that is cut says so', async () => {
  const { text, card } = await grantedFolder(many(1001)).run('list', {});
  expect(text).toContain('and 901 more');
  expect(card).toMatchObject({ note: 'These are the first 1,000 of 1,001.' });
});

test.each([
  ['UTF-8', Buffer.from('\ufeffcafé')],
  ['UTF-16', Buffer.from('\ufeffcafé', 'utf16le')],
  ['Windows-1252', Buffer.from('café', 'latin1')],
])('reads %s', async (_, bytes) => {
  expect((await grantedFolder({ 'a.txt': bytes }).run('read', { path: 'a.txt' })).data).toEqual({
    content: 'café',
  });
});

posixTest('what is not a text file is refused by name', async () => {
  const png = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
  const { at, run } = grantedFolder({ 'photo.png': png, 'huge.log': '', 'sub/a': '' });
  execFileSync('mkfifo', [at('pipe')]);
  truncateSync(at('huge.log'), 10_000_001);
  const causes = {
    pipe: 'is a named pipe',
    'photo.png': 'is a binary file',
    'huge.log': 'is over the limit of 10 MB',
    sub: 'is a folder',
  };
  for (const [path, cause] of Object.entries(causes)) {
    await expect(run('read', { path })).rejects.toThrow(`${path} ${cause}`);
    await expect(run('write', { path, content: 'x' })).rejects.toThrow(`${path} ${cause}`);
  }
  expect((await run('search', { query: 'IHDR' })).data).toEqual({ entries: [], complete: true, unread: 1 });
});

test('a missing file suggests near names', async () => {
  const { run } = grantedFolder({ 'bills/Électricité.txt': '', 'notes.md': '' });
  await expect(run('read', { path: 'electricite' })).rejects.toThrow('Did you mean bills/Électricité.txt?');
  await expect(run('delete', { path: 'note.txt' })).rejects.toThrow('Did you mean notes.md?');
  await expect(run('read', { path: 'zebra.md' })).rejects.toThrow('Check the name');
});

test('search ignores accents and puts names before contents', async () => {
  const { run } = grantedFolder({
    'a.txt': 'Monday\nTwo CAFÉS, please',
    'trips/Café.md': '',
    'b.txt': '买鸡蛋',
  });
  expect((await run('search', { query: 'cafe' })).text).toBe('trips/Café.md\na.txt: Two CAFÉS, please');
  expect((await run('search', { query: '鸡蛋' })).text).toBe('b.txt: 买鸡蛋');
  expect((await run('search', { query: '*.md' })).text).toBe('trips/Café.md');
});

test('search is bounded and can be stopped', async () => {
  const { run } = grantedFolder(many(60));
  expect((await run('search', { query: 'note' })).text).toContain('there may be more');
  const stop = new AbortController();
  const searching = run('search', { query: 'absent' }, stop);
  stop.abort();
  await expect(searching).rejects.toMatchObject({ name: 'AbortError' });
});
