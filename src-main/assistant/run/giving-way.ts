import type { ChatRequest, Chunk, Model } from '#main/models/index.ts';
import type { AssistantServices } from '../services.ts';

function someoneIsAsking({ runs }: AssistantServices): boolean {
  return runs.active().some(({ run }) => run.conversationId !== null);
}

/** Settles once nobody waits for an answer, or the signal aborts. */
async function quiet(services: AssistantServices, signal: AbortSignal): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<null>();
  const look = (): void => {
    if (signal.aborted || !someoneIsAsking(services)) resolve(null);
  };
  const unsubscribe = services.events.subscribe(look);
  signal.addEventListener('abort', look);
  look();
  await promise;
  unsubscribe();
  signal.removeEventListener('abort', look);
  signal.throwIfAborted();
}

/** The reply is held until it is whole, so that nothing comes of one that was broken off. */
async function* whenFree(
  services: AssistantServices,
  model: Model,
  request: ChatRequest,
): AsyncGenerator<Chunk> {
  for (;;) {
    await quiet(services, request.signal);
    const wanted = new AbortController();
    const unsubscribe = services.events.subscribe(({ type }) => {
      if (type === 'turn') wanted.abort();
    });
    const chunks: Chunk[] = [];
    try {
      const signal = AbortSignal.any([request.signal, wanted.signal]);
      for await (const chunk of model.stream({ ...request, signal })) chunks.push(chunk);
      if (!wanted.signal.aborted) return yield* chunks;
    } catch (error) {
      if (!wanted.signal.aborted) throw error;
    } finally {
      unsubscribe();
    }
  }
}

/**
 * The assistant for work that can wait. A call to a local model waits while a person is asking, and is broken off
 * when one starts to, to be made again afterwards. Only that call is repeated, never a tool's.
 */
export function givingWay(services: AssistantServices): AssistantServices {
  const open: AssistantServices['models']['open'] = async (profile, signal) => {
    const model = await services.models.open(profile, signal);
    return model.local ? { ...model, stream: (request) => whenFree(services, model, request) } : model;
  };
  return { ...services, models: { ...services.models, open } };
}
