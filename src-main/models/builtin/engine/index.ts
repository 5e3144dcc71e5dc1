// The engine's own process. It serves one model, one job at a time, to the parent that started it.
import type { Job, Order, Report, Setup, Trial } from '../protocol.ts';
import { Failure } from './failure.ts';
import type { Serve } from './loaded.ts';

const setup = JSON.parse(process.argv[2] ?? '') as Setup;
let serve: Serve | undefined;
let current = new AbortController();

/** An ordinary exit would wait for the batch in progress. */
function end(): void {
  process.kill(process.pid, 'SIGKILL');
}

function report(message: Report): void {
  process.send?.(message, (error: Error | null) => error && end());
}

async function perform(job: Job | Trial, signal: AbortSignal): Promise<void> {
  try {
    const { load, startLlama } = await import('./loaded.ts');
    if (job.type === 'try') await startLlama();
    else await (serve ??= await load(setup, job))(job, report, signal);
    report({ type: 'done' });
  } catch (error) {
    const { kind, message } = error instanceof Failure ? error : new Failure('noBinary', String(error));
    report({ type: 'done', failure: serve && signal.aborted ? undefined : { kind, cause: message } });
  }
}

// The channel closes however the parent dies.
process.on('disconnect', end);
// Ctrl+C in a terminal reaches this process too. It is for the parent to act on.
process.on('SIGINT', () => undefined);
process.on('message', (order: Order) => {
  if (order.type === 'stop') return current.abort();
  current = new AbortController();
  void perform(order, current.signal);
});
