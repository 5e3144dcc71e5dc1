import { admit, type Admitted } from '#main/privacy/index.ts';
import type { Run } from '#main/tools/run.ts';
import type { ToolContext } from '#main/tools/tool.ts';
import { HearthError } from '#shared/errors.ts';
import { eventsOf } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import { callModel } from './model-call.ts';
import type { AssistantServices } from '../services.ts';
import type { Agent } from '../agents/registry.ts';

/** An agent's model for a run. One in the cloud asks before it sends anything. */
export async function modelFor(
  services: AssistantServices,
  agent: Pick<Agent, 'id' | 'name' | 'profile'>,
  run: Run,
): Promise<Admitted> {
  const model = await services.models.open(agent.profile, run.signal);
  return admit(services, model, agent, { run, approvals: services.approvals });
}

/** One answer in words, for a tool that needs a model itself. */
export type Complete = (request: { system: string; text: string }, context: ToolContext) => Promise<string>;

/** Lets a tool put one question to its agent's model. The call shows in the run's trace. */
export function completer(services: AssistantServices): Complete {
  return async ({ system, text }, context) => {
    const active = services.runs.active().find(({ run }) => run.id === context.runId);
    if (!active) throw new HearthError('core.gate.stopped');
    const run = { ...active.run, emit: context.emit };
    const call = eventsOf(run.events(), 'tool_call').at(-1);
    const caller = eventsOf(run.events(), 'agent').findLast(({ step }) => step === call?.step);
    const { agent: id = 'utility', name = t('utility.agent.name') } = caller ?? {};
    const model = await modelFor(services, { id, name, profile: context.profile }, run);
    // The arguments of a call that fetches context can hold earlier results. All others are the caller's own words.
    if (call?.context) await model.clear(['results']);
    const request = { system, personal: true, tools: [], turn: [{ role: 'user' as const, text }] };
    const reply = await callModel(model, request, run, { now: services.now, quiet: true });
    if (!reply.text.trim()) throw new HearthError('core.run.noReply', { model: model.name });
    return reply.text;
  };
}
