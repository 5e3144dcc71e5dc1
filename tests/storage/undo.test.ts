import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { createEvents } from '#main/events/index.ts';
import { openStore } from '#main/storage/index.ts';
import { describeTables } from '#main/storage/tables.ts';
import { tempFolder } from '#tests/support/core.ts';

/** A store with two more tables, which get Undo by their names alone. */
function setUp() {
  const home = tempFolder();
  openStore(home, createEvents()).close();
  const db = new Sqlite(join(home, 'hearth.db'));
  db.exec(`
    CREATE TABLE chores_rooms (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE);
    CREATE TABLE chores_jobs (
      id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT, hours REAL, room INTEGER REFERENCES chores_rooms ON DELETE CASCADE
    )`);
  db.close();
  const store = openStore(home, createEvents());
  onTestFinished(() => store.close());
  const as = (tag, ...statements) =>
    store.undo.record(tag, () => statements.forEach((sql) => store.run(sql)));
  const dump = () =>
    ['chores_rooms', 'chores_jobs'].map((table) => store.all(`SELECT * FROM ${table} ORDER BY id`));
  return { store, as, dump };
}

const KITCHEN = "INSERT INTO chores_rooms (name) VALUES ('kitchen')";
const MOP = "INSERT INTO chores_jobs (title, room) VALUES ('mop', 1)";

test('any writes, cascades included, are undone exactly', async () => {
  const { store, as, dump } = setUp();
  const pick = (table, n) => `(SELECT id FROM ${table} ORDER BY (id * ${n}) % 7 LIMIT 1)`;
  const write = fc
    .tuple(fc.nat(6), fc.nat(9))
    .map(
      ([kind, n]) =>
        [
          `INSERT OR IGNORE INTO chores_rooms (name) VALUES ('room ${n}')`,
          `INSERT INTO chores_jobs (title, hours, room) VALUES ('job "${n}"', ${n} / 3.0 + 0.1, ${pick('chores_rooms', n)})`,
          `UPDATE chores_jobs SET hours = hours / 7, room = ${pick('chores_rooms', n + 1)} WHERE id = ${pick('chores_jobs', n)}`,
          `DELETE FROM chores_rooms WHERE id = ${pick('chores_rooms', n)}`,
          `DELETE FROM chores_jobs WHERE id = ${pick('chores_jobs', n)}`,
          `INSERT INTO chores_jobs (title, room) VALUES ('鸡蛋', ${pick('chores_rooms', n)})`,
          `UPDATE OR IGNORE chores_rooms SET name = 'room ${n}' WHERE id = ${pick('chores_rooms', n)}`,
        ][kind],
    );
  const property = fc.property(fc.array(write), fc.array(write), (earlier, undone) => {
    for (const sql of earlier) store.run(sql);
    const before = dump();
    as('run', MOP.replace(', 1)', ', NULL)'), ...undone);
    store.undo.revert('run');
    expect(dump()).toEqual(before);
  });
  await fc.assert(property, { seed: 3, numRuns: 300 });
});

test.each([
  ['a later edit', [], [KITCHEN], "UPDATE chores_rooms SET name = 'galley'", /“galley” has been changed/],
  ['something that depends on it', [], [KITCHEN], MOP, /“mop” was added since/],
  ['a name taken since', [KITCHEN], ['DELETE FROM chores_rooms'], KITCHEN, /“kitchen”/],
  [
    'a parent deleted since',
    [KITCHEN, MOP],
    ['DELETE FROM chores_jobs'],
    'DELETE FROM chores_rooms',
    /“mop” belonged/,
  ],
])('%s makes Undo refuse as a whole', (_, earlier, run, later, message) => {
  const { store, as, dump } = setUp();
  as('earlier', ...earlier);
  as('run', ...run, "INSERT INTO chores_jobs (title) VALUES ('dust')");
  as('later', later);
  const before = dump();
  expect(() => store.undo.revert('run')).toThrow(message);
  expect([dump(), store.undo.has('run')]).toEqual([before, true]);
});

test('runs that overlap in time keep their own writes', async () => {
  const { store, dump } = setUp();
  const slowly = (name) =>
    store.undo.record(name, async () => {
      await new Promise(setImmediate);
      store.run('INSERT INTO chores_rooms (name) VALUES (?)', name);
    });
  await Promise.all([slowly('hall'), slowly('loft')]);
  store.undo.revert('hall');
  expect(dump()[0]).toMatchObject([{ name: 'loft' }]);
});

test('no undoable table reuses ids or holds a BLOB', () => {
  const { store } = setUp();
  for (const { name } of describeTables(store).filter(({ undoable }) => undoable)) {
    const { sql } = store.get('SELECT sql FROM sqlite_schema WHERE name = ?', name);
    expect(sql).toMatch(/\bid INTEGER PRIMARY KEY AUTOINCREMENT/);
    expect(sql).not.toMatch(/\bBLOB\b/);
  }
});
