/** Kills the built command line again and again. A fixed sequence picks the moments, and the machine's timing blurs them. */
import { spawn, type ChildProcess } from 'node:child_process';
import { hash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, globSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import Sqlite from 'better-sqlite3';
import { stringify } from 'yaml';
import { openDatabase } from '#main/storage/database.ts';
import { migrations } from '#main/storage/migrations/index.ts';
import { expect, ROOT, test } from '#tests/support/app.ts';
import { startModelServer } from '#tests/support/model-server.ts';

const TENTH = Math.ceil(Number(process.env.HEARTH_KILLS ?? 40) / 10);
const KILLS = { streaming: 3 * TENTH, writing: 4 * TENTH, upgrading: 3 * TENTH };
const PIECES = 20;
const WRITES = 20;
const OLD_VERSION = 2;
const OLD_ITEMS = 500;

type Phase = keyof typeof KILLS;

let draws = 0;
const below = (limit: number) => Math.floor((hash('sha1', `${draws++}`, 'buffer')[0] / 256) * limit);
/** A name for each number, with no digit in it that could be read as an amount. */
const itemName = (n: number) => `zq${[...`${n}`].map((digit) => 'bcdfghjkmp'[digit]).join('')}`;

/** Runs a command to its end or its death, and gives every line that it printed. */
async function hearth(
  home: string,
  args: string[],
  meddle?: (child: ChildProcess, lines: { type: string }[]) => void,
) {
  const child = spawn(process.execPath, [join(ROOT, 'bin/hearth.js'), ...args, '--json'], {
    env: { ...process.env, HEARTH_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const lines = [];
  createInterface(child.stdout).on('line', (line) => child.emit('line', lines.push(JSON.parse(line))));
  meddle?.(child, lines);
  const [code] = await once(child, 'close');
  if (!child.killed) expect(code).toBe(0);
  return { lines, killed: code !== 0 };
}

/** Checks a database, and gives its version and the items on its list. */
function examine(path: string) {
  const db = new Sqlite(path);
  expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
  expect(db.pragma('foreign_key_check')).toEqual([]);
  const version = db.pragma('user_version', { simple: true });
  const items = db.prepare('SELECT name FROM shopping_entries').pluck().all();
  db.close();
  return { version, items };
}

/** The kills all hit one folder. Each is examined on a copy, so that the recovery is left to the next command. */
async function killRuns(newFolder: () => string, phase: Phase) {
  const model = await startModelServer();
  const home = newFolder();
  writeFileSync(join(home, 'config.yaml'), stringify(model.settings({ toolCalls: 'native' })));
  const sent: string[] = [];
  let onTarget = 0;
  for (let kills = 0, round = 0; kills < KILLS[phase]; round++) {
    expect(round, 'runs that ended before their kill').toBeLessThan(KILLS[phase] * 5);
    const items = Array.from({ length: WRITES }, (_, n) => itemName(round * WRITES + n));
    model.reply({
      text: Array.from({ length: phase === 'streaming' ? PIECES : 1 }, () => 'One moment. '),
      pause: 10,
      calls: items.map((item) => ['shopping_add', { items: [item] }]),
    });
    const [type, count] = phase === 'streaming' ? ['text', below(PIECES)] : ['tool_call', below(WRITES / 2)];
    const ask = ['ask', '--agent', 'shopping', '--approve', 'allow', `add ${items.join(', ')}`];
    const { lines, killed } = await hearth(home, ask, (child, seen) =>
      child.on('line', () => {
        if (seen.at(-1).type === type && seen.filter((event) => event.type === type).length === count + 1)
          setTimeout(() => child.kill('SIGKILL'), below(4));
      }),
    );
    const results = lines.filter((event) => event.type === 'tool_result');
    expect(results.filter(({ ok }) => !ok)).toEqual([]);
    sent.push(...items.slice(0, results.length));
    const copy = newFolder();
    for (const name of globSync('hearth.db{,-wal}', { cwd: home }))
      cpSync(join(home, name), join(copy, name));
    const stored = examine(join(copy, 'hearth.db')).items;
    expect(sent.filter((item) => !stored.includes(item))).toEqual([]);
    expect(new Set(stored).size).toBe(stored.length);
    kills += Number(killed);
    onTarget += Number(killed && lines.at(-1).type.startsWith(phase === 'streaming' ? 'text' : 'tool_'));
  }
  await model.close();

  const [{ items }] = (await hearth(home, ['tool', 'shopping_list'])).lines;
  expect(items.map(({ name }) => name)).toEqual(expect.arrayContaining(sent));
  const db = new Sqlite(join(home, 'hearth.db'));
  const unfinished = db.prepare(
    `SELECT turn_id FROM turns_events GROUP BY turn_id
     HAVING sum(type = 'tool_call') != sum(type = 'tool_result') OR sum(type = 'done') != 1`,
  );
  expect(unfinished.all()).toEqual([]);
  db.close();
  return onTarget;
}

/** The backup's folder appears as an upgrade begins, and the clock starts there. */
async function killUpgrades(newFolder: () => string) {
  const old = newFolder();
  const db = openDatabase(old, migrations.slice(0, OLD_VERSION));
  const add = db.prepare('INSERT INTO shopping_entries (list_id, name) VALUES (1, ?)');
  const items = Array.from({ length: OLD_ITEMS }, (_, n) => itemName(n));
  for (const item of items) add.run(item);
  db.close();

  let onTarget = 0;
  let span = 30;
  for (let kills = 0; kills < KILLS.upgrading;) {
    const home = newFolder();
    cpSync(old, home, { recursive: true });
    const watcher = watch(home);
    const { killed } = await hearth(home, ['tool', 'shopping_list'], (child) =>
      watcher.on(
        'change',
        (_, name) => name === 'backups' && setTimeout(() => child.kill('SIGKILL'), below(span)),
      ),
    ).finally(() => watcher.close());
    for (const backup of globSync('backups/*.db', { cwd: home }))
      expect(examine(join(home, backup))).toEqual({ version: OLD_VERSION, items });
    const left = examine(join(home, 'hearth.db'));
    expect([OLD_VERSION, migrations.length]).toContain(left.version);
    openDatabase(home, migrations).close();
    expect(examine(join(home, 'hearth.db'))).toEqual({ version: migrations.length, items });
    kills += Number(killed);
    onTarget += Number(left.version === OLD_VERSION);
    // The span follows how long an upgrade takes on this machine.
    span *= left.version === OLD_VERSION ? 1.15 : 0.7;
  }
  return onTarget;
}

test('kills leave a sound database with every write whose result was sent', async ({ newFolder }) => {
  test.setTimeout(TENTH * 100_000);
  const [streaming, writing, upgrading] = await Promise.all([
    killRuns(newFolder, 'streaming'),
    killRuns(newFolder, 'writing'),
    killUpgrades(newFolder),
  ]);
  console.log('Kills that fell within their phase:', { streaming, writing, upgrading });
  expect(Math.min(streaming, writing, upgrading)).toBeGreaterThanOrEqual(TENTH);
});
