import { randomUUID } from 'node:crypto';
import { skillTools } from '#main/skills/tools.ts';
import type { Run } from '#main/tools/run.ts';
import type { Attachment } from '#shared/attachments.ts';
import type { chatCommands } from '#shared/commands/chat.ts';
import type { Caller, Handlers } from '#shared/commands/define.ts';
import type { ConversationSettings } from '#shared/conversation-settings.ts';
import { HearthError } from '#shared/errors.ts';
import { MAX_MESSAGE_CHARACTERS } from '#shared/limits.ts';
import { eventsOf, type RunEvent, type Turn } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import { answer } from './run/answer.ts';
import { attach, markSent, readGist, remove } from './attachments/files.ts';
import { takerOf } from './attachments/taker.ts';
import { addressed } from './routing/choose.ts';
import { exportConversation } from './conversations/export.ts';
import {
  deleteConversation,
  listConversations,
  searchConversations,
  updateConversation,
} from './conversations/list.ts';
import { recorder } from './conversations/recorder.ts';
import { readSettings, saveSettings } from './conversations/settings.ts';
import { turnRetold } from './conversations/retelling.ts';
import { addTurn, attachedIn, findTurn, getTurn, readTurns } from './conversations/turns.ts';
import { addVersion, showVersion } from './conversations/versions.ts';
import { readPast } from './context/history.ts';
import { makeCalls } from './run/instant.ts';
import type { AssistantServices } from './services.ts';
import { claimTurn, limitedTo } from './agents/reach.ts';
import { tailoredTo } from './agents/tailoring.ts';
import { routeAlone } from './routing/route.ts';
import { termsOf, type ActiveRun } from './run/runs.ts';
import { createWarmer } from './warm.ts';

type NewTurn = Pick<Turn, 'id' | 'conversationId' | 'request' | 'agent'>;
type Options = ReturnType<typeof termsOf> & {
  replaces?: string;
  attachments?: Attachment[];
  settings?: ConversationSettings;
};

function checkMessage(text: string, attachments: Attachment[]): void {
  if (!text.trim() && attachments.length === 0) throw new HearthError('core.run.empty');
  if (text.length > MAX_MESSAGE_CHARACTERS) {
    throw new HearthError('core.run.tooLong', { length: text.length, limit: MAX_MESSAGE_CHARACTERS });
  }
}

