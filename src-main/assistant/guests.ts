// A guest names runs, conversations and questions by their ids. Here each is held to those that are its own.
import type { Store } from '#main/storage/index.ts';
import { isForGuests } from '#shared/hearing.ts';
import type { Caller, Handlers } from '#shared/commands/define.ts';
import type { commands, CoreCommandName } from '#shared/commands/index.ts';
import { HearthError } from '#shared/errors.ts';
import type { Reach } from '#shared/reach.ts';
import { eventsOf } from '#shared/run-events.ts';
import type { Runs } from './run/runs.ts';

type All = Handlers<typeof commands>;
type GuestCaller = Caller & { reach: Reach };
type Guards = {
  [Name in CoreCommandName]?: (input: Parameters<All[Name]>[0], caller: GuestCaller) => ReturnType<All[Name]>;
};

/** Unsent attachments, and changes by hand that can be undone, are remembered up to this many for each guest. */
const MOST_HELD = 200;
/** For each member at a time. */
const MOST_RUNS = 3;

function isOwnTurn(store: Store, runId: string, { caller }: Reach): boolean {
  return store.get('SELECT 1 FROM turns WHERE id = ? AND caller = ?', runId, caller) !== undefined;
}

/** One that the owner has carried on is no longer the guest's, since the model would read their turns to it. */
function checkConversation(store: Store, id: string, { caller }: Reach): void {
  if (store.get('SELECT 1 FROM turns WHERE conversation_id = ? AND caller IS NOT ?', id, caller))
    throw new HearthError('access.notYourConversation');
}

function checkTurn(store: Store, runId: string, reach: Reach): void {
  const turn = store.get<{ id: string }>('SELECT conversation_id AS id FROM turns WHERE id = ?', runId);
  if (!turn || !isOwnTurn(store, runId, reach)) throw new HearthError('core.run.noSuchTurn');
  checkConversation(store, turn.id, reach);
}

function ownConversations(store: Store, { caller }: Reach): Set<string> {
  const rows = store.all<{ id: string }>(
    'SELECT conversation_id AS id FROM turns GROUP BY conversation_id HAVING min(caller IS ?)',
    caller,
  );
  return new Set(rows.map(({ id }) => id));
}

/** The same handlers, with whatever belongs to somebody else out of a guest's reach. */
export function keptApart(store: Store, runs: Runs, all: All): All {
  const held = new Map<string, string[]>();
  const holds = ({ caller }: Reach, id: string): boolean => held.get(caller)?.includes(id) ?? false;
  const hold = ({ caller }: Reach, id: string): unknown =>
    held.set(caller, [...(held.get(caller) ?? []), id].slice(-MOST_HELD));
  const ownRuns = ({ caller }: Reach): ReturnType<Runs['active']> =>
    runs.active().filter(({ run }) => run.reach?.caller === caller);

  /** A run's writes are logged under its id, so one that took a used id could undo what was written under it. */
  function checkUnused(runId: string): void {
    if (store.undo.has(runId) || runs.active().some(({ run }) => run.id === runId))
      throw new HearthError('core.run.duplicate');
  }

  const guards: Guards = {
    async 'agents.list'(_, caller) {
      const { agents, tools } = caller.reach;
      const within = (await all['agents.list']({ wait: false }, caller)).agents
        .filter(({ id }) => agents.includes(id))
        .map((agent) => ({ ...agent, tools: agent.tools.filter((name) => tools.includes(name)) }));
      return { agents: within, problems: [] };
    },
    'tools.list': async (input, caller) =>
      (await all['tools.list'](input, caller)).filter(({ name }) => caller.reach.tools.includes(name)),
    'tools.run'(input, caller) {
      checkUnused(input.runId);
      return all['tools.run'](input, caller);
    },

    async 'chat.attach'(input, caller) {
      if ('path' in input.source) throw new HearthError('access.notOpen');
      const attachment = await all['chat.attach'](input, caller);
      hold(caller.reach, attachment.id);
      return attachment;
    },
    'chat.detach': (input, caller) =>
      holds(caller.reach, input.id) ? all['chat.detach'](input, caller) : undefined,
    'chat.send'(input, caller) {
      if (input.settings || input.model || !input.attachments.every(({ id }) => holds(caller.reach, id)))
        throw new HearthError('access.notOpen');
      if (caller.reach.phone && ownRuns(caller.reach).length >= MOST_RUNS)
        throw new HearthError('access.phones.tooManyRuns');
      checkUnused(input.runId);
      checkConversation(store, input.conversationId, caller.reach);
      if (input.replaces) checkTurn(store, input.replaces, caller.reach);
      return all['chat.send'](input, caller);
    },
    'chat.choose'(input, caller) {
      checkTurn(store, input.runId, caller.reach);
      return all['chat.choose'](input, caller);
    },
    'chat.showVersion'(input, caller) {
      checkTurn(store, input.runId, caller.reach);
      return all['chat.showVersion'](input, caller);
    },
    'chat.askAgain'(input, caller) {
      checkTurn(store, input.runId, caller.reach);
      return all['chat.askAgain'](input, caller);
    },
    'chat.stop'({ runId }, { reach }) {
      for (const { run, stop } of ownRuns(reach)) if (!runId || run.id === runId) stop();
    },
    async 'chat.turns'(input, caller) {
      checkConversation(store, input.conversationId, caller.reach);
      const page = await all['chat.turns'](input, caller);
      return {
        ...page,
        turns: page.turns.map((turn) => ({ ...turn, events: turn.events.filter(isForGuests) })),
      };
    },
    async 'conversations.list'(input, caller) {
      const own = ownConversations(store, caller.reach);
      return (await all['conversations.list'](input, caller)).filter(({ id }) => own.has(id));
    },
    'conversations.delete'(input, caller) {
      checkConversation(store, input.id, caller.reach);
      return all['conversations.delete'](input, caller);
    },

    'approvals.answer'(input, caller) {
      const asked = ownRuns(caller.reach).flatMap(({ run }) => eventsOf(run.events(), 'approval'));
      const question = asked.find(({ id }) => id === input.id);
      if (!question) throw new HearthError('core.gate.noSuchQuestion');
      if (!caller.canAsk || (question.cloud && caller.role === 'member'))
        throw new HearthError('access.notOpen');
      return all['approvals.answer'](input, caller);
    },
    'activity.undo'(input, caller) {
      if (!holds(caller.reach, input.runId) && !isOwnTurn(store, input.runId, caller.reach))
        throw new HearthError('core.run.noSuchTurn');
      return all['activity.undo'](input, caller);
    },
  };

  const guarded = Object.entries(all).map(([name, handler]) => {
    type Handler = (input: unknown, caller: Caller) => unknown;
    const [forOwner, forGuest] = [handler, guards[name as CoreCommandName] ?? handler] as [Handler, Handler];
    async function asGuest(input: unknown, caller: GuestCaller): Promise<unknown> {
      const result = await forGuest(input, caller);
      if (result instanceof Object && 'undoId' in result) hold(caller.reach, String(result.undoId));
      return result;
    }
    return [
      name,
      (input: unknown, caller: Caller) => (caller.reach ? asGuest(input, caller) : forOwner(input, caller)),
    ];
  });
  return Object.fromEntries(guarded) as All;
}
