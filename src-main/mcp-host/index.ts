import type { Services } from '#main/tools/services.ts';
import type { Tool } from '#main/tools/tool.ts';
import type { Handlers } from '#shared/commands/define.ts';
import type { mcpCommands, ServerStatus } from '#shared/commands/mcp.ts';
import { HearthError } from '#shared/errors.ts';
import { addingHandlers } from './adding.ts';
import { isRemote, targetOf } from './drafts.ts';
import { editServer } from './editing.ts';
import { createForms } from './forms.ts';
import { promptsOf, promptText, resourcesOf, resourceTool } from './library.ts';
import { toolsOf } from './server-tools.ts';
import type { Server } from './server.ts';
import { openServers, type Servers } from './servers.ts';
import { writeSpecialist } from './specialist.ts';

export { prefixOf } from './server-tools.ts';

export interface McpHost extends Pick<Servers, 'ready' | 'close'> {
  handlers: Handlers<typeof mcpCommands>;
  /** Hearth's own tools, then those that servers have listed so far. No tool takes the name of an earlier one. */
  allTools: () => Tool[];
}

/** `attended` says that there is a window, in which a server's form can be filled in. */
export function openMcpHost(
  services: Services,
  door: { resident: boolean; attended: boolean },
  ownTools: () => Tool[],
): McpHost {
  const forms = createForms(services.events);
  const servers = openServers(services, door.resident, door.attended ? forms : undefined);
  const readResource = resourceTool(servers.named);

  function statuses(): ServerStatus[] {
    return servers.all().map(({ server, settings }) => ({
      name: server.name,
      target: targetOf(settings),
      remote: isRemote(settings),
      state: server.state(),
      problem: server.problem(),
      tools: toolsOf(server, settings).map(({ name, description, effect }) => ({
        name,
        description,
        effect,
      })),
      log: server.log(),
    }));
  }

  /** A server that cannot list leaves the others' lists whole. */
  async function gather<Entry>(list: (server: Server) => Promise<Entry[]>): Promise<Entry[]> {
    return (await Promise.all(servers.all().map(({ server }) => list(server).catch(() => [])))).flat();
  }

  return {
    ready: servers.ready,
    close: servers.close,

    allTools() {
      const own = ownTools();
      const all = servers.all();
      if (all.length === 0) return own;
      const byName = new Map<string, Tool>();
      for (const tool of [
        ...own,
        readResource,
        ...all.flatMap(({ server, settings }) => toolsOf(server, settings)),
      ])
        if (!byName.has(tool.name)) byName.set(tool.name, tool);
      return [...byName.values()];
    },

    handlers: {
      ...addingHandlers(services),

      async 'mcp.servers'({ wait }, { signal }) {
        if (wait) await servers.ready(['*'], signal);
        return statuses();
      },

      async 'mcp.edit'({ name, entry }) {
        // A change of settings restarts it anyway, and a change of a secret alone would not.
        if (!(await editServer(services, name, entry))) servers.named(name).restart();
      },

      async 'mcp.makeSpecialist'({ name }) {
        const server = servers.named(name);
        await server.ready();
        if (server.definitions().length === 0)
          throw new HearthError('mcp.specialist.noTools', { server: name });
        return writeSpecialist(services.home, server, ownTools());
      },

      async 'mcp.library'() {
        const [prompts, resources] = await Promise.all([gather(promptsOf), gather(resourcesOf)]);
        return { prompts, resources };
      },

      'mcp.signIn': async ({ name }) => ({
        url: await servers.named(name).account.signIn(),
        keychain: services.keychain.available(),
      }),
      'mcp.restart': ({ name }) => servers.named(name).restart(),
      'mcp.forms': forms.open,
      'mcp.answerForm': ({ id, action, values }) => forms.answer(id, { action, content: values }),
      'mcp.prompt': ({ server, name, values }) => promptText(servers.named(server), name, values),
    },
  };
}
