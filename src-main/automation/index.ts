import type { Assistant } from '#main/assistant/index.ts';
import type { Services } from '#main/tools/services.ts';
import type { Tool } from '#main/tools/tool.ts';
import type { automationCommands } from '#shared/commands/automation.ts';
import type { Handlers } from '#shared/commands/define.ts';
import { startEngine } from './engine.ts';
import { listRuns, traceOf } from './history.ts';
import { deleteRule, enableRule, getRule, listRules, saveRule } from './rules.ts';
import { dueDay } from './schedule.ts';
import { automationTools } from './tools.ts';

export interface Automation {
  handlers: Handlers<typeof automationCommands>;
  tools: Tool[];
  close: () => Promise<void>;
}

export function openAutomation(services: Services, assistant: Assistant, resident: boolean): Automation {
  const { store } = services;
  const ground = { ...services, assistant };
  const engine = startEngine(ground, resident);

  return {
    handlers: {
      'automation.list': () =>
        listRules(store).map((rule) => ({
          ...rule,
          next: dueDay(ground, rule.id),
          last: listRuns(store, rule.id, 1)[0] ?? null,
        })),
      'automation.save': (draft) => saveRule(ground, draft).id,
      'automation.enable': ({ id, enabled }) => enableRule(store, id, enabled),
      'automation.delete': ({ id }) => store.undo.undoably(() => deleteRule(store, id)),
      'automation.run': ({ id }, { canAsk }) => engine.runNow(getRule(store, id), { cause: null, canAsk }),
      'automation.history': ({ id }) => listRuns(store, id),
      'automation.trace': ({ runId }) => traceOf(store, runId),
    },
    tools: automationTools(ground, engine),
    close: engine.close,
  };
}
