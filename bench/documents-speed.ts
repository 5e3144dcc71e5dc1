// How long a search of 100,000 passages takes, and how long indexing them ever holds the main thread.
// The text is random words and the vectors are random too, so a model's own time is left out.
//   npm run bench -- documents-speed [--passages 100000]
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as delay } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { withCore } from './documents/setting.ts';
import { median } from './support.ts';

const VOCABULARY = 50_000;
const WORDS_PER_PASSAGE = 80;
const WORDS_PER_QUESTION = 5;
const SEARCHES = 100;
const SMALL_FILES = 900;
const START_UP_MILLISECONDS = 3000;

let seed = 1;

/** Words are as unevenly common as in real text: the nth comes about 1/n as often as the first. */
function words(count: number): string {
  return Array.from({ length: count }, () => {
    seed = (seed * 48271) % 2147483647;
    return `w${Math.floor(VOCABULARY ** (seed / 2147483647)).toString(36)}q`;
  }).join(' ');
}

/** One file holds a tenth of the passages, as a book would. */
function writeDocuments(folder: string, passages: number): void {
  const sizes = [passages / 10, ...Array<number>(SMALL_FILES).fill((0.9 * passages) / SMALL_FILES)];
  for (const [at, size] of sizes.entries()) {
    const paragraphs = Array.from({ length: Math.ceil(size) }, () => words(WORDS_PER_PASSAGE));
    writeFileSync(join(folder, `${at}.txt`), paragraphs.join('\n\n'));
  }
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { passages: { type: 'string', default: '100000' } } });
  const embedder = new Worker(join(import.meta.dirname, 'documents/random-embedder.ts'));
  const [url] = (await once(embedder, 'message')) as [string];
  embedder.unref();

  await withCore({ url, model: 'random' }, async (core, folder) => {
    writeDocuments(folder, Number(values.passages));
    // Start-up is not indexing: the core reads its agents a moment later, and a first request loads the model's client.
    await delay(START_UP_MILLISECONDS);
    await core.call('models.list', { endpoint: 'local' });
    const held = monitorEventLoopDelay({ resolution: 1 });
    held.enable();
    const started = performance.now();
    const { passages, warning } = await core.call('knowledge.index', { paths: [folder] });
    held.disable();
    if (warning) throw new Error(warning);
    console.log(`Indexed ${passages} passages in ${((performance.now() - started) / 1000).toFixed(0)} s`);
    console.log(`Longest hold of the main thread: ${(held.max / 1e6).toFixed(0)} ms (target 50)`);

    for (const by of ['words', 'meaning', 'both'] as const) {
      const times: number[] = [];
      while (times.length < SEARCHES) {
        const asked = performance.now();
        await core.call('knowledge.search', { query: words(WORDS_PER_QUESTION), by, limit: 5 });
        times.push(performance.now() - asked);
      }
      const slow = times.toSorted((a, b) => a - b)[0.95 * SEARCHES - 1] ?? NaN;
      console.log(
        `Search by ${by}: median ${median(times).toFixed(0)} ms, p95 ${slow.toFixed(0)} ms (target 100)`,
      );
    }
  });
  await embedder.terminate();
}
