import { setImmediate } from 'node:timers/promises';
import type { Store } from '#main/storage/index.ts';

const SLICE_MILLISECONDS = 8;

/** Does `work` for each item in short transactions, so that a large calendar never holds up the app. */
export async function inSlices<Item>(
  { store, signal }: { store: Store; signal: AbortSignal },
  items: Item[],
  work: (item: Item) => void,
): Promise<void> {
  for (let next = 0; next < items.length;) {
    await setImmediate();
    signal.throwIfAborted();
    const until = performance.now() + SLICE_MILLISECONDS;
    store.transaction(() => {
      do work(items[next++] as Item);
      while (next < items.length && performance.now() < until);
    });
  }
}
