import type { ModelChoice } from './conversation-settings.ts';
import type { Profile, Settings } from './settings.ts';

export function isSameModel(a: ModelChoice | undefined, b: ModelChoice | undefined): boolean {
  return a?.endpoint === b?.endpoint && a?.model === b?.model;
}

/** A name that stands for one model, wherever a profile's name can. */
export function profileFor({ endpoint, model }: ModelChoice): string {
  return `${endpoint}/${model}`;
}

/** A model that is named by itself is tuned like a profile that has it, and `strong` before any other. */
export function profileNamed({ models, endpoints }: Settings, name: string): Profile | undefined {
  const endpoint = Object.keys(endpoints).find((each) => name.startsWith(`${each}/`));
  if (models[name] || endpoint === undefined) return models[name];
  const choice = { endpoint, model: name.slice(endpoint.length + 1) };
  const tuned = [models.strong, ...Object.values(models)].find((profile) => isSameModel(profile, choice));
  return tuned ?? { ...choice, toolCalls: 'auto' };
}
