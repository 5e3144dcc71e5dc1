import { followersOf } from '#main/storage/undo.ts';
import type { Run } from '#main/tools/run.ts';
import type { Services } from '#main/tools/services.ts';
import type { Caller } from '#shared/commands/define.ts';
import { HearthError, messageOf } from '#shared/errors.ts';
import { appendEvent, type EventBody, type RunEvent, type RunStatus } from '#shared/run-events.ts';

export interface RunSpec extends Pick<
  Run,
  'id' | 'conversationId' | 'approve' | 'canAsk' | 'reach' | 'rule'
> {
  /** The run stops when its caller goes away. */
  callerSignal: AbortSignal;
  /** Stores an event before anyone hears of it. */
  record?: (event: RunEvent) => void;
}

/** A run goes on the terms of whoever asked for it. */
export function termsOf({
  approve,
  canAsk,
  reach,
  signal,
}: Caller): Pick<RunSpec, 'approve' | 'canAsk' | 'reach' | 'callerSignal'> {
  return { approve, canAsk, reach, callerSignal: signal };
}

export interface ActiveRun {
  run: Run;
  /** Settles after the run's `done` event, and never rejects. */
  ended: Promise<void>;
  /** With a cause the run fails; without one it is stopped. */
  stop: (cause?: HearthError) => void;
}

export interface Runs {
  start: (spec: RunSpec, work: (run: Run) => Promise<void>) => ActiveRun;
  active: () => ActiveRun[];
  /** Stops the rules that are running because of this run, and waits for them. */
  stopFollowers: (runId: string) => Promise<void>;
}

function endingOf(error: unknown, signal: AbortSignal): { status: RunStatus; error?: string } {
  if (!signal.aborted) return { status: 'error', error: messageOf(error) };
  return signal.reason instanceof HearthError
    ? { status: 'error', error: signal.reason.message }
    : { status: 'stopped' };
}

/** Gives each run its event stream and its Stop, and sees that `done` comes last, whatever happens. */
export function createRuns({ store, events, now }: Services): Runs {
  const active = new Map<string, ActiveRun>();

  function start({ callerSignal, record, ...spec }: RunSpec, work: (run: Run) => Promise<void>): ActiveRun {
    const { id, conversationId } = spec;
    if (active.has(id)) throw new HearthError('core.run.duplicate');
    const controller = new AbortController();
    const signal = AbortSignal.any([controller.signal, callerSignal]);
    let past: RunEvent[] = [];

    function emit(body: EventBody): void {
      if (past.at(-1)?.type === 'done') return;
      const event = { ...body, seq: (past.at(-1)?.seq ?? 0) + 1, at: now() };
      past = appendEvent(past, event);
      try {
        record?.(event);
      } catch (error) {
        controller.abort(new HearthError('core.run.notSaved', { cause: messageOf(error) }));
      }
      events.emit({ type: 'run', runId: id, conversationId, event, caller: spec.reach?.caller });
    }

    function finish(ending: { status: RunStatus; error?: string }): void {
      active.delete(id);
      emit({ type: 'done', ...ending, conversationId });
    }

    const run: Run = { ...spec, signal, emit, events: () => past };
    const ended = Promise.resolve(run)
      .then(work)
      .then(
        () => finish({ status: 'ok' }),
        (error: unknown) => finish(endingOf(error, signal)),
      );
    const started = { run, ended, stop: (cause?: HearthError) => controller.abort(cause) };
    active.set(id, started);
    return started;
  }

  async function stopFollowers(runId: string): Promise<void> {
    const following = followersOf(store, runId).flatMap((id) => active.get(id) ?? []);
    if (following.length === 0) return;
    for (const { stop } of following) stop();
    await Promise.all(following.map(({ ended }) => ended));
    // What they wrote may have set off others.
    await stopFollowers(runId);
  }

  return { start, active: () => [...active.values()], stopFollowers };
}
