import { chmodSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '#main/storage/database.ts';
import { migrations } from '#main/storage/migrations/index.ts';
import { tempFolder, testCore } from '#tests/support/core.ts';

const ONE = ["CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('kept'), (zeroblob(50000))"];
const TWO = [...ONE, 'ALTER TABLE notes ADD COLUMN done INTEGER'];

function folderAt(steps) {
  const home = tempFolder();
  openDatabase(home, steps).close();
  return { home, path: join(home, 'hearth.db') };
}

function firstNote(home, steps) {
  const db = openDatabase(home, steps);
  const note = db.prepare('SELECT * FROM notes').get();
  db.close();
  return note;
}

test('an upgrade backs up first', () => {
  const { home } = folderAt(ONE);
  expect(firstNote(home, TWO)).toEqual({ text: 'kept', done: null });
  expect(readdirSync(join(home, 'backups'))).toEqual([expect.stringMatching(/version-1\.db$/)]);
});

test('an upgrade that fails midway leaves the database as it was, and offers the backup', () => {
  const { home } = folderAt(ONE);
  expect(() => openDatabase(home, [...TWO, 'DELETE FROM notes; NONSENSE'])).toThrow(
    /could not be upgraded.*version-1\.db/,
  );
  expect(firstNote(home, ONE)).toEqual({ text: 'kept' });
});

test('a newer database is refused by name', () => {
  expect(() => openDatabase(folderAt(TWO).home, ONE)).toThrow(/newer version/);
});

test.each([
  ['emptied', (path) => truncateSync(path, 0)],
  ['cut within its header', (path) => truncateSync(path, 50)],
  ['cut in half', (path) => truncateSync(path, Math.floor(statSync(path).size / 2))],
  ['overwritten', (path) => writeFileSync(path, 'not a database '.repeat(999))],
])('a database that was %s is kept, and its backup is offered', (_, damage) => {
  const { home, path } = folderAt(ONE);
  firstNote(home, TWO);
  damage(path);
  const damaged = readFileSync(path);
  const backup = join(home, 'backups', readdirSync(join(home, 'backups'))[0]);
  expect(() => openDatabase(home, TWO)).toThrow(
    expect.objectContaining({ backup, key: 'core.database.damaged' }),
  );
  expect(readFileSync(path).equals(damaged)).toBe(true);
});

test.each(migrations.map((_, n) => n + 1))('a database of version %i upgrades to a sound one', (version) => {
  const db = openDatabase(folderAt(migrations.slice(0, version)).home, migrations);
  expect(db.pragma('user_version', { simple: true })).toBe(migrations.length);
  expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
  db.close();
});

test('a database that is gone is not made anew while it has backups', () => {
  const { home, path } = folderAt(ONE);
  firstNote(home, TWO);
  rmSync(path);
  expect(() => openDatabase(home, TWO)).toThrow(/is missing.*newest backup is .*version-1\.db/);
  rmSync(join(home, 'backups'), { recursive: true });
  expect(firstNote(home, TWO)).toMatchObject({ text: 'kept' });
});

test('every commit waits for the disk', () => {
  const db = openDatabase(folderAt(ONE).home, ONE);
  expect(['synchronous', 'fullfsync'].map((name) => db.pragma(name, { simple: true }))).toEqual([2, 1]);
  db.close();
});

test.skipIf(process.platform === 'win32').each([
  [0o755, 0o700],
  [0o1777, 0o1777],
])('a data folder of mode %i is closed to others, unless it is meant for all', (before, after) => {
  const home = tempFolder();
  chmodSync(home, before);
  testCore({ home });
  expect(statSync(home).mode & 0o7777).toBe(after);
});
