import { prefixOf } from '#main/mcp-host/index.ts';
import type { Tool } from '#main/tools/tool.ts';
import type { ConversationSettings } from '#shared/conversation-settings.ts';
import { HearthError } from '#shared/errors.ts';
import { isSameModel, profileFor } from '#shared/profiles.ts';
import type { AssistantServices } from '../services.ts';
import type { Agent } from './registry.ts';

/** These take whatever no specialist does. The other built-in agents get a server's tools only on a capable model. */
const GENERALISTS = ['chat', 'general'];

/**
 * The assistant as one conversation finds it: every agent has the conversation's model, instructions and servers,
 * whatever its file says. So routing, plans and runs need know nothing of them.
 */
export function tailoredTo(
  { model, instructions, servers = {} }: ConversationSettings,
  services: AssistantServices,
): AssistantServices {
  const { registry, config } = services;
  const { models, endpoints } = config.get();
  if (model && !endpoints[model.endpoint]) throw new HearthError('chat.model.gone', { ...model });
  const prefixes = (on: boolean): string[] =>
    Object.keys(servers)
      .filter((name) => servers[name] === on)
      .map(prefixOf);
  const isOn = ({ server }: Tool): boolean => server !== undefined && servers[server] === true;
  const isOff = ({ server }: Tool): boolean => server !== undefined && servers[server] === false;
  const isIdle = ({ tools }: Agent): boolean => tools.length > 0 && tools.every(isOff);

  function withModel(agent: Agent): Agent {
    // An agent's own profile may tune the same model its own way, and one for images needs a model that sees.
    const keeps = !model || agent.images || isSameModel(models[agent.profile], model);
    return {
      ...agent,
      instructions,
      modelPicked: model !== undefined,
      profile: keeps ? agent.profile : profileFor(model),
    };
  }

  function tailor(agent: Agent): Agent {
    const isGeneralist = GENERALISTS.includes(agent.id);
    const takesMore = isGeneralist || (agent.builtIn && agent.tools.length > 0);
    const added = (takesMore ? services.tools().filter(isOn) : []).filter(
      (tool) => !agent.tools.includes(tool) && (!agent.readOnly || tool.effect === 'read'),
    );
    return {
      ...withModel(agent),
      enabled: agent.enabled && !isIdle(agent),
      tools: [...agent.tools.filter((tool) => !isOff(tool)), ...(isGeneralist ? added : [])],
      freeTools: [...agent.freeTools, ...(isGeneralist ? [] : added)],
      patterns: [
        ...agent.patterns.filter((pattern) => !prefixes(false).some((prefix) => pattern.startsWith(prefix))),
        ...(takesMore ? prefixes(true).map((prefix) => `${prefix}*`) : []),
      ],
    };
  }

  return {
    ...services,
    tools: () => services.tools().filter((tool) => !isOff(tool)),
    registry: {
      ...registry,
      read() {
        const { agents, problems } = registry.read();
        return { agents: agents.map(tailor), problems };
      },
      get(id) {
        const agent = registry.get(id);
        if (isIdle(agent)) throw new HearthError('chat.settings.serverOff', { agent: agent.name });
        return tailor(agent);
      },
      staff: (id) => withModel(registry.staff(id)),
    },
  };
}
