import { basename } from 'node:path';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { installed, speak } from '#main/config/index.ts';
import { codeOf, HearthError, messageOf } from '#shared/errors.ts';
import type { Language } from '#shared/languages.ts';
import { language, onLanguageChange, type TextValues } from '#shared/text.ts';

/** Slow work, done on a thread of its own. It never writes the database. What it takes and gives must be cloneable. */
export type Job<Input, Output, Progress = never> = (
  input: Input,
  report: (progress: Progress) => void,
) => Output | Promise<Output>;

/** `expected` makes a `HearthError` again on the other side, so that a bad file is not taken for a fault of Hearth's. */
type Failure = { failure: string; expected?: Pick<HearthError, 'key' | 'values'> };
type Message<Output, Progress> = { progress: Progress } | { output: Output } | Failure;

const MAX_HEAP_MEGABYTES = 2048;

/** The whole of a `*.worker.ts` file is a call to this. */
export function serveJob<Input, Output, Progress>(job: Job<Input, Output, Progress>): void {
  const send = (message: Message<Output, Progress>): void => parentPort?.postMessage(message);
  const start = workerData as { input: Input; language: Language };
  speak(start.language);
  parentPort?.on('message', speak).unref();
  Promise.resolve()
    .then(() => job(start.input, (progress) => send({ progress })))
    .then((output) => send({ output }))
    .catch((error: unknown) =>
      send({
        failure: messageOf(error),
        ...(error instanceof HearthError && { expected: { key: error.key, values: error.values } }),
      }),
    );
}

export function scriptOf(name: string): string {
  const fromSource = import.meta.filename.endsWith('.ts');
  return fromSource
    ? installed('src-main', `${name}.worker.ts`)
    : installed('out', 'main', `${basename(name)}.worker.js`);
}

/** Runs the job of `src-main/<name>.worker.ts`. Stop ends the thread wherever it is. */
export async function runJob<Input, Output, Progress = never>(
  name: string,
  input: Input,
  signal: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<Awaited<ReturnType<Job<Input, Output, Progress>>>> {
  signal.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers<Output>();
  const resourceLimits = { maxOldGenerationSizeMb: MAX_HEAP_MEGABYTES };
  const start = { input, language: language() };
  const worker = new Worker(scriptOf(name), { workerData: start, resourceLimits, stdout: true });
  // What a library prints there would end up inside a command's JSON.
  worker.stdout.resume();
  const unsubscribe = onLanguageChange(() => worker.postMessage(language()));
  const stop = (): void => reject(signal.reason);
  signal.addEventListener('abort', stop);
  worker.on('message', (message: Message<Output, Progress>) => {
    if ('progress' in message) onProgress?.(message.progress);
    else if ('output' in message) resolve(message.output);
    else if (message.expected)
      reject(new HearthError(message.expected.key, message.expected.values as TextValues));
    else reject(new Error(message.failure));
  });
  worker.on('error', (error) =>
    reject(codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? new HearthError('core.worker.outOfMemory') : error),
  );
  worker.on('exit', () => reject(new HearthError('core.worker.died')));
  try {
    return await promise;
  } finally {
    signal.removeEventListener('abort', stop);
    unsubscribe();
    void worker.terminate();
  }
}
