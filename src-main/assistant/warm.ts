import { cloudHostOf } from '#main/privacy/index.ts';
import { readAfter } from '#main/understanding/index.ts';
import type { CommandInput } from '#shared/commands/index.ts';
import { addressed, only } from './routing/choose.ts';
import { tailoredTo } from './agents/tailoring.ts';
import { readSettings } from './conversations/settings.ts';
import { readPast } from './context/history.ts';
import { offersFor } from './context/offers.ts';
import { promptFor } from './context/prompt.ts';
import type { AssistantServices } from './services.ts';
import { freeOffers } from './policy/free.ts';
import { read, route } from './routing/route.ts';

export interface Warmer {
  warm: (draft: CommandInput<'chat.warm'>, signal: AbortSignal) => Promise<void>;
}

/**
 * Has a local model read the likely agent's prompt while the user is still typing, which on a CPU takes longer than
 * the answer. The draft itself is never sent to a server: only the built-in engine reads it ahead.
 */
export function createWarmer(assistant: AssistantServices): Warmer {
  const { store, config, events, models, runs } = assistant;
  let latest: { key: string; agent: string; abandon: AbortController } | undefined;

  events.subscribe((news) => {
    if (news.type !== 'run' || news.event.type !== 'route') return;
    // Reading for the right agent is work that the run needs anyway. For any other it is in the way.
    if (news.event.agents.join() !== latest?.agent) latest?.abandon.abort();
    latest = undefined;
  });

  async function warm(
    { conversationId, text, agent: picked, settings, readerOnly }: CommandInput<'chat.warm'>,
    signal: AbortSignal,
  ): Promise<void> {
    const services = tailoredTo(settings ?? readSettings(store, conversationId), assistant);
    const { history, earlier } = readPast(store, conversationId);
    const last = earlier.at(-1);
    const { agent: chosen, request } = addressed(services.registry, text, picked);
    if (readerOnly) {
      await readAfter(request, last, signal);
      return;
    }
    // This also loads the reader, so that it is ready when the request is.
    const understood = await read(services, request, last, signal);
    if (!chosen && config.get().router.instant && understood.every(({ sure }) => sure)) return;
    const [{ agent, unclear }] = chosen
      ? only(chosen, request, understood)
      : await route(services, request, understood, last, signal, 'with a model');
    const draft = models.isBuiltIn(agent.profile) ? request : undefined;
    const key = [agent.id, agent.profile, last?.id, draft].join(' ');
    if (unclear || key === latest?.key || runs.active().length > 0) return;
    // A cloud is not even asked about its model, which would tell it that someone is typing.
    if (cloudHostOf(config.get(), agent.profile)) return;
    latest?.abandon.abort();
    latest = { key, agent: agent.id, abandon: new AbortController() };
    const until = AbortSignal.any([signal, latest.abandon.signal]);
    const model = await models.open(agent.profile, until);
    const tools =
      model.guidance === 'free' ? freeOffers(agent, text, model.contextTokens) : offersFor(agent, text);
    if (model.local)
      await model.warm({ system: promptFor(agent, model), tools, history, signal: until }, { draft });
  }

  // Whatever is wrong with the model, the run that follows will say so.
  return { warm: (draft, signal) => warm(draft, signal).catch(() => undefined) };
}
