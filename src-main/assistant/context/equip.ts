import type { Run } from '#main/tools/run.ts';
import { mentionsIn, RESOURCE_TOOL } from '#shared/mentions.ts';
import type { Assignment, Assignments } from '../routing/choose.ts';
import type { AssistantServices } from '../services.ts';

/**
 * The same assignments, once the servers that their agents need have started. What the user attached becomes part of each
 * agent's context. A server that is not running is named, and the agents go on without it.
 */
export async function equip(
  { registry, config, toolsReady }: AssistantServices,
  [first, ...others]: Assignments,
  said: string,
  run: Run,
): Promise<Assignments> {
  const { mcpServers } = config.get();
  if (Object.keys(mcpServers).length === 0) return [first, ...others];
  const patterns = [first, ...others].flatMap(({ agent }) => agent.patterns);
  for (const text of await toolsReady(patterns, run.signal))
    run.emit({ type: 'notice', kind: 'context', text });
  const attached = mentionsIn(said)
    .filter(({ server }) => Object.hasOwn(mcpServers, server))
    .map((args) => ({ tool: RESOURCE_TOOL, args }));

  function equipped({ agent, ...assignment }: Assignment): Assignment {
    const { tools, freeTools } = registry.get(agent.id);
    return { ...assignment, agent: { ...agent, tools, freeTools, context: [...agent.context, ...attached] } };
  }

  return [equipped(first), ...others.map(equipped)];
}
