import type { Models } from '#main/models/index.ts';
import { openActivity } from '#main/tools/activity.ts';
import { createApprovals, type Approver } from '#main/tools/approvals.ts';
import { createGate, type Outcome } from '#main/tools/gate.ts';
import { createPermissions } from '#main/tools/permissions.ts';
import { reaches } from '#main/tools/run.ts';
import type { Services } from '#main/tools/services.ts';
import type { Tool } from '#main/tools/tool.ts';
import type { activityCommands } from '#shared/commands/activity.ts';
import type { agentCommands, agentFileCommands, AgentSummary } from '#shared/commands/agents.ts';
import type { chatCommands } from '#shared/commands/chat.ts';
import type { Handlers } from '#shared/commands/define.ts';
import type { commands } from '#shared/commands/index.ts';
import { eventsOf } from '#shared/run-events.ts';
import { agentFileHandlers } from './agents/agent-editing.ts';
import { removeAbandoned } from './attachments/files.ts';
import { showingAttachments } from './attachments/showing.ts';
import { chatHandlers } from './chat.ts';
import { closeInterruptedTurns } from './conversations/recorder.ts';
import { forRules, type ForRules } from './for-rules.ts';
import { keptApart } from './guests.ts';
import { givingWay } from './run/giving-way.ts';
import { warmWhenIdle } from './idle-warming.ts';
import { completer, type Complete } from './run/model-for.ts';
import { offerOf } from './context/offers.ts';
import type { AssistantServices } from './services.ts';
import { openRegistry, type Agent } from './agents/registry.ts';
import { type LastChange, openLastChange } from './last-change.ts';
import { createRuns, termsOf } from './run/runs.ts';
import { undoRun } from './run/undo.ts';

export interface Assistant {
  handlers: Handlers<
    typeof chatCommands & typeof agentCommands & typeof agentFileCommands & typeof activityCommands
  >;
  /** Holds each guest to its own runs, conversations, questions and changes. */
  keptApart: (handlers: Handlers<typeof commands>) => Handlers<typeof commands>;
  /** Undefined when it is switched off. */
  agent: (id: string) => Agent | undefined;
  /** Every tool, in any agent's scope or none. */
  tools: () => Tool[];
  complete: Complete;
  forRules: ForRules;
  lastChange: LastChange;
  /** For an owner that stays: saves the agents' prompts in the background, until the signal. */
  warmWhenIdle: (open: AbortSignal) => void;
  /** Stops every run, and waits until each is on record. */
  close: () => Promise<void>;
}

export function openAssistant(
  services: Services,
  models: Models,
  tools: () => Tool[],
  toolsReady: AssistantServices['toolsReady'],
  extract: AssistantServices['extract'],
  approver?: Approver,
): Assistant {
  const { home, store, now } = services;
  removeAbandoned(home, now());
  closeInterruptedTurns(store);
  const activity = openActivity(services);
  const approvals = createApprovals(services, approver);
  const permissions = createPermissions(services);
  const gate = createGate({ store, approvals, permissions, activity });
  const registry = openRegistry(services, tools);
  const runs = createRuns(services);
  const own = {
    ...services,
    models: showingAttachments(models, home),
    extract,
    gate,
    activity,
    approvals,
    registry,
    runs,
    tools,
    toolsReady,
  };

  async function summarise(agent: Agent): Promise<AgentSummary> {
    const { id, name, description, enabled, builtIn, profile, examples } = agent;
    const available = enabled && (await models.resolves(profile));
    return {
      id,
      name,
      description,
      tools: agent.tools.map((tool) => tool.name),
      available,
      enabled,
      builtIn,
      profile,
      examples,
    };
  }

  return {
    handlers: {
      ...chatHandlers(own),
      ...agentFileHandlers(own),

      async 'agents.list'({ wait }, { signal }) {
        const patterns = wait ? registry.read().agents.flatMap((agent) => agent.patterns) : [];
        const down = await toolsReady(patterns, signal);
        const { agents, problems } = registry.read();
        return { agents: await Promise.all(agents.map(summarise)), problems: [...problems, ...down] };
      },

      'activity.list': ({ limit, before }) => activity.list(limit, before),
      'approvals.answer': ({ id, answer }) => approvals.answer(id, answer),
      'permissions.list': () => permissions.list(),
      'permissions.revoke': ({ id }) => permissions.revoke(id),
      'tools.list': () => tools().map((tool) => ({ ...offerOf(tool), effect: tool.effect })),

      'activity.undo': async ({ runId }, { reach }) => ({ left: await undoRun(own, runId, reach) }),

      async 'tools.run'({ runId, name, args }, caller) {
        let outcome: Outcome | undefined;
        const spec = { id: runId, conversationId: null, ...termsOf(caller) };
        const { run, ended } = runs.start(spec, async (started) => {
          const missing = (): boolean => !tools().some((tool) => tool.name === name);
          const [down] = missing() && reaches(started, name) ? await toolsReady([name], started.signal) : [];
          if (down && missing()) throw new Error(down);
          outcome = await gate({ name, args }, { agent: null, tools: tools(), outsideText: false }, started);
        });
        await ended;
        const { status, text = eventsOf(run.events(), 'done')[0]?.error ?? '', data = null } = outcome ?? {};
        return {
          ok: status === 'ok',
          stopped: status !== 'ok' && run.signal.aborted,
          text,
          data: outcome?.raw ?? data,
        };
      },
    },

    keptApart: (handlers) => keptApart(store, runs, handlers),

    agent: (id) => registry.read().agents.find((agent) => agent.id === id && agent.enabled),

    tools,

    lastChange: openLastChange(own),

    complete(request, context) {
      const byRule = runs.active().some(({ run }) => run.id === context.runId && run.rule);
      return completer(byRule ? givingWay(own) : own)(request, context);
    },

    forRules: forRules(own),

    warmWhenIdle: (open) => warmWhenIdle(own, open),

    async close() {
      registry.close();
      const active = runs.active();
      for (const { stop } of active) stop();
      await Promise.all(active.map(({ ended }) => ended));
    },
  };
}
