import type { Endpoint } from './settings.ts';

export interface Preset {
  provider: Endpoint['provider'];
  url?: string;
  /** Where this service's key is usually kept. Only services that demand a key have one. */
  keyVariable?: string;
}

/** The kinds of endpoint that Settings offers, with their usual addresses. */
export const PRESETS = {
  ollama: { provider: 'ollama', url: 'http://127.0.0.1:11434' },
  builtin: { provider: 'builtin' },
  llamacpp: { provider: 'openai', url: 'http://127.0.0.1:8080/v1' },
  lmstudio: { provider: 'openai', url: 'http://127.0.0.1:1234/v1' },
  vllm: { provider: 'openai', url: 'http://127.0.0.1:8000/v1' },
  compatible: { provider: 'openai' },
  anthropic: { provider: 'anthropic', url: 'https://api.anthropic.com', keyVariable: 'ANTHROPIC_API_KEY' },
  openai: { provider: 'openai', url: 'https://api.openai.com/v1', keyVariable: 'OPENAI_API_KEY' },
  deepseek: { provider: 'openai', url: 'https://api.deepseek.com/v1', keyVariable: 'DEEPSEEK_API_KEY' },
} as const satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;
type Place = Pick<Endpoint, 'provider' | 'url'>;

/** Where an endpoint's requests go. The environment has no say in it. The built-in engine has no address. */
export function urlOf({ provider, url }: Place): string {
  if (provider === 'builtin') return '';
  const given = url ?? PRESETS[provider].url;
  // Other programs want these servers' addresses with the start of a route, which their clients add by themselves.
  return provider === 'openai' ? given : given.replace(/\/v1\/*$/, '');
}

/** The preset that an endpoint's provider and address point to. */
export function presetOf(endpoint: Place): PresetName {
  if (endpoint.provider !== 'openai') return endpoint.provider;
  const { hostname } = new URL(urlOf(endpoint));
  const services = ['openai', 'deepseek'] as const;
  return services.find((name) => new URL(PRESETS[name].url).hostname === hostname) ?? 'compatible';
}
