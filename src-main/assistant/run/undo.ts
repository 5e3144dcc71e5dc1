import { followersOf } from '#main/storage/undo.ts';
import type { Run } from '#main/tools/run.ts';
import { HearthError } from '#shared/errors.ts';
import type { Reach } from '#shared/reach.ts';
import { eventsOf, type Turn } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import { amend } from '../conversations/recorder.ts';
import { findTurn } from '../conversations/turns.ts';
import type { AssistantServices } from '../services.ts';

/** Takes back what a run wrote to the database. Gives what it did outside it, which stays. */
export async function undoRun(
  { store, events, runs, activity, now }: AssistantServices,
  runId: string,
  reach?: Reach,
  redoTag?: string,
): Promise<string[]> {
  if (runs.active().some(({ run }) => run.id === runId)) throw new HearthError('core.run.busy');
  await runs.stopFollowers(runId);
  const turn = findTurn(store, runId);
  const added = store.transaction(() => {
    store.undo.revert(runId, redoTag);
    return turn
      ? amend(store, turn, [{ type: 'notice', kind: 'undone', text: t('core.run.undone') }], now())
      : [];
  });
  const caller = store.get<{ caller: string }>(
    'SELECT caller FROM turns WHERE id = ? AND caller NOT NULL',
    runId,
  )?.caller;
  for (const event of added)
    events.emit({ type: 'run', runId, conversationId: turn?.conversationId ?? null, event, caller });
  // What the owner's rules did is not for a guest to read.
  return [runId, ...(reach ? [] : followersOf(store, runId))].flatMap(activity.outsideDatabase);
}

/** "Undo that" means the conversation's latest change that still stands, and never one from before it. */
export async function undoLatest(services: AssistantServices, earlier: Turn[], run: Run): Promise<void> {
  const turn = earlier.findLast(
    ({ events }) =>
      eventsOf(events, 'tool_result').some(({ ok, effect }) => ok && effect !== 'read') &&
      !eventsOf(events, 'notice').some(({ kind }) => kind === 'undone'),
  );
  if (!turn?.undoable) return run.emit({ type: 'text', text: t('core.undo.nothing') });
  const left = await undoRun(services, turn.id, run.reach);
  const kept = left.length > 0 ? [t('chat.turn.notUndone'), ...left] : [];
  run.emit({ type: 'text', text: [t('core.run.undid', { request: turn.request }), ...kept].join('\n') });
}