export function chatHandlers(services: AssistantServices): Handlers<typeof chatCommands> {
  const { home, store, config, events, runs, gate, approvals, now } = services;
  const warmer = createWarmer(services);

  function runningIn(conversationId: string): ActiveRun | undefined {
    return runs.active().find(({ run }) => run.conversationId === conversationId);
  }

  /** Limits come last, so that no setting gives a guest more. */
  function assistantFor({ reach }: Caller, settings: ConversationSettings): AssistantServices {
    return limitedTo(reach, tailoredTo(settings, services));
  }

  /** The store may lag a running turn by a few words. */
  function upToDate(turn: Turn): Turn {
    const running = runs.active().find(({ run }) => run.id === turn.id);
    return running ? { ...turn, events: running.run.events() } : turn;
  }

  /** Removes the files of turns that have gone. */
  function removeDropped(conversationId: string, before: string[]): void {
    if (before.length === 0) return;
    const kept = new Set(attachedIn(store, conversationId));
    for (const id of before) if (!kept.has(id)) remove(home, 'sent', id);
  }

  async function startTurn(
    fresh: NewTurn,
    { replaces, attachments = [], settings, ...options }: Options,
    work: (turn: Turn, run: Run) => Promise<void>,
  ): Promise<void> {
    const { id, conversationId } = fresh;
    if (replaces) await runs.stopFollowers(replaces);
    const previous = runningIn(conversationId);
    if (previous?.run.signal.aborted) await previous.ended;
    if (runningIn(conversationId)) throw new HearthError('core.run.busy');
    if (findTurn(store, id)) throw new HearthError('core.run.duplicate');
    const row = { ...fresh, startedAt: now() };
    const attachedBefore = replaces ? attachedIn(store, conversationId) : [];
    const topic = fresh.request.trim() || attachments[0]?.name;
    const replaced = store.transaction(() => {
      const first = replaces && addVersion(store, row, replaces, topic);
      if (!first) addTurn(store, row, topic);
      if (settings) saveSettings(store, conversationId, settings);
      if (options.reach) claimTurn(store, row, options.reach);
      return first;
    });
    for (const attachment of attachments) markSent(home, attachment.id);
    const turn = getTurn(store, id);
    events.emit({ type: 'turn', turn, replaces: replaced, caller: options.reach?.caller });
    const save = recorder(store, id);
    const record = (event: RunEvent): void => {
      save(event);
      if (event.type === 'done') removeDropped(conversationId, attachedBefore);
    };
    runs.start({ id, conversationId, ...options, record }, (run) => {
      if (attachments.length > 0) run.emit({ type: 'attachments', attachments });
      return work(turn, run);
    });
  }

  return {
    async 'chat.send'({ runId, conversationId, text, agent: picked, instant, model, ...options }, caller) {
      checkMessage(text, options.attachments);
      const { models } = config.get();
      const problem = config.problem();
      if (problem && Object.keys(models).length === 0)
        throw new HearthError('core.config.unusable', { problem });
      const own = options.settings ?? readSettings(store, conversationId);
      const chosen = { ...own, model: model ?? own.model };
      const limited = assistantFor(caller, chosen);
      const { request, agent: named } = addressed(limited.registry, text, picked);
      const agent = await takerOf(limited, request, options.attachments, named, chosen.model);
      const asked = { agent, standsIn: !named, unaided: !instant };
      const fresh = { id: runId, conversationId, request: text, agent: picked ?? null };
      await startTurn(fresh, { ...options, ...termsOf(caller) }, (turn, run) =>
        answer(limited, { ...turn, request }, run, asked),
      );
    },

    async 'chat.choose'({ runId, reading }, caller) {
      const { conversationId, request, events: past } = getTurn(store, runId);
      const calls = eventsOf(past, 'readings')[0]?.readings[reading]?.calls;
      if (!calls) throw new HearthError('core.run.noSuchCall');
      const { outsideText } = readPast(store, conversationId);
      const fresh = { id: randomUUID(), conversationId, request, agent: null };
      await startTurn(fresh, { replaces: runId, ...termsOf(caller) }, async (_, run) => {
        run.emit({ type: 'route', agents: [...new Set(calls.map(({ agent }) => agent))] });
        await makeCalls(limitedTo(caller.reach, services), calls, outsideText, run);
      });
    },

    async 'chat.askAgain'({ runId, callId }, caller) {
      const { conversationId, request, agent: picked, events: past } = getTurn(store, runId);
      const call = eventsOf(past, 'tool_call').find((each) => each.callId === callId);
      const refused = eventsOf(past, 'tool_result').some((each) => each.callId === callId && each.refused);
      const asker = eventsOf(past, 'agent').findLast(
        ({ seq, step }) => call && seq < call.seq && step === call.step,
      );
      if (!call || !refused || !asker) throw new HearthError('core.run.noSuchCall');
      const agent = assistantFor(caller, readSettings(store, conversationId)).registry.get(asker.agent);
      const fresh = { id: randomUUID(), conversationId, request, agent: picked };
      await startTurn(fresh, termsOf(caller), async (_, run) => {
        run.emit({ type: 'route', agents: [agent.id] });
        run.emit({ ...asker, step: undefined });
        // Asking again must really ask, whatever has been remembered since.
        const doubt = (): string => t('core.doubt.askedAgain');
        const tools = [...agent.tools, ...agent.freeTools, ...skillTools(services, agent)];
        await gate(call, { agent, tools, outsideText: false, doubt }, run);
        run.signal.throwIfAborted();
      });
    },

    'chat.showVersion'({ runId }) {
      const turn = getTurn(store, runId);
      if (runningIn(turn.conversationId)) throw new HearthError('core.run.busy');
      showVersion(store, turn);
      events.changed('versions');
    },

    'chat.attach': ({ source }, { signal }) => attach(home, source, signal),
    'chat.detach': ({ id }) => remove(home, 'unsent', id),
    'chat.picture': ({ id }) => readGist(home, id)?.toString('base64') ?? null,

    'chat.warm': (draft, { signal }) => warmer.warm(draft, signal),
    'chat.route': ({ request }, { signal }) => routeAlone(services, request, signal),

    'chat.stop'({ runId }) {
      for (const { run, stop } of runs.active()) if (!runId || run.id === runId) stop();
    },

    'chat.suspend'() {
      approvals.denyAll();
      for (const { stop } of runs.active()) stop(new HearthError('core.run.slept'));
    },

    'chat.turns'({ conversationId, limit, before }) {
      const page = readTurns(store, conversationId, limit, before);
      return { ...page, turns: page.turns.map(upToDate).map(turnRetold) };
    },

    'chat.trace': ({ runId }) => upToDate(getTurn(store, runId)),
    'conversations.list': () => listConversations(store),
    'conversations.search': ({ query }) => searchConversations(store, query),
    'conversations.settings': ({ id }) => readSettings(store, id),
    'conversations.export': ({ id, format }) => exportConversation(store, id, format),

    'conversations.update'({ id, title, pinned, settings }) {
      updateConversation(store, id, title, pinned);
      if (settings) saveSettings(store, id, settings);
    },

    async 'conversations.delete'({ id }) {
      const running = runningIn(id);
      running?.stop();
      await running?.ended;
      const attached = attachedIn(store, id);
      deleteConversation(store, id);
      removeDropped(id, attached);
    },
  };
}
