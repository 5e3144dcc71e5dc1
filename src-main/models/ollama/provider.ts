import type { ChatRequest, Message as OllamaMessage, Ollama, ShowResponse } from 'ollama/browser';
import type { ModelInfo } from '#shared/commands/settings.ts';
import type { Connection } from '../connection.ts';
import { temperatureFor } from '../temperature.ts';
import { objectOf } from '../wire.ts';
import type { CallSettings, Message, Output, Prompt, Provider } from '../types.ts';
import { explainOllama, ollamaClient } from './client.ts';

/** The library's types promise fields that servers leave out, and lack others that they send. */
type Shown = Partial<Pick<ShowResponse, 'capabilities'>> & {
  remote_host?: string;
  model_info?: Record<string, unknown>;
};
interface Line {
  message?: Partial<OllamaMessage>;
  done?: boolean;
  done_reason?: string;
  prompt_eval_count?: number;
  eval_count?: number;
}

/** An earlier Ollama does not hold a thinking model to a format while its thinking is off. */
const HOLDS_THINKERS_FROM = '0.31.2';

function toOllama(message: Message): OllamaMessage {
  switch (message.role) {
    case 'user':
      return { role: 'user', content: message.text, images: message.images?.map(({ base64 }) => base64) };
    case 'tool':
      return { role: 'tool', content: message.text, tool_name: message.name };
    case 'assistant': {
      const calls = message.calls.map(({ name, args }) => ({
        function: { name, arguments: objectOf(args) },
      }));
      return { role: 'assistant', content: message.text, ...(calls.length > 0 && { tool_calls: calls }) };
    }
  }
}

function chatBody(prompt: Prompt, settings: CallSettings): ChatRequest & { stream: true } {
  const body = {
    model: settings.model,
    stream: true as const,
    messages: [{ role: 'system', content: prompt.system }, ...prompt.messages.map(toOllama)],
    tools:
      prompt.tools.length > 0
        ? prompt.tools.map((tool) => ({ type: 'function', function: tool }))
        : undefined,
    format: prompt.format,
    think: settings.think,
    keep_alive: '30m',
    // Left to itself, Ollama drops the start of a long prompt without a word.
    truncate: false,
    shift: false,
    options: {
      // Any change of num_ctx reloads the model, so every call carries the same one.
      num_ctx: settings.contextTokens,
      num_predict: settings.maxTokens,
      temperature: temperatureFor(prompt, settings),
      seed: settings.seed,
    },
  };
  return body as ChatRequest & { stream: true };
}

function* outputsOf({ message, ...line }: Line): Generator<Output> {
  if (message?.thinking) yield { type: 'thinking', text: message.thinking };
  if (message?.content) yield { type: 'text', text: message.content };
  for (const { function: call } of message?.tool_calls ?? []) {
    yield { type: 'call', name: call.name, args: call.arguments };
  }
  if (!line.done) return;
  yield {
    type: 'end',
    reason: line.done_reason === 'length' ? 'length' : 'stop',
    usage: {
      promptTokens: line.prompt_eval_count ?? null,
      cachedTokens: null,
      outputTokens: line.eval_count ?? null,
    },
  };
}

/** Ollama passes these names on to its cloud even when they were never pulled. */
export function isCloudName(model: string): boolean {
  return /[:-]cloud$/i.test(model);
}

async function holdsThinkersToFormat(client: Ollama): Promise<boolean> {
  const { version } = await client.version().catch(() => ({ version: '0' }));
  return version.localeCompare(HOLDS_THINKERS_FROM, 'en', { numeric: true }) >= 0;
}

async function describe(client: Ollama, name: string, bytes: number | null): Promise<ModelInfo> {
  // Even a question about such a name would go out.
  const cloudName = isCloudName(name);
  const shown = cloudName ? { capabilities: ['completion', 'tools'] } : await client.show({ model: name });
  const { capabilities = ['completion'], model_info: facts = {}, remote_host: remote } = shown as Shown;
  const fact = (suffix: string): number | null => {
    const value = Object.entries(facts).find(([key]) => key.endsWith(suffix))?.[1];
    return typeof value === 'number' ? value : null;
  };
  return {
    name,
    capabilities,
    bytes,
    parameters: fact('.parameter_count'),
    maxContextTokens: fact('.context_length'),
    ignoresFormat: capabilities.includes('thinking') && !(await holdsThinkersToFormat(client)),
    cloud: cloudName || Boolean(remote),
  };
}

export function ollamaProvider({
  url,
  send,
  sentKey,
}: Connection): Required<Omit<Provider, 'warm' | 'mayLackList' | 'steadyTools'>> {
  function failure(error: unknown, signal: AbortSignal, model?: string): unknown {
    return signal.aborted ? signal.reason : explainOllama(error, url, model, sentKey());
  }

  return {
    async list(signal) {
      try {
        const client = await ollamaClient(send, url, signal);
        const { models } = await client.list();
        return await Promise.all(models.map(({ name, size }) => describe(client, name, size)));
      } catch (error) {
        throw failure(error, signal);
      }
    },

    async describe(model, signal) {
      try {
        return await describe(await ollamaClient(send, url, signal), model, null);
      } catch (error) {
        throw failure(error, signal, model);
      }
    },

    async loaded(signal) {
      const running = await (await ollamaClient(send, url, signal)).ps().catch(() => null);
      return running?.models.map(({ name }) => name) ?? null;
    },

    async embed(input, { model, contextTokens }, signal) {
      try {
        const client = await ollamaClient(send, url, signal);
        const options = { num_ctx: contextTokens };
        return (await client.embed({ model, input, truncate: false, keep_alive: '30m', options })).embeddings;
      } catch (error) {
        throw failure(error, signal, model);
      }
    },

    async *chat(prompt, settings, signal) {
      const left = new AbortController();
      try {
        const client = await ollamaClient(send, url, AbortSignal.any([signal, left.signal]));
        for await (const line of await client.chat(chatBody(prompt, settings))) yield* outputsOf(line);
      } catch (error) {
        throw failure(error, signal, settings.model);
      } finally {
        // The library leaves the socket open when its reader walks away.
        left.abort();
      }
    },
  };
}
