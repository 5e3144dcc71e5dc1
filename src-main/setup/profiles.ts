import type { ModelInfo, SettingsChange } from '#shared/commands/settings.ts';
import { EMBEDDER } from '#shared/installing.ts';
import type { Settings } from '#shared/settings.ts';
import { localEndpoints } from './address.ts';

type Place = { provider: 'ollama'; url: string } | { provider: 'builtin' };

/** Holds any passage. A text goes in as one batch, so a larger context only takes memory. */
const EMBEDDING_TOKENS = 512;

function unusedName(stem: string, taken: object, count = 1): string {
  const name = count === 1 ? stem : `${stem}-${count}`;
  return name in taken ? unusedName(stem, taken, count + 1) : name;
}

function endpointFor(settings: Settings, place: Place): string | undefined {
  if (place.provider === 'ollama') return localEndpoints(settings).find(({ url }) => url === place.url)?.name;
  return Object.entries(settings.endpoints).find(([, { provider }]) => provider === 'builtin')?.[0];
}

/**
 * Points the profiles at one model, which then never has to leave memory for another. Whatever else the
 * user has set on a profile stays.
 */
export function changesToUse(settings: Settings, place: Place, model: ModelInfo): SettingsChange[] {
  const existing = endpointFor(settings, place);
  const endpoint =
    existing ?? unusedName(place.provider === 'ollama' ? 'local' : 'inside', settings.endpoints);
  const profiles = ['fast', 'strong', ...(model.capabilities.includes('vision') ? ['vision'] : [])];
  const changes: SettingsChange[] = profiles.flatMap((profile) => [
    { path: ['models', profile, 'endpoint'], value: endpoint },
    { path: ['models', profile, 'model'], value: model.name },
  ]);
  if (!existing) changes.unshift({ path: ['endpoints', endpoint], value: place });
  if (!settings.models.fast) changes.push({ path: ['models', 'fast', 'think'], value: false });
  return changes;
}

/** The embedder runs on the built-in engine, whatever runs the other models. Once it is there, it is offered no more. */
export function changesToEmbed(settings: Settings): SettingsChange[] {
  const existing = endpointFor(settings, { provider: 'builtin' });
  const endpoint = existing ?? unusedName('inside', settings.endpoints);
  return [
    ...(existing ? [] : [{ path: ['endpoints', endpoint], value: { provider: 'builtin' } }]),
    {
      path: ['models', 'embedding'],
      value: { endpoint, model: EMBEDDER.model, contextTokens: EMBEDDING_TOKENS },
    },
    { path: ['offerEmbedder'], value: false },
  ];
}
