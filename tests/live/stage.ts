/**
 * What the scripts that try one feature on a real model share. Each exits 1 unless its checks hold, and takes either:
 *
 *   --url http://127.0.0.1:11434 [--model smollm2:1.7b]
 *   --provider builtin --model FILE.gguf [--threads N]
 */
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { stringify } from 'yaml';
import { openCore, type Core } from '#main/core.ts';
import { owner } from '#shared/callers.ts';
import { eventsOf, type RunEvent } from '#shared/run-events.ts';

interface Stage {
  core: Core;
  home: string;
  /** Prints a request's run as it goes, and gives its events. It is a new conversation unless one is named. */
  say: (
    text: string,
    options?: { agent?: string; conversationId?: string; runId?: string },
  ) => Promise<RunEvent[]>;
}

const { url, provider, model, threads } = parseArgs({
  strict: false,
  options: {
    url: { type: 'string' },
    provider: { type: 'string', default: 'ollama' },
    model: { type: 'string', default: 'smollm2:1.7b' },
    threads: { type: 'string' },
  },
}).values;

function print(event: RunEvent): void {
  if (event.type === 'route') console.log(`  [${event.agents.join(', ')}]`);
  if (event.type === 'text') process.stdout.write(event.text);
  if (event.type === 'tool_call') console.log(`  ${event.name} ${JSON.stringify(event.args)}`);
  if (event.type === 'tool_result') console.log(`    ${event.text}`);
}

async function say(core: Core, text: string, options = {}): Promise<RunEvent[]> {
  const request = { runId: randomUUID(), conversationId: randomUUID(), text, ...options };
  const events: RunEvent[] = [];
  const ended = Promise.withResolvers<void>();
  const unsubscribe = core.subscribe((news) => {
    if (news.type !== 'run' || news.runId !== request.runId) return;
    events.push(news.event);
    print(news.event);
    if (news.event.type === 'done') ended.resolve();
  });
  console.log(`\n> ${text}`);
  await core.as(owner({ approve: 'allow' })).call('chat.send', request);
  await ended.promise.finally(unsubscribe);
  const [done] = eventsOf(events, 'done');
  assert.equal(done.status, 'ok', done.error);
  return events;
}

/** `prepare` fills the new data folder, and gives more settings. */
export async function onRealModel(work: (stage: Stage) => Promise<void>, prepare?: (home: string) => object) {
  assert(url ?? provider === 'builtin', 'Give the endpoint with --url.');
  const home = mkdtempSync(join(tmpdir(), 'hearth-live-'));
  const name = provider === 'builtin' ? resolve(String(model)) : model;
  const settings = {
    endpoints: { local: { provider, url, threads: threads && Number(threads) } },
    models: { strong: { endpoint: 'local', model: name, seed: 1, temperature: 0, maxTokens: 160 } },
    ...prepare?.(home),
  };
  writeFileSync(join(home, 'config.yaml'), stringify(settings));
  const core = openCore(home);
  try {
    await work({ core, home, say: (text, options) => say(core, text, options) });
    console.log('\nPassed.');
  } finally {
    await core.close();
    rmSync(home, { recursive: true, force: true });
  }
}
