import type { Store } from '#main/storage/index.ts';
import { appendEvent, eventsOf, type EventBody, type RunEvent, type Turn } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import { getTurn, saveEvent } from './turns.ts';
import { settleVersion } from './versions.ts';

/** The most of a streaming answer that a crash can lose. */
const FLUSH_MILLISECONDS = 150;

function saveEvents(store: Store, turnId: string, events: RunEvent[]): void {
  store.transaction(() => {
    for (const event of events) {
      saveEvent(store, turnId, event);
      if (event.type === 'done') settleVersion(store, turnId, event);
    }
  });
}

/** Writes a turn's events as they come. Words are gathered for a moment, to spare the disk a write per token. */
export function recorder(store: Store, turnId: string): (event: RunEvent) => void {
  let waiting: RunEvent[] = [];
  let timer: NodeJS.Timeout | undefined;

  function flush(): void {
    const save = (): void => saveEvents(store, turnId, waiting);
    // Only an outcome is worth making the answer wait for the disk.
    if (waiting.some(({ type }) => type === 'tool_result' || type === 'done')) save();
    else store.unflushed(save);
    waiting = [];
  }

  function flushLater(): void {
    timer = undefined;
    try {
      flush();
    } catch {
      // The events still wait. The next one tries again, and takes the failure to the run.
    }
  }

  return (event) => {
    waiting = appendEvent(waiting, event);
    const isDelta = event.type === 'text' || event.type === 'thinking';
    if (isDelta && timer) return;
    clearTimeout(timer);
    timer = isDelta ? setTimeout(flushLater, FLUSH_MILLISECONDS) : undefined;
    flush();
  };
}

/** Adds events to a turn that is not running. */
export function amend(store: Store, turn: Turn, bodies: EventBody[], at: number): RunEvent[] {
  const last = turn.events.at(-1)?.seq ?? 0;
  const events = bodies.map((body, index) => ({ ...body, seq: last + index + 1, at }));
  saveEvents(store, turn.id, events);
  return events;
}

function missingEndings({ events, conversationId }: Turn): EventBody[] {
  const decided = new Set(eventsOf(events, 'decision').map(({ id }) => id));
  const answered = new Set(eventsOf(events, 'tool_result').map(({ callId }) => callId));
  const questions = eventsOf(events, 'approval').filter(({ id }) => !decided.has(id));
  const calls = eventsOf(events, 'tool_call').filter(({ callId }) => !answered.has(callId));
  return [
    ...questions.map(({ id }): EventBody => ({ type: 'decision', id, decision: 'stopped' })),
    ...calls.map(({ callId, name }): EventBody => {
      const neverRan = questions.some((question) => question.callId === callId);
      const text = t(neverRan ? 'core.gate.refused.stopped' : 'core.gate.unknownOutcome');
      return { type: 'tool_result', callId, name, ok: false, text };
    }),
    { type: 'done', status: 'error', error: t('core.run.interrupted'), conversationId },
  ];
}

/** Ends the turns that were running when Hearth last died, so that every stored call has a result. */
export function closeInterruptedTurns(store: Store): void {
  for (const { id } of store.all<{ id: string }>('SELECT id FROM turns WHERE NOT finished')) {
    const turn = getTurn(store, id);
    amend(store, turn, missingEndings(turn), turn.events.at(-1)?.at ?? turn.startedAt);
  }
}
