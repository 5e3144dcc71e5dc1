import type { Ollama } from 'ollama/browser';
import { z } from 'zod';
import type { Fetch } from '#main/net/index.ts';
import { PRESETS } from '#shared/endpoints.ts';
import { HearthError, messageOf } from '#shared/errors.ts';
import type { Endpoint } from '#shared/settings.ts';
import { explain } from '../failures.ts';

export const DEFAULT_OLLAMA_URL: string = PRESETS.ollama.url;

export type OllamaEndpoint = Endpoint & { url: string };

const failure = z.object({ error: z.string() });

/** The library would print a line of its own for a failure that is not JSON, such as a proxy's page. */
async function unlessFailed(response: Response): Promise<Response> {
  if (response.ok) return response;
  const { status, statusText } = response;
  const text = await response.text();
  const said = await Promise.try(() => failure.parse(JSON.parse(text)).error).catch(() => text);
  throw Object.assign(new Error(said || `${status} ${statusText}`), { status });
}

/**
 * A client for one request. The library's own abort misses a request that still waits for headers, which
 * is all of loading and reading the prompt, so the signal goes into `fetch`. The browser build is used
 * because the other reads any image string that names a file.
 */
export async function ollamaClient(send: Fetch, host: string, signal: AbortSignal): Promise<Ollama> {
  const { Ollama } = await import('ollama/browser');
  return new Ollama({
    host,
    fetch: (url, init) =>
      send(url instanceof Request ? url.url : url, { ...init, signal }).then(unlessFailed),
  });
}

/** Turns what the library throws into the cause and the fix. */
export function explainOllama(error: unknown, url: string, model = '', key?: string): HearthError {
  const explained = explain(error, { url, model, key }, 'ollama');
  const unfinished = explained.key === 'models.failed' && /did not receive done/i.test(messageOf(error));
  return unfinished ? new HearthError('models.cutOff', { url }) : explained;
}
