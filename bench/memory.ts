import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openConfig } from '#main/config/index.ts';
import { createEvents } from '#main/events/index.ts';
import { addEntry } from '#main/memory/entries.ts';
import { forget } from '#main/memory/forget.ts';
import { recall } from '#main/memory/index.ts';
import { openStore } from '#main/storage/index.ts';
import { median } from './support.ts';

const NOTES = 2000;
const ROUNDS = 200;
const THINGS = ['boiler', 'car', 'meter', 'garage', 'bike', 'fridge', 'garden', 'router'];

async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Times recall by words, which comes before every request, and forgetting, among many notes that share their words. */
export async function run(): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'hearth-bench-'));
  const events = createEvents();
  const [store, config] = [openStore(home, events), openConfig(home, events)];
  try {
    store.transaction(() => {
      for (let at = 0; at < NOTES; at++) {
        const text = `the ${THINGS[at % THINGS.length]} was checked on visit ${at}`;
        addEntry(store, { kind: 'note', text, source: 'typed', runId: null }, at);
      }
    });
    const models = { open: () => Promise.reject(new Error('This benchmark has no model.')) };
    const asking = { isQuestion: true, signal: new AbortController().signal };
    const times: number[] = [];
    for (let at = 0; at < ROUNDS; at++) {
      const request = `when was the ${THINGS[at % THINGS.length]} checked?`;
      const time = await milliseconds(async () => {
        const lines = await recall({ store, config, models }, { id: 'chat', tools: [] }, request, asking);
        if (lines.length === 0) throw new Error(`Nothing was recalled for "${request}".`);
      });
      times.push(time);
    }
    const [usual, worst] = [median(times), Math.max(...times)].map((time) => time.toFixed(1));
    console.log(`Recall among ${NOTES} notes: median ${usual} ms, worst ${worst} ms, of ${ROUNDS}`);
    console.log(
      `Forgetting one: ${(await milliseconds(() => forget({ store, events }, [1]))).toFixed(0)} ms`,
    );
  } finally {
    config.close();
    store.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
