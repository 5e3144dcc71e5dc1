import { SKILL_TOOLS } from '#main/skills/tools.ts';
import { matchesPatterns } from '#main/tools/patterns.ts';
import type { Services } from '#main/tools/services.ts';
import type { Tool } from '#main/tools/tool.ts';
import { HOUSEHOLD_AGENTS } from '#shared/access.ts';
import type { accessCommands } from '#shared/commands/access.ts';
import type { Handlers } from '#shared/commands/define.ts';
import type { Reach } from '#shared/reach.ts';
import { t } from '#shared/text.ts';
import { acceptToken, changeToken, createToken, householdId, listTokens, revokeToken } from './tokens.ts';

export { agentsWithin, converse, questionSchema, replyOf, replySchema, type Reply } from './converse.ts';

const HOUSEHOLD_TOOLS = ['shopping_*', 'pantry_*', 'calendar_*', 'chores_*', 'recipes_*', 'menu_*'];

/** A server that is named like a household module gains nothing by it. */
function householdTools(tools: Tool[]): Tool[] {
  return tools.filter(({ name, server }) => !server && matchesPatterns(HOUSEHOLD_TOOLS, name));
}

/** A member approves their own calls, so they get none that would have this computer fetch an address. */
export function toolsForMembers(tools: Tool[]): string[] {
  return householdTools(tools).flatMap(({ name, effect }) => (effect === 'external' ? [] : name));
}

/** Whether it changes something that members see. */
export function changesHousehold({ name, effect }: Tool): boolean {
  return effect !== 'read' && matchesPatterns([...HOUSEHOLD_TOOLS, 'members_*'], name);
}

export function accessHandlers(
  { store, config, now }: Services,
  builtIn: Tool[],
  agent: (id: string) => { tools: Tool[]; context: { tool: string }[]; patterns: string[] } | undefined,
  toolsReady: (patterns: string[], signal: AbortSignal) => Promise<unknown>,
): Handlers<typeof accessCommands> {
  const household = householdTools(builtIn).map(({ name }) => name);

  function toolsOf(id: string): string[] {
    const { tools = [], context = [] } = agent(id) ?? {};
    return [
      ...tools.map(({ name }) => name),
      ...context.map(({ tool }) => tool),
      ...Object.values(SKILL_TOOLS),
    ];
  }

  async function reachOf(
    caller: string,
    name: string,
    granted: string[],
    signal: AbortSignal,
  ): Promise<Reach> {
    // An agent's tools are not known until its MCP servers have listed theirs.
    await toolsReady(
      granted.flatMap((id) => agent(id)?.patterns ?? []),
      signal,
    );
    const tools = [...household, ...granted.flatMap(toolsOf)];
    return { caller, name, agents: [...HOUSEHOLD_AGENTS, ...granted], granted, tools };
  }

  return {
    'access.tokens': () => listTokens(store),
    'access.createToken': (token) => ({
      ...createToken(store, token, now()),
      householdId: householdId(store),
    }),
    'access.changeToken': ({ id, ...rights }) => changeToken(store, id, rights),
    'access.revokeToken': ({ id }) => revokeToken(store, id),
    'access.mcpReach': (_, { signal }) =>
      reachOf('mcp', t('access.mcp.client'), config.get().mcpClients.agents, signal),

    async 'access.identify'({ token }, { signal }) {
      const found = acceptToken(store, token, now());
      if (!found) return null;
      const { id, name, member, canApprove, agents } = found;
      const label = name || t('access.tokens.unnamed', { id });
      const asker = member ? t('access.tokens.ofMember', { name: label, member }) : label;
      const reach = await reachOf(`token ${id}`, asker, agents, signal);
      return { householdId: householdId(store), canApprove, reach };
    },
  };
}
