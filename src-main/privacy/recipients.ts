import type { Models } from '#main/models/index.ts';
import { staysLocal } from '#main/net/index.ts';
import type { CloudProfile } from '#shared/commands/privacy.ts';
import { urlOf } from '#shared/endpoints.ts';
import { HearthError } from '#shared/errors.ts';
import { OLLAMA_CLOUD } from '#shared/privacy.ts';
import { profileNamed } from '#shared/profiles.ts';
import type { Settings } from '#shared/settings.ts';

const PROBE_MILLISECONDS = 3000;

/** Undefined for an endpoint on the user's own machines. */
function cloudHost({ endpoints }: Settings, name: string): string | undefined {
  const endpoint = endpoints[name];
  if (!endpoint || endpoint.provider === 'builtin') return undefined;
  const url = urlOf(endpoint);
  return staysLocal({ ...endpoint, url }) ? undefined : new URL(url).host;
}

/** Who gets the requests of a model that is not local. A grant names them, so it lapses when the address changes. */
export function recipientOf(settings: Settings, endpoint: string): string {
  return cloudHost(settings, endpoint) ?? OLLAMA_CLOUD;
}

/** The cloud that even opening this profile's model would contact, if any. */
export function cloudHostOf(settings: Settings, profile: string): string | undefined {
  const endpoint = profileNamed(settings, profile)?.endpoint;
  return endpoint === undefined ? undefined : cloudHost(settings, endpoint);
}

async function isRelayed(models: Models, profile: string): Promise<boolean> {
  try {
    return !(await models.open(profile, AbortSignal.timeout(PROBE_MILLISECONDS))).local;
  } catch (error) {
    return error instanceof HearthError && error.key === 'models.cloudModel';
  }
}

export async function cloudProfiles(settings: Settings, models: Models): Promise<CloudProfile[]> {
  const found = await Promise.all(
    Object.entries(settings.models).map(async ([profile, { model }]) => {
      const host = cloudHostOf(settings, profile);
      if (host) return [{ profile, model, recipient: host }];
      const relayed = !models.isBuiltIn(profile) && (await isRelayed(models, profile));
      return relayed ? [{ profile, model, recipient: OLLAMA_CLOUD }] : [];
    }),
  );
  return found.flat();
}
