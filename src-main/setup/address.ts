import { DEFAULT_OLLAMA_URL, type OllamaEndpoint } from '#main/models/index.ts';
import { isLoopback } from '#main/net/index.ts';
import { urlOf } from '#shared/endpoints.ts';
import type { Settings } from '#shared/settings.ts';

export function ollamaAt(url: string): OllamaEndpoint {
  return { provider: 'ollama', url, trusted: false };
}

/** Reads OLLAMA_HOST as Ollama does: the scheme, the host and the port are each optional. */
export function parseOllamaHost(value = ''): URL | null {
  const text = value.trim().replace(/^["']|["']$/g, '');
  if (!text) return null;
  const standard = new URL(DEFAULT_OLLAMA_URL);
  const hasScheme = text.includes('://');
  const address = text.replace(/^:(?=\d+$)/, `${standard.hostname}:`).replace(/^::1?$/, '[$&]');
  const url = URL.parse(hasScheme ? address : `http://${address}`);
  if (!url || !/^https?:$/.test(url.protocol)) return null;
  if (!hasScheme && !/:\d+(\/|$)/.test(address)) url.port = standard.port;
  // These say where a server listens, and a server that listens everywhere is on loopback too.
  if (['0.0.0.0', '[::]'].includes(url.hostname)) url.hostname = standard.hostname;
  return url;
}

/** The configured Ollama endpoints on this machine, the one behind `strong` first. */
export function localEndpoints({ endpoints, models }: Settings): { name: string; url: string }[] {
  const isStrong = (name: string): number => Number(name === models.strong?.endpoint);
  return Object.entries(endpoints)
    .filter(([, { provider }]) => provider === 'ollama')
    .map(([name, endpoint]) => ({ name, url: urlOf(endpoint) }))
    .filter(({ url }) => isLoopback(new URL(url)))
    .sort((a, b) => isStrong(b.name) - isStrong(a.name));
}

/** Where this machine's Ollama is, or is to be started. Another machine is never adopted unasked. */
export function ollamaAddress(settings: Settings, host?: string): { url: string; elsewhere: string | null } {
  const named = parseOllamaHost(host);
  const isHere = named !== null && isLoopback(named);
  return {
    url: localEndpoints(settings)[0]?.url ?? (isHere ? named.origin : DEFAULT_OLLAMA_URL),
    elsewhere: named && !isHere ? named.origin : null,
  };
}
