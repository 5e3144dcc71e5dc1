import { changesHousehold, toolsForMembers } from '#main/access/index.ts';
import type { Outcome } from '#main/tools/gate.ts';
import type { Run } from '#main/tools/run.ts';
import type { Reach } from '#shared/reach.ts';
import { limitedTo } from './agents/reach.ts';
import type { Agent } from './agents/registry.ts';
import { only } from './routing/choose.ts';
import { equip } from './context/equip.ts';
import { givingWay } from './run/giving-way.ts';
import type { AssistantServices } from './services.ts';
import { perform } from './run/perform.ts';
import { read, routeAlone } from './routing/route.ts';
import type { ActiveRun, RunSpec } from './run/runs.ts';
import { readSession } from './context/session.ts';

/** What a rule can have the assistant do. Its runs belong to no conversation. */
export interface ForRules {
  start: (spec: Omit<RunSpec, 'conversationId' | 'approve'>, work: (run: Run) => Promise<void>) => ActiveRun;
  isRunning: (runId: string) => boolean;
  /** One tool, through the gate. */
  call: (call: { name: string; args: unknown }, run: Run) => Promise<Outcome>;
  /** One agent. `outsideText` says that the request holds words that the user did not write. */
  ask: (agent: string, request: string, outsideText: boolean, run: Run) => Promise<void>;
  /** Who would answer a request. */
  route: (request: string, signal: AbortSignal) => Promise<string[]>;
}

/**
 * With phones on, the outside words in a rule's request may be a member's. An agent that could write its answer where
 * members see it then gets no more than they do. Any other answers to the owner alone.
 */
function reachFor({ config, tools }: AssistantServices, agent: Agent): Reach | undefined {
  if (!config.get().phones.enabled || ![...agent.tools, ...agent.freeTools].some(changesHousehold))
    return undefined;
  return { caller: 'rule', name: '', agents: [agent.id], granted: [], tools: toolsForMembers(tools()) };
}

export function forRules(services: AssistantServices): ForRules {
  const { store, runs, registry, gate, tools, toolsReady } = services;
  return {
    start: (spec, work) => runs.start({ ...spec, conversationId: null, approve: 'ask' }, work),
    isRunning: (runId) => runs.active().some(({ run }) => run.id === runId),
    route: (request, signal) => routeAlone(services, request, signal),

    async call(call, run) {
      const missing = (): boolean => !tools().some(({ name }) => name === call.name);
      const [down] = missing() ? await toolsReady([call.name], run.signal) : [];
      if (down && missing()) throw new Error(down);
      return gate(call, { agent: null, tools: tools(), outsideText: false }, run);
    },

    async ask(id, request, outsideText, given) {
      const run = { ...given, reach: outsideText ? reachFor(services, registry.get(id)) : undefined };
      const limited = limitedTo(run.reach, services);
      const understood = await read(limited, request, undefined, run.signal);
      const [assignment] = await equip(limited, only(limited.registry.get(id), request, understood), '', run);
      run.emit({ type: 'route', agents: [id] });
      const [history, session] = [{ turns: [], omitted: 0 }, readSession(store, run.id)];
      const context = {
        said: request,
        history,
        earlier: [],
        session,
        outsideText,
        instant: false,
        routed: false,
      };
      await perform(givingWay(limited), assignment, context, run);
    },
  };
}
