import { z } from 'zod';
import { ruleShape, type RuleRun, type RuleState } from '../rules.ts';
import type { Turn } from '../run-events.ts';
import { command, type Undoable } from './define.ts';

const id = z.int();

export const automationCommands = {
  'automation.list': command({}).returns<RuleState[]>(),
  /** Without an id it adds one. Gives the id. */
  'automation.save': command({ id: id.optional(), ...ruleShape }).returns<number>(),
  'automation.enable': command({ id, enabled: z.boolean() }).returns(),
  'automation.delete': command({ id }).returns<Undoable>(),
  /** Starts it, paused or not, and returns. If its caller can ask, a call that needs approval asks for it. */
  'automation.run': command({ id }).returns(),
  /** Newest first. */
  'automation.history': command({ id }).returns<RuleRun[]>(),
  'automation.trace': command({ runId: z.guid() }).returns<Pick<Turn, 'events' | 'startedAt'>>(),
};
