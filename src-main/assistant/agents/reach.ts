import type { Store } from '#main/storage/index.ts';
import { reaches } from '#main/tools/run.ts';
import { HearthError } from '#shared/errors.ts';
import type { Reach } from '#shared/reach.ts';
import type { AssistantServices } from '../services.ts';
import type { Agent } from './registry.ts';

/**
 * The assistant as a limited caller finds it. Agents beyond its reach count as switched off, and the others have
 * only the tools within it, whatever their files say. So routing, plans and context calls need no checks of their own.
 */
export function limitedTo(reach: Reach | undefined, services: AssistantServices): AssistantServices {
  if (!reach) return services;
  const { registry } = services;
  const allowed = ({ name }: { name: string }): boolean => reaches({ reach }, name);
  const limit = (agent: Agent): Agent => ({
    ...agent,
    enabled: agent.enabled && reach.agents.includes(agent.id),
    tools: agent.tools.filter(allowed),
    freeTools: agent.freeTools.filter(allowed),
  });

  return {
    ...services,
    tools: () => services.tools().filter(allowed),
    // Why a server is down, and what it printed, is for the user alone.
    toolsReady: (patterns, signal) => services.toolsReady(patterns, signal).then(() => []),
    registry: {
      ...registry,
      read: () => ({ agents: registry.read().agents.map(limit), problems: [] }),
      get(id) {
        if (reach.agents.includes(id)) return limit(registry.get(id));
        const exists = registry.read().agents.some((agent) => agent.id === id);
        throw new HearthError(exists ? 'access.notGranted' : 'access.noSuchAgent', { agent: id });
      },
    },
  };
}

/**
 * Marks a new turn as its caller's, or throws if the conversation holds anyone else's. That includes one that the
 * user has carried on, since the model would read their turns to the caller.
 */
export function claimTurn(
  store: Store,
  turn: { id: string; conversationId: string },
  { caller }: Reach,
): void {
  store.run('UPDATE turns SET caller = ? WHERE id = ?', caller, turn.id);
  const others = 'SELECT 1 FROM turns WHERE conversation_id = ? AND caller IS NOT ?';
  if (store.get(others, turn.conversationId, caller)) throw new HearthError('access.notYourConversation');
}
