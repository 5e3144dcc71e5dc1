import { setTimeout as delay } from 'node:timers/promises';
import type { Handlers } from '#shared/commands/define.ts';
import type { endpointCommands, EndpointHealth, OfferedModel } from '#shared/commands/endpoints.ts';
import type { ModelInfo, SettingsChange } from '#shared/commands/settings.ts';
import { HearthError } from '#shared/errors.ts';
import { findModel } from '#shared/installing.ts';
import type { Settings } from '#shared/settings.ts';
import { language } from '#shared/text.ts';
import { canChat, changesToBegin, firstChoice } from './choosing.ts';
import type { Ground, Reached } from './endpoints.ts';
import { promptly } from './failover.ts';
import type { Models } from './index.ts';
import { cleanKey, findKey, keyFolder, keyName } from './keys.ts';

/** Longer than a failover waits, since nothing else is held up. */
const PATIENCE_MILLISECONDS = 15_000;
/** Someone is waiting for a menu or a dialog. */
const GLANCE_MILLISECONDS = 4000;

async function healthOf(name: string, reached: Reached, signal: AbortSignal): Promise<EndpointHealth> {
  const { provider, checkAllowed } = reached;
  checkAllowed();
  async function ask(until: AbortSignal): Promise<EndpointHealth> {
    const models = await provider.list(until).catch((error: unknown) => {
      if (provider.mayLackList && error instanceof HearthError && error.key === 'providers.notThere')
        return null;
      throw error;
    });
    return { models, loaded: (await provider.loaded?.(until)) ?? null };
  }
  return promptly(name, signal, ask, PATIENCE_MILLISECONDS);
}

function removal(name: string, { models }: Settings): SettingsChange[] {
  const profiles = Object.entries(models);
  const users = profiles.filter(([, { endpoint }]) => endpoint === name).map(([profile]) => profile);
  if (users.length > 0) {
    const listed = new Intl.ListFormat(language()).format(users);
    throw new HearthError('settings.endpoints.inUse', { name, profiles: listed });
  }
  const unlisted = profiles.flatMap(([profile, { failover = [] }]) => {
    const rest = failover.filter((each) => each !== name);
    const change = { path: ['models', profile, 'failover'], value: rest.length > 0 ? rest : null };
    return failover.includes(name) ? change : [];
  });
  return [...unlisted, { path: ['endpoints', name], value: null }];
}

export function endpointHandlers(
  { config, keychain, events }: Pick<Required<Ground>, 'config' | 'keychain' | 'events'>,
  models: Models,
): Handlers<typeof endpointCommands> {
  // Screens ask every few seconds, and each request to a cloud is one more that left this computer.
  const heard = new Map<string, Promise<EndpointHealth>>();

  function keyChanged(): void {
    heard.clear();
    events.changed('settings');
  }

  async function health(name: string, fresh: boolean, signal: AbortSignal): Promise<EndpointHealth> {
    const reached = models.reach(name);
    if (reached.local) return healthOf(name, reached, signal);
    reached.checkAllowed();
    const subject = JSON.stringify([name, config.get().endpoints[name]]);
    // Later callers share the answer, so the first one's leaving must not end it.
    const answer = (!fresh && heard.get(subject)) || healthOf(name, reached, new AbortController().signal);
    heard.set(subject, answer);
    return answer;
  }

  /** Empty for an endpoint that is slow or fails. Its row in Settings says why. */
  async function glanceAt(name: string, signal: AbortSignal): Promise<ModelInfo[]> {
    const answer = health(name, false, signal).catch(() => null);
    return (await Promise.race([answer, delay(GLANCE_MILLISECONDS, null, { ref: false })]))?.models ?? [];
  }

  async function offeredBy(endpoint: string, signal: AbortSignal): Promise<OfferedModel[]> {
    const { local } = models.reach(endpoint);
    const listed = await glanceAt(endpoint, signal);
    const { embedding, ...profiles } = config.get().models;
    const inUse = Object.values(profiles)
      .filter((profile) => profile.endpoint === endpoint)
      .map(({ model }) => model);
    const named = (names: string[], { name }: ModelInfo): boolean =>
      names.some((each) => findModel(listed, each)?.name === name);
    const others = listed.filter((info) => canChat(info) && !named([...inUse, embedding?.model ?? ''], info));
    return [...new Set([...inUse, ...others.map(({ name }) => name).sort()])]
      .map((model) => ({ endpoint, model, cloud: !local || (findModel(listed, model)?.cloud ?? false) }))
      .filter(({ cloud }) => !cloud || !config.get().localOnly);
  }

  /** Gives the model that Hearth takes from this endpoint, if it had none. */
  async function begin(endpoint: string, signal: AbortSignal): Promise<string | null> {
    const hasModel = (): boolean => ['fast', 'strong'].some((profile) => profile in config.get().models);
    const model = hasModel() ? undefined : firstChoice(await glanceAt(endpoint, signal));
    if (!model || hasModel()) return null;
    config.set(changesToBegin(endpoint, model, models.reach(endpoint).local));
    return model.name;
  }

  return {
    'endpoints.health': ({ name, fresh }, { signal }) => health(name, fresh, signal),

    async 'models.offered'(_, { signal }) {
      const endpoints = Object.keys(config.get().endpoints);
      return (await Promise.all(endpoints.map((name) => offeredBy(name, signal)))).flat();
    },

    'endpoints.test': ({ name, endpoint, key }, { signal }) =>
      healthOf(name, models.reach(name, endpoint, key), signal),

    async 'endpoints.save'({ name, endpoint, key }, { signal }) {
      const secret = key && cleanKey(key);
      if (secret && !keychain.available()) throw new HearthError('providers.key.noKeychain');
      const before = config.get().endpoints[name];
      const { provider, url = null, trusted, apiKeyEnv = null } = endpoint;
      const values = Object.entries({ provider, url, trusted: trusted || null, apiKeyEnv });
      config.set(values.map(([field, value]) => ({ path: ['endpoints', name, field], value })));
      if (!before || keyName(name, before) !== keyName(name, endpoint)) keychain.forget(keyFolder(name));
      if (secret) await keychain.set(keyName(name, endpoint), secret);
      keyChanged();
      return { nowUses: await begin(name, signal) };
    },

    'endpoints.remove'({ name }) {
      config.set(removal(name, config.get()));
      keychain.forget(keyFolder(name));
      keyChanged();
    },

    'endpoints.key': async ({ name, endpoint }) => ({
      source: (await findKey(keychain, name, endpoint))?.source ?? null,
      canKeep: keychain.available(),
    }),

    'endpoints.forgetKey'({ name }) {
      keychain.forget(keyFolder(name));
      keyChanged();
    },

    'models.inspect': ({ profile, endpoint }, { signal }) =>
      promptly(endpoint, signal, (until) => models.inspect(profile, endpoint, until), PATIENCE_MILLISECONDS),
  };
}
