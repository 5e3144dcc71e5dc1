import { accessHandlers, toolsForMembers } from '#main/access/index.ts';
import { openAssistant, type Assistant } from '#main/assistant/index.ts';
import { openAutomation } from '#main/automation/index.ts';
import { openBackups } from '#main/backups/index.ts';
import { makeDataFolder, openConfig, openKeychain, type Keychain } from '#main/config/index.ts';
import { createEvents } from '#main/events/index.ts';
import { extractionHandlers } from '#main/extraction/index.ts';
import { fileHandlers } from '#main/files/index.ts';
import { fileTools } from '#main/files/tools.ts';
import {
  calendarHandlers,
  keepCalendar,
  choreHandlers,
  importingHandlers,
  memberHandlers,
  openMenu,
  openSync,
  pantryHandlers,
  recipeHandlers,
  shoppingHandlers,
  todayHandlers,
  welcomeHandlers,
} from '#main/household/index.ts';
import {
  calendarTools,
  choreTools,
  importingTools,
  memberTools,
  menuTools,
  pantryTools,
  recipeTools,
  shoppingTools,
} from '#main/household/tools.ts';
import { openKnowledge } from '#main/knowledge/index.ts';
import { openMcpHost } from '#main/mcp-host/index.ts';
import { memoryHandlers } from '#main/memory/index.ts';
import { memoryTools } from '#main/memory/tools.ts';
import { endpointHandlers } from '#main/models/handlers.ts';
import { createModels } from '#main/models/index.ts';
import { createNet, type FindProxy } from '#main/net/index.ts';
import { phoneHandlers } from '#main/phones/index.ts';
import { guardModels, openLogbook, privacyHandlers } from '#main/privacy/index.ts';
import { openSetup } from '#main/setup/index.ts';
import { skillHandlers, watchSkills } from '#main/skills/index.ts';
import { openStore } from '#main/storage/index.ts';
import type { Approver } from '#main/tools/approvals.ts';
import type { Services } from '#main/tools/services.ts';
import type { Tool } from '#main/tools/tool.ts';
import { utilityTools } from '#main/utility/tools.ts';
import { RECIPE_READER } from '#shared/attachments.ts';
import { owner, type Identity } from '#shared/callers.ts';
import type { Handlers } from '#shared/commands/define.ts';
import { commands } from '#shared/commands/index.ts';
import { dispatcher, executor, lineOf, type Dispatch, type Line } from './commands.ts';

export type { Approver, Line };

/** What a door hands to the core. */
export interface Door {
  /** Without one, a question goes to the caller of the run, if it can ask. */
  approver?: Approver;
  /** Without one, no secret is stored or read. */
  keychain?: Keychain;
  /** Without one, only the environment names a proxy. */
  findProxy?: FindProxy;
  now?: () => number;
  /** The owner stays, as the app does, so work in the background may run. */
  resident?: boolean;
}

/** A way to the core, in this process or another. It is the owner's, and a door takes from it a line for each caller. */
export interface Link extends Line {
  as: (identity: Identity) => Line;
  close: () => Promise<void>;
}

export interface Core extends Link {
  dispatch: Dispatch;
  /** What the caller has started ends when `gone` aborts. */
  as: (identity: Identity, gone?: AbortSignal) => Line;
}

/** Builds the services of one data folder. The caller must hold the folder's lock. */
export function openCore(
  home: string,
  { approver, keychain = openKeychain(home), findProxy, now = Date.now, resident = false }: Door = {},
): Core {
  makeDataFolder(home);
  const events = createEvents();
  const store = openStore(home, events, now, () => ({
    timeZone: config.timeZone(),
    units: config.get().household.units,
  }));
  const config = openConfig(home, events);
  const net = createNet(config, openLogbook({ store, now }), findProxy);
  const services: Services = { home, store, config, keychain, events, net, now };
  const models = guardModels(services, createModels(services));
  const setup = openSetup(services);
  const menu = openMenu(services);
  const sync = openSync(services, resident);
  const mcp = openMcpHost(services, { resident, attended: approver !== undefined }, () => tools);
  const complete: Assistant['complete'] = (request, context) => assistant.complete(request, context);
  const knowledge = openKnowledge(services, models, resident, complete);
  const backups = openBackups(services, resident);

  const tools: Tool[] = [
    ...calendarTools(services),
    ...choreTools(services),
    ...fileTools(services),
    ...importingTools(services),
    ...knowledge.tools,
    ...memberTools(services),
    ...memoryTools(services, models),
    ...recipeTools(services),
    ...menuTools(services),
    ...shoppingTools(services),
    ...pantryTools(services),
    ...utilityTools({ complete }),
  ];
  const extraction = extractionHandlers(services, models, () => assistant.agent(RECIPE_READER));
  const assistant: Assistant = openAssistant(
    services,
    models,
    mcp.allTools,
    mcp.ready,
    extraction['extraction.start'],
    approver,
  );
  const automation = openAutomation(services, assistant, resident);
  tools.push(...automation.tools);

  const all: Handlers<typeof commands> = {
    ...accessHandlers(services, tools, assistant.agent, mcp.ready),
    ...assistant.handlers,
    ...assistant.lastChange.handlers,
    ...automation.handlers,
    ...backups.handlers,
    ...knowledge.handlers,
    ...endpointHandlers(services, models),
    ...memoryHandlers(services),
    ...privacyHandlers(services, models),
    ...setup.handlers,
    ...calendarHandlers(services),
    ...choreHandlers(services),
    ...menu.handlers,
    ...mcp.handlers,
    ...extraction,
    ...fileHandlers(services),
    ...importingHandlers(services),
    ...memberHandlers(services),
    ...pantryHandlers(services),
    ...phoneHandlers(services, toolsForMembers(tools), extraction),
    ...recipeHandlers(services),
    ...shoppingHandlers(services),
    ...skillHandlers(services),
    ...sync.handlers,
    ...todayHandlers(services),
    ...welcomeHandlers(services),
    'deleted.list': () => store.deleted.list(),
    'deleted.restore': ({ id }) => store.deleted.restore(id),
    'deleted.empty': () => store.deleted.empty(),
    'settings.get': () => ({
      settings: config.get(),
      problem: config.problem(),
      unread: config.unread(),
      dataFolder: home,
    }),
    'settings.set': ({ changes }) => config.set(changes),
    'models.list': ({ endpoint }, { signal }) => models.list(endpoint, signal),
  };

  const handlers = assistant.keptApart(assistant.lastChange.following(all));
  const execute = executor(commands, handlers);
  const open = new AbortController();
  if (resident) assistant.warmWhenIdle(open.signal);
  if (resident) watchSkills(services, open.signal);
  if (resident) keepCalendar(services, open.signal);

  function as(identity: Identity, gone?: AbortSignal): Line {
    const caller = { ...identity, signal: gone ? AbortSignal.any([open.signal, gone]) : open.signal };
    return lineOf(identity, (name, input) => execute(name, input, caller), events.subscribe);
  }

  return {
    ...as(owner()),
    as,
    dispatch: dispatcher(commands, handlers),
    async close() {
      open.abort();
      await automation.close();
      await assistant.close();
      await knowledge.close();
      await backups.close();
      await models.close();
      await mcp.close();
      await setup.close();
      await sync.close();
      menu.close();
      config.close();
      store.close();
    },
  };
}
