import { z } from 'zod';
import { ANSWERS, type Decision, type Effect } from '../run-events.ts';
import { command, type Undoable } from './define.ts';

/** One call that reached the gate. */
export interface Action {
  id: number;
  at: number;
  runId: string;
  conversationId: string | null;
  /** An agent's id, or null for a call made directly. */
  agent: string | null;
  tool: string;
  effect: Effect | null;
  args: unknown;
  /** Null when nobody had to be asked. */
  decision: Decision | null;
  /** `unknown` when Hearth ended while the tool ran. */
  outcome: 'running' | 'ok' | 'failed' | 'refused' | 'unknown';
  /** The result in brief, or the cause of a failure. */
  summary: string;
}

/** An "Always allow", or an "Allow for this conversation". */
export interface Permission {
  id: number;
  agent: string;
  tool: string;
  folder: string | null;
  /** The title of the one conversation that it holds in. */
  conversation: string | null;
  grantedAt: number;
}

/** A tool as a model is told of it, with its effect. */
export interface ToolSummary {
  name: string;
  description: string;
  effect: Effect;
  parameters: z.core.JSONSchema.JSONSchema;
  examples: { request: string; args: unknown }[];
}

export interface ToolOutcome {
  ok: boolean;
  stopped: boolean;
  text: string;
  data: unknown;
}

export const activityCommands = {
  /** Newest first. */
  'activity.list': command({
    before: z.int().optional(),
    limit: z.int().min(1).max(500).default(100),
  }).returns<Action[]>(),
  /** Reverts all that a run wrote, or nothing. `left` describes its actions outside the database. */
  'activity.undo': command({ runId: z.guid() }).openTo('member').returns<{ left: string[] }>(),
  'approvals.answer': command({ id: z.string(), answer: z.enum(ANSWERS) })
    .openTo('member', 'program')
    .returns(),
  'permissions.list': command({}).returns<Permission[]>(),
  'permissions.revoke': command({ id: z.int() }).returns(),
  'tools.list': command({}).openTo('program').returns<ToolSummary[]>(),
  /** Runs one tool through the gate, outside any conversation. */
  'tools.run': command({ runId: z.guid(), name: z.string(), args: z.unknown() })
    .openTo('program')
    .returns<ToolOutcome>(),
};

export const lastChangeCommands = {
  /** Reverts the owner's latest change that still stands. `names` are those of the things that it changed. */
  'activity.undoLast': command({}).returns<{ names: string[]; left: string[]; redoId?: string }>(),
  'activity.redo': command({ redoId: z.guid() }).returns<Undoable>(),
};
