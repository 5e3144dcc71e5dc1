import { flushCompileCache } from 'node:module';
import { setTimeout as delay } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Core } from '#main/core.ts';
import type { Windows } from './windows.ts';

const STEP_MILLISECONDS = 500;

/** Loading the core leaves about 20 MB behind, which V8 gives back only in this kind of collection. */
function releaseMemory(): void {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as (options: object) => void)({ type: 'major', flavor: 'last-resort' });
}

/** Does ahead of time, a step at a time, what the first request and the first shortcut would wait for. */
export async function prepare(core: Core, windows: Windows, quitting: AbortSignal): Promise<void> {
  const steps = [
    () => core.call('setup.start', {}),
    windows.prepareQuickAsk,
    // Node would write it only as it exits, which Electron does not wait for.
    flushCompileCache,
    releaseMemory,
  ];
  for (const step of steps) {
    if (quitting.aborted) return;
    Promise.try(step).catch(console.error);
    await delay(STEP_MILLISECONDS);
  }
}
