import type { Reach } from '#shared/reach.ts';
import type { EventBody, Place, RunEvent } from '#shared/run-events.ts';

/** One request being worked on, from any door. */
export interface Run {
  id: string;
  conversationId: string | null;
  /** Stop. */
  signal: AbortSignal;
  approve: 'ask' | 'allow' | 'deny';
  /** Whoever started the run can put a question to a person. */
  canAsk: boolean;
  /** Set when a guest started the run. */
  reach?: Reach;
  /** Set when a rule started the run. Only its own "Always allow" counts, and nobody is asked without `canAsk`. */
  rule?: { id: number; name: string };
  /** All that has happened so far. */
  events: () => RunEvent[];
  emit: (event: EventBody & Place) => void;
}

export function reaches({ reach }: Pick<Run, 'reach'>, tool: string): boolean {
  return !reach || reach.tools.includes(tool);
}

/** The same run, with every event marked as belonging to this place. */
export function within(run: Run, place: Place): Run {
  return { ...run, emit: (event) => run.emit({ ...event, ...place }) };
}
