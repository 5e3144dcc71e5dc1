import type { ModelInfo } from '#shared/commands/settings.ts';
import { HearthError } from '#shared/errors.ts';
import type { Profile } from '#shared/settings.ts';
import { estimateTokens, fit, sizeOf } from './budget.ts';
import { isUnreadCall } from './failures.ts';
import { formFor } from './forms/index.ts';
import { readReply } from './forms/reply.ts';
import type { CallSettings, ChatRequest, Chunk, Prompt, Provider, Warming } from './types.ts';

/** Whatever a model advertises: its whole window rarely fits in a laptop's memory. */
const DEFAULT_CONTEXT_TOKENS = 8192;
/** The share of the room to fill, and less if the server counts more tokens than the estimate did. */
const FILL_ATTEMPTS = [1, 0.6, 0.35];
const UNCOUNTED = { promptTokens: null, cachedTokens: null, outputTokens: null };

export function settle(profile: Profile, info: ModelInfo): CallSettings {
  const usual = Math.min(DEFAULT_CONTEXT_TOKENS, info.maxContextTokens ?? Infinity);
  const thinks = info.capabilities.includes('thinking');
  return {
    ...profile,
    contextTokens: profile.contextTokens ?? info.servedContextTokens ?? usual,
    think: info.assumed ? profile.think : thinks ? (profile.think ?? false) : undefined,
  };
}

/** Puts a request into the model's form and fits it into a share of the room. */
function compose(
  request: ChatRequest,
  settings: CallSettings,
  info: ModelInfo,
  share = 1,
): { prompt: Prompt; cuts: string[] } {
  const { contextTokens, maxTokens = contextTokens / 4 } = settings;
  const form = formFor(request, settings, info);
  const prefix = form.prefix(request);
  // Schemas are mostly short common words and paired punctuation, which the estimate counts double.
  const fixed = estimateTokens(prefix.system) + estimateTokens(JSON.stringify(prefix.tools)) / 2;
  const forReply = Math.min(maxTokens, contextTokens / 2);
  const room = contextTokens - forReply - fixed - sizeOf(prefix.messages);
  const { history = { turns: [], omitted: 0 }, turn } = request;
  const { turns, cuts } = fit(history, turn, Math.floor(room * share), info.name);
  const messages = [...prefix.messages, ...turns.flatMap(form.render)];
  return {
    prompt: { ...prefix, messages, fixed: request.personal ? undefined : prefix.messages.length },
    cuts,
  };
}

/** One model call, with its reply sorted into words and calls. */
export async function* streamChat(
  provider: Provider,
  profile: Profile,
  info: ModelInfo,
  request: ChatRequest,
): AsyncGenerator<Chunk> {
  const settings = settle(profile, info);
  const offered = request.tools.map(({ name }) => name);
  const asked = provider.steadyTools ? { ...request, only: undefined } : request;
  for (const share of FILL_ATTEMPTS) {
    const { prompt, cuts } = compose(asked, settings, info, share);
    if (info.dropsTools && prompt.tools.length > 0)
      throw new HearthError('providers.dropsTools', { model: info.name });
    for (const text of cuts) yield { type: 'cut', text };
    yield { type: 'prompt', prompt };
    try {
      const outputs = provider.chat(prompt, settings, request.signal);
      yield* offered.length > 0 ? readReply(outputs, offered) : outputs;
      return;
    } catch (error) {
      if (offered.length > 0 && isUnreadCall(error)) {
        yield { type: 'malformed', text: error.message };
        yield { type: 'end', reason: 'stop', usage: UNCOUNTED };
        return;
      }
      const overflowed = error instanceof HearthError && error.key === 'models.overflow';
      if (!overflowed || share === FILL_ATTEMPTS.at(-1)) throw error;
    }
  }
}

/** A server is sent the same prompt with an empty request, for one token, and is left holding all that came before. */
export async function warmUp(
  provider: Provider,
  profile: Profile,
  info: ModelInfo,
  request: Omit<ChatRequest, 'turn'>,
  warming: Warming = {},
): Promise<void> {
  const settings = settle(profile, info);
  const { prompt } = compose({ ...request, turn: [{ role: 'user', text: '.' }] }, settings, info);
  if (provider.warm)
    await provider.warm(
      { ...prompt, messages: prompt.messages.slice(0, -1) },
      settings,
      warming,
      request.signal,
    );
  else await Array.fromAsync(provider.chat(prompt, { ...settings, maxTokens: 1 }, request.signal));
}

export async function embedTexts(
  provider: Provider,
  profile: Profile,
  info: ModelInfo,
  texts: string[],
  signal: AbortSignal,
): Promise<number[][]> {
  if (!provider.embed || !info.capabilities.includes('embedding')) {
    throw new HearthError('models.cannot', {
      model: info.name,
      capability: 'embedding',
      profile: 'embedding',
    });
  }
  return texts.length > 0 ? provider.embed(texts, settle(profile, info), signal) : [];
}
