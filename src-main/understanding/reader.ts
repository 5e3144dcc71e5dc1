import { Worker } from 'node:worker_threads';
import { scriptOf } from '#main/tools/workers.ts';
import { HearthError, messageOf } from '#shared/errors.ts';
import type { Part, Reading, ToRead } from './reading.ts';

/** A longer request is mostly pasted material, with what is wanted said before or after it. */
const READ_WHOLE = 600;
const READ_AT_EACH_END = 160;
const IDLE_MILLISECONDS = 180_000;

interface Thread {
  worker: Worker;
  waiting: PromiseWithResolvers<Part[]>[];
  idle: NodeJS.Timeout;
  /** A request is often the draft that has just been read. */
  latest?: { key: string; parts: Promise<Part[]> };
}

/** The weights are the same for every data folder, so a process has one reader. */
let thread: Thread | undefined;

function start(): Thread {
  const worker = new Worker(scriptOf('understanding/reader'));
  const started: Thread = { worker, waiting: [], idle: setTimeout(letGo, IDLE_MILLISECONDS).unref() };

  function letGo(): void {
    if (started.waiting.length === 0) end(new HearthError('core.worker.died'));
  }

  function end(error: unknown): void {
    if (thread === started) thread = undefined;
    void worker.terminate();
    for (const { reject } of started.waiting.splice(0))
      reject(new HearthError('core.reader.failed', { cause: messageOf(error) }));
  }

  worker.on('message', (parts: Part[]) => {
    started.waiting.shift()?.resolve(parts);
    started.idle.refresh();
    if (started.waiting.length === 0) worker.unref();
  });
  worker.on('error', end).on('exit', () => end(new HearthError('core.worker.died')));
  return started;
}

function partsOf(job: ToRead & { split: boolean }): Promise<Part[]> {
  thread ??= start();
  const key = JSON.stringify(job);
  if (thread.latest?.key === key) return thread.latest.parts;
  const answer = Promise.withResolvers<Part[]>();
  thread.waiting.push(answer);
  thread.worker.ref();
  thread.worker.postMessage(job);
  thread.latest = { key, parts: answer.promise };
  return answer.promise;
}

function gistOf(text: string): string {
  const [first = ''] = text.slice(0, READ_AT_EACH_END).split('\n');
  // An order that ends in a colon is followed by nothing but its material.
  if (/[:：]\s*$/.test(first)) return first;
  return `${first}\n${text.slice(-READ_AT_EACH_END).split('\n').at(-1)}`;
}

/** Reads a request on a thread that starts when it is first needed, and ends after some idle minutes. */
export async function read({ text: typed, previous }: ToRead, signal: AbortSignal): Promise<Reading> {
  signal.throwIfAborted();
  const whole = typed.length <= READ_WHOLE;
  // Things on lines of their own are a list.
  const text = (whole ? typed : gistOf(typed.trim()))
    .toWellFormed()
    .normalize()
    .trim()
    .replace(/(?<=[\p{L}\p{N}])[^\S\n]*\n/gu, ', ')
    .replace(/[\s▁]+/g, ' ');
  const answer = Promise.withResolvers<Part[]>();
  partsOf({ text: text.trim() || '?', previous, split: whole }).then(answer.resolve, answer.reject);
  const stop = (): void => answer.reject(signal.reason);
  signal.addEventListener('abort', stop);
  const parts = await answer.promise.finally(() => signal.removeEventListener('abort', stop));
  return { parts: structuredClone(parts) as Reading['parts'], whole };
}
