import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { recipeTitles, saveRecipe, visit } from '#tests/backups/support.ts';
import { scriptedModel, tempFolder } from '#tests/support/core.ts';

/** In the shell's blocks of 512 bytes: room for a few writes, and less than a whole database. */
const LIMIT = 400;

/** Runs the commands in turn, and prints the reply to each and the ending of each run. */
const SCRIPT = `
  import { readFileSync } from 'node:fs';
  import { openCore } from '#main/core.ts';
  import { owner } from '#shared/callers.ts';
  const core = openCore(process.argv[1]);
  const replies = [];
  for (const [name, input] of JSON.parse(readFileSync(process.argv[2], 'utf8'))) {
    const ended = new Promise((end) => core.subscribe(({ event }) => event?.type === 'done' && end(event)));
    const reply = await core.dispatch(name, input, { ...owner(), signal: new AbortController().signal });
    replies.push(name === 'chat.send' && reply.ok ? { ok: false, message: (await ended).error } : reply);
  }
  await core.close();
  console.log(JSON.stringify(replies));`;

/** The system refuses this process's writes beyond a size, which is as near to a full disk as needs no privilege. */
async function withLittleRoom(home: string, commands: [string, object][]) {
  const list = join(tempFolder({ 'commands.json': JSON.stringify(commands) }), 'commands.json');
  const node = [process.execPath, '-e', SCRIPT, home, list];
  const env = { ...process.env, NODE_DISABLE_COMPILE_CACHE: '1' };
  const { stdout } = await promisify(execFile)('sh', ['-c', `ulimit -f ${LIMIT}; exec "$@"`, 'sh', ...node], {
    env,
  });
  return JSON.parse(stdout);
}

test.skipIf(process.platform === 'win32')(
  'a full disk is named, and loses nothing that was saved',
  async () => {
    const model = await scriptedModel();
    const settings = JSON.stringify(model.settings());
    const home = tempFolder({ 'config.yaml': settings });
    const backup = await visit(home, async (core) => {
      await saveRecipe(core, 'Flan');
      return core.call('backups.create', {});
    });
    const huge = 'word '.repeat(60_000);
    const run = {
      runId: crypto.randomUUID(),
      conversationId: crypto.randomUUID(),
      agent: 'chat',
      text: 'hi',
    };
    const target = tempFolder();
    const chores = Array.from({ length: 40 }, (_, n) => `Chore ${n}`);
    model.reply({ text: huge });

    const [first, ...rest] = await withLittleRoom(home, [
      ['chores.save', { title: 'Bins' }],
      ['settings.set', { changes: [{ path: ['folders'], value: [huge] }] }],
      ['backups.create', {}],
      ['backups.export', { path: target }],
      ['backups.check', { path: backup.path }],
      ['chat.send', run],
      ...chores.map((title): [string, object] => ['chores.save', { title }]),
    ]);
    const later = rest.splice(-chores.length);
    const full = { ok: false, message: expect.stringContaining('The disk is full') };
    expect([first.ok, ...rest, later.at(-1)]).toEqual([true, full, full, full, full, full, full]);

    expect(readFileSync(join(home, 'config.yaml'), 'utf8')).toBe(settings);
    expect([...readdirSync(target), ...readdirSync(home).filter((name) => /saving|ing$/.test(name))]).toEqual(
      [],
    );
    await visit(home, async (core) => {
      const saved = (await core.call('chores.list', {})).map(({ title }) => title);
      expect(saved.sort()).toEqual(['Bins', ...chores.filter((_, n) => later[n].ok)].sort());
      expect(await recipeTitles(core)).toEqual(['Flan']);
      expect((await core.call('backups.list', {})).backups).toEqual([backup]);
      expect(await core.call('conversations.list', {})).toMatchObject([{ title: 'hi', running: false }]);
    });
  },
);
