import { fork } from 'node:child_process';
import type { Socket } from 'node:net';
import { installed } from '#main/config/index.ts';
import { HearthError } from '#shared/errors.ts';
import { withoutSecrets } from '../keys.ts';
import type { FailureKind, Job, Report, Result, Setup, Trial } from './protocol.ts';

const IDLE_MILLISECONDS = 15 * 60_000;
/** A stopped job ends with its batch. One that takes longer than this is stuck. */
const STOP_MILLISECONDS = 60_000;
const LAST_WORDS_CHARACTERS = 2000;

export interface Child {
  /** Settles once the process is free again, which after a Stop is at the end of the batch in progress. */
  perform: (job: Job | Trial, onResult: (result: Result) => void, signal: AbortSignal) => Promise<void>;
  ended: () => boolean;
  end: () => Promise<void>;
}

function script(): string {
  return import.meta.filename.endsWith('.ts')
    ? installed('src-main', 'models', 'builtin', 'engine', 'index.ts')
    : installed('out', 'main', 'engine.js');
}

function errorOf(kind: FailureKind, values: { model: string; cause: string }): HearthError {
  return new HearthError(
    kind === 'overflow' || kind === 'outOfMemory' ? `models.${kind}` : `engine.${kind}`,
    values,
  );
}

/** Starts an engine process. While it has no job it keeps nothing alive, and in time it ends to free its memory. */
export function startChild(setup: Setup | null, model: string): Child {
  const child = fork(script(), [JSON.stringify(setup)], {
    env: { ...withoutSecrets(process.env), ELECTRON_RUN_AS_NODE: '1' },
    execArgv: [],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  const gone = Promise.withResolvers<undefined>();
  let ended = false;
  let lastWords = '';
  let timer: NodeJS.Timeout | undefined;
  let hear: ((report: Report | HearthError) => void) | undefined;

  function holdOpen(hold: boolean): void {
    for (const handle of [child, child.channel, child.stderr as Socket | null])
      handle?.[hold ? 'ref' : 'unref']();
  }

  async function end(): Promise<void> {
    ended = true;
    holdOpen(true);
    child.kill('SIGKILL');
    await gone.promise;
  }

  function endAfter(milliseconds: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => void end(), milliseconds).unref();
  }

  function died(how: string): void {
    const said = lastWords.split('\n').find((line) => /error|assert|fail|alloc/i.test(line));
    const cause = [how, said?.trim()].filter(Boolean).join(': ');
    // The system kills the largest process when memory runs out, and gives no other sign.
    const key = how === 'SIGKILL' && !ended ? 'engine.killed' : 'engine.crashed';
    ended = true;
    clearTimeout(timer);
    hear?.(
      new HearthError(/alloc|out of memory/i.test(cause) ? 'models.outOfMemory' : key, { model, cause }),
    );
    gone.resolve(undefined);
  }

  child.stderr?.on('data', (data) => (lastWords = (lastWords + String(data)).slice(-LAST_WORDS_CHARACTERS)));
  child.on('message', (report: Report) => hear?.(report));
  child.on('error', (error) => child.pid === undefined && died(error.message));
  child.on('exit', (code, signal) => died(signal ?? `exit code ${String(code)}`));

  return {
    end,
    ended: () => ended,
    async perform(job, onResult, signal) {
      const done = Promise.withResolvers<undefined>();
      function stop(): void {
        child.send({ type: 'stop' });
        endAfter(STOP_MILLISECONDS);
      }
      hear = (report) => {
        if (report instanceof HearthError) return done.reject(report);
        if (report.type !== 'done') return onResult(report);
        if (!report.failure) return done.resolve(undefined);
        const { kind, cause } = report.failure;
        // After any other failure its state cannot be trusted, and its memory is better given back.
        if (kind !== 'overflow') void end();
        done.reject(errorOf(kind, { model, cause }));
      };
      clearTimeout(timer);
      holdOpen(true);
      lastWords = '';
      signal.addEventListener('abort', stop);
      child.send(job);
      try {
        await done.promise;
      } finally {
        signal.removeEventListener('abort', stop);
        hear = undefined;
        holdOpen(ended);
        if (!ended) endAfter(IDLE_MILLISECONDS);
      }
    },
  };
}

let hasRun = false;

/** Fails with the cause if the engine cannot run on this computer. */
export async function tryEngine(signal: AbortSignal): Promise<void> {
  if (hasRun) return;
  const child = startChild(null, 'llama.cpp');
  await child.perform({ type: 'try' }, () => undefined, signal).finally(child.end);
  hasRun = true;
  signal.throwIfAborted();
}
