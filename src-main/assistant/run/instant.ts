// What the reader is sure of is done with no language model.
import type { ToolCall } from '#main/models/index.ts';
import type { Scope } from '#main/tools/gate.ts';
import type { Run } from '#main/tools/run.ts';
import { agentOf, type Meaning } from '#main/understanding/index.ts';
import type { AgentCall } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import type { Assignment } from '../routing/choose.ts';
import type { Finished } from './loop.ts';
import type { AssistantServices } from '../services.ts';
import type { Agent } from '../agents/registry.ts';

/** A meaning's calls, each by the agent that it belongs to. Those that the user has kept from that agent are left out. */
export function callsOf({ calls, complete }: Meaning, agents: Agent[]): AgentCall[] {
  if (!complete) return [];
  return calls.flatMap(({ tool, args }) => {
    const own = agents.find(
      ({ id, enabled, tools }) => enabled && id === agentOf(tool.name) && tools.includes(tool),
    );
    // As they will be stored, without the arguments that were not said.
    return own ? [{ agent: own.id, name: tool.name, args: JSON.parse(JSON.stringify(args)) as unknown }] : [];
  });
}

/** The calls that answer an assignment, if the reader is sure of them. One whose result needs putting into words is `worded` by a model. */
export function sureCalls(
  { understood, claimed, unclear, uses }: Assignment,
  agents: Agent[],
  { worded = true } = {},
): AgentCall[] | undefined {
  const [part, another] = understood;
  const [meaning] = part?.meanings ?? [];
  if (!part?.sure || !meaning || another || claimed || unclear || uses) return undefined;
  // A model may know another word for a thing that was not found.
  if (worded && (meaning.found === false || meaning.calls.some(({ tool }) => !tool.final))) return undefined;
  const calls = callsOf(meaning, agents);
  return calls.length > 0 ? calls : undefined;
}

/** From chat, what would change much at once is shown first. A rule's call was shown when the rule was made. */
export function sweepingDoubt(run: Run): NonNullable<Scope['doubt']> {
  return (tool, args) => (!run.rule && tool.sweeping?.(args) ? t('core.doubt.sweeping') : null);
}

/** Passes calls that code has settled through the gate, each in its agent's scope. */
export async function makeCalls(
  { registry, gate }: AssistantServices,
  calls: AgentCall[],
  outsideText: boolean,
  run: Run,
): Promise<Finished> {
  const made: Finished['calls'] = [];
  for (const [place, { agent: id, name, args }] of calls.entries()) {
    run.signal.throwIfAborted();
    const agent = registry.get(id);
    if (id !== calls[place - 1]?.agent) run.emit(instantly(agent));
    const call: ToolCall = { name, args };
    const outcome = await gate(
      call,
      { agent, tools: agent.tools, outsideText, doubt: sweepingDoubt(run) },
      run,
    );
    made.push({ ...call, tool: agent.tools.find((tool) => tool.name === name), outcome });
  }
  run.signal.throwIfAborted();
  return { text: '', calls: made };
}

export function instantly({ id, name }: Agent): Parameters<Run['emit']>[0] {
  return { type: 'agent', agent: id, name, model: '', endpoint: '', local: true, instant: true };
}
