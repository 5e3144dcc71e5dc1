import type { History } from '#main/models/index.ts';
import type { Store } from '#main/storage/index.ts';
import { attachmentsOf, eventsOf, type Turn } from '#shared/run-events.ts';
import { countTurns, readTurns } from '../conversations/turns.ts';
import { messagesOfTurn } from './messages.ts';

/** Between one and two blocks of turns are read, so the prompt's start moves once a block and not every turn. */
const BLOCK_TURNS = 100;

export interface Past {
  history: History;
  /** It holds text that the user did not write. */
  outsideText: boolean;
  earlier: Turn[];
}

/** A conversation so far, or up to the turn that is running. All agents share it. */
export function readPast(store: Store, conversationId: string, runningTurn?: string): Past {
  const earlier = countTurns(store, conversationId) - (runningTurn ? 1 : 0);
  const omitted = Math.max(0, Math.floor(earlier / BLOCK_TURNS) - 1) * BLOCK_TURNS;
  const { turns } = readTurns(store, conversationId, earlier - omitted, runningTurn);
  return {
    history: { turns: turns.map(messagesOfTurn).filter((messages) => messages.length > 0), omitted },
    outsideText: turns.some(
      ({ events }) =>
        attachmentsOf(events).length > 0 ||
        eventsOf(events, 'tool_result').some((result) => result.outsideText),
    ),
    earlier: turns,
  };
}
