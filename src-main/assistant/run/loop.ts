import { isDeepStrictEqual } from 'node:util';
import type { History, JsonSchema, Message, Model, ToolCall } from '#main/models/index.ts';
import type { Gate, Scope } from '#main/tools/gate.ts';
import type { Run } from '#main/tools/run.ts';
import { HearthError } from '#shared/errors.ts';
import { promptFor } from '../context/prompt.ts';
import { callModel, type Reply } from './model-call.ts';
import type { MadeCall, Policy } from '../policy/policy.ts';
import { broaderSearch, usableReply } from './recovery.ts';
import type { Agent } from '../agents/registry.ts';

export interface Task {
  scope: Scope & { agent: Agent };
  policy: Policy;
  history: History;
  /** The request, and what has been done for it so far. */
  turn: () => Message[];
  /** Its words are for a later step, and are not shown. */
  quiet: boolean;
}

export interface Finished {
  /** The agent's last words, if it ended in words. */
  text: string;
  calls: MadeCall[];
}

export interface LoopParts {
  model: Model;
  gate: Gate;
  now: () => number;
}

const MAX_IDENTICAL_CALLS = 3;

/**
 * The one agent loop: ask the model, pass its calls through the gate, and go round until it answers in
 * words or the policy says that the cards answer for it. It throws when stopped, and when the agent cannot finish.
 */
export async function runAgent(task: Task, run: Run, { model, gate, now }: LoopParts): Promise<Finished> {
  const { scope, policy, history, quiet } = task;
  const { agent } = scope;
  const calls: MadeCall[] = [];

  async function pass(call: ToolCall): Promise<MadeCall> {
    run.signal.throwIfAborted();
    const same = calls.filter(({ name, args }) => isDeepStrictEqual({ name, args }, call));
    if (same.length + 1 >= MAX_IDENTICAL_CALLS) {
      throw new HearthError('core.run.repeating', { agent: agent.name, tool: call.name });
    }
    const tool = scope.tools.find(({ name }) => name === call.name);
    const outcome = await gate(call, scope, run);
    const broader = tool?.effect === 'read' && broaderSearch(call.args, outcome.data);
    return { ...call, tool, outcome: broader ? await gate({ ...call, args: broader }, scope, run) : outcome };
  }

  for (let round = 0; round < agent.maxSteps; round++) {
    run.signal.throwIfAborted();
    const asked = { system: promptFor(agent, model), tools: policy.offers, history, turn: task.turn() };
    if (calls.some(({ outcome }) => outcome.status === 'refused')) {
      // The model hears of a refusal and may say so. Whatever else it tries is not made.
      return { text: (await callModel(model, { ...asked, only: [] }, run, { now, quiet })).text, calls };
    }
    const wrote = calls.some(({ tool, outcome }) => outcome.status === 'ok' && tool?.effect !== 'read');
    const answered = calls.at(-1)?.outcome.card !== undefined && calls.at(-1)?.tool?.final === true;
    const reply = await usableReply(model, { ...asked, ...policy.narrow(calls) }, run, {
      now,
      quiet,
      wrote,
      answered,
    });
    if (reply.calls.length === 0) return { text: reply.text, calls };

    const again = (format: JsonSchema): Promise<Reply> =>
      callModel(model, { ...asked, format }, run, { now, quiet: true });
    const before = calls.length;
    for (const call of await policy.mend(reply, asked, again)) calls.push(await pass(call));
    run.signal.throwIfAborted();
    if (policy.isOver(calls.slice(before), calls)) return { text: '', calls };
  }
  throw new HearthError('core.run.stepLimit', { agent: agent.name, count: agent.maxSteps });
}
