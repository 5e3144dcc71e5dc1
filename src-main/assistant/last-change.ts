import { randomUUID } from 'node:crypto';
import type { lastChangeCommands } from '#shared/commands/activity.ts';
import type { Caller, Handlers, Undoable } from '#shared/commands/define.ts';
import type { commands, CoreCommandName } from '#shared/commands/index.ts';
import { HearthError } from '#shared/errors.ts';
import { findTurn } from './conversations/turns.ts';
import { undoRun } from './run/undo.ts';
import type { AssistantServices } from './services.ts';

/** Changes by hand that record no undo tag of their own. */
const UNTAGGED: CoreCommandName[] = [
  'automation.enable',
  'automation.save',
  'calendar.adjustSubscription',
  'chores.postpone',
  'chores.reopen',
  'chores.save',
  'members.save',
  'memory.save',
  'menu.edit',
  'menu.plan',
  'pantry.add',
  'recipes.cooked',
  'recipes.favour',
  'recipes.save',
  'shopping.add',
  'shopping.createList',
  'shopping.edit',
  'shopping.orderAisles',
  'shopping.renameList',
  'shopping.tick',
];
/** Commands whose input has their tag, by the field that holds it. */
const TAG_FIELDS: Partial<Record<CoreCommandName, string>> = { 'chat.send': 'runId', 'importing.run': 'id' };
const MOST_CHANGES = 100;

type AnyHandler = (input: Record<string, string>, caller: Caller) => unknown;

export interface LastChange {
  handlers: Handlers<typeof lastChangeCommands>;
  /** The same handlers, with each change that the owner makes through them noted as the last. */
  following: (handlers: Handlers<typeof commands>) => Handlers<typeof commands>;
}

/** What Ctrl+Z goes back through: the owner's own changes since the start, and never a rule's or another person's. */
export function openLastChange(services: AssistantServices): LastChange {
  const { store } = services;
  let tags: string[] = [];

  function note(tag: string | undefined): void {
    if (tag) tags = [...tags, tag].slice(-MOST_CHANGES);
  }

  function followed(name: CoreCommandName, handler: AnyHandler): AnyHandler {
    return async (input, caller) => {
      if (caller.role !== 'owner') return handler(input, caller);
      const own = UNTAGGED.includes(name) ? randomUUID() : undefined;
      const work = (): unknown => handler(input, caller);
      const output = await (own ? store.undo.record(own, work) : work());
      note(own ?? input[TAG_FIELDS[name] ?? ''] ?? (output as Partial<Undoable> | undefined)?.undoId);
      return output;
    };
  }

  return {
    following: (handlers) =>
      Object.fromEntries(
        Object.entries(handlers).map(([name, handler]) => [
          name,
          followed(name as CoreCommandName, handler as AnyHandler),
        ]),
      ) as unknown as Handlers<typeof commands>,

    handlers: {
      async 'activity.undoLast'() {
        const tag = tags.findLast(store.undo.has);
        if (!tag) throw new HearthError('core.undo.nothing');
        // One that is refused must not bar the way to those before it.
        tags = tags.filter((other) => other !== tag);
        const { names, topics, deletes } = store.undo.describe(tag);
        // A request or a deletion is easily made again, and a memory must leave no copy that forgetting cannot find.
        const isRedoable = !deletes && !topics.includes('memory') && !findTurn(store, tag);
        const redoId = isRedoable ? randomUUID() : undefined;
        return { names, left: await undoRun(services, tag, undefined, redoId), redoId };
      },
      'activity.redo'({ redoId }) {
        const undoId = randomUUID();
        store.undo.revert(redoId, undoId);
        return { undoId };
      },
    },
  };
}
