import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Core, openCore } from '#main/core.ts';
import { time } from './speed/timing.ts';

const SIZES = [2000, 4000];
const ADDED_AT_ONCE = 1000;

/** Digits would be read as an amount. */
function nameOf(number: number): string {
  return `thing ${String(number).replace(/\d/g, (digit) => `${'bcdfghjklm'.charAt(Number(digit))}o`)}`;
}

async function runTool(core: Core, name: string, items: string[]): Promise<void> {
  const { ok, text } = await core.call('tools.run', { runId: randomUUID(), name, args: { items } });
  if (!ok) throw new Error(text);
}

export async function run(): Promise<void> {
  console.log('Shopping list (target: twice the items take about twice as long)');
  for (const size of SIZES) {
    const home = mkdtempSync(join(tmpdir(), 'hearth-bench-'));
    const core = openCore(home);
    try {
      const names = Array.from({ length: size }, (_, number) => nameOf(number));
      for (let first = 0; first < size; first += ADDED_AT_ONCE)
        await runTool(core, 'shopping_add', names.slice(first, first + ADDED_AT_ONCE));
      const bought = names.filter((_, number) => number % 10 === 0);
      await time(`tick ${bought.length} of ${size}`, () => runTool(core, 'shopping_tick', bought));
    } finally {
      await core.close();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    }
  }
}
