import { parentPort } from 'node:worker_threads';
import { decode } from './decode.ts';
import { openEncoder } from './encoder.ts';
import type { ToRead } from './reading.ts';

const { labels, encode } = await openEncoder();
// Answers leave in the order in which they were asked for.
let queue = Promise.resolve();

parentPort?.on('message', (request: ToRead & { split: boolean }) => {
  queue = queue.then(async () =>
    parentPort?.postMessage(decode(request.text, await encode(request), labels, request)),
  );
});
