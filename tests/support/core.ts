import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { openCore, type Door } from '#main/core.ts';
import { guest, owner } from '#shared/callers.ts';
import type { Reach } from '#shared/reach.ts';
import { startModelServer } from './model-server.ts';

/** A folder with these files, removed after the test. */
export function tempFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hearth-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A scripted model server that is checked and closed after the test. */
export async function scriptedModel(models?: Record<string, object>, version?: string) {
  const server = await startModelServer(models, version);
  onTestFinished(() => server.close());
  return server;
}

interface Options extends Door {
  /** Written as config.yaml. */
  settings?: object;
  home?: string;
}

/** Who asks, and the options of `chat.send`. */
interface Asking {
  approve?: 'ask' | 'allow' | 'deny';
  canAsk?: boolean;
  reach?: Reach;
  [option: string]: unknown;
}

/** The real core on a data folder of its own, closed after the test. */
export function testCore({ settings, home = tempFolder(), ...door }: Options = {}) {
  if (settings) writeFileSync(join(home, 'config.yaml'), stringify(settings));
  const core = openCore(home, door);
  onTestFinished(() => core.close());

  /** Starts a run. `events` fills as it goes, and `ended` gives them all. */
  function start(text: string, { approve, canAsk, reach, ...options }: Asking = {}) {
    const line = core.as(
      reach ? guest(reach.phone ? 'member' : 'program', reach, canAsk) : owner({ approve, canAsk }),
    );
    const input = { runId: randomUUID(), conversationId: randomUUID(), text, ...options };
    const events = [];
    const ended = new Promise<typeof events>((resolve, reject) => {
      core.subscribe((news) => {
        if (news.type !== 'run' || news.runId !== input.runId) return;
        events.push(news.event);
        if (news.event.type === 'done') resolve(events);
      });
      line.call('chat.send', input).catch(reject);
    });
    const of = (type: string) => events.filter((event) => event.type === type);
    return { ...input, events, ended, of, stop: () => core.call('chat.stop', { runId: input.runId }) };
  }

  return {
    ...core,
    home,
    start,
    /** A whole run. */
    async ask(text: string, options = {}) {
      const run = start(text, options);
      await run.ended;
      const answer = run.of('text').map((event) => event.text);
      return { ...run, done: run.of('done')[0], answer: answer.join('') };
    },
    /** One tool through the gate: `{ ok, text, data, runId }`. */
    async tool(name: string, args: unknown = {}, approve: 'ask' | 'allow' | 'deny' = 'ask') {
      const runId = randomUUID();
      return { runId, ...(await core.as(owner({ approve })).call('tools.run', { runId, name, args })) };
    },
  };
}
