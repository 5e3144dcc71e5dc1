import type { ModelInfo } from '#shared/commands/settings.ts';
import { HearthError } from '#shared/errors.ts';
import { profileNamed } from '#shared/profiles.ts';
import type { Profile, Settings } from '#shared/settings.ts';
import { t } from '#shared/text.ts';
import { openEndpoints, type Endpoints, type Ground, type Reached } from './endpoints.ts';
import { createFailover, promptly } from './failover.ts';
import { guidanceFor } from './forms/index.ts';
import { embedTexts, settle, streamChat, warmUp } from './stream.ts';
import type { ChatRequest, Model } from './types.ts';

export type * from './types.ts';
export { tryEngine } from './builtin/child.ts';
export { inspectGguf } from './builtin/gguf.ts';
export { modelPath, modelsFolder, snapshotsFolder } from './builtin/model-path.ts';
export { connectTo } from './connection.ts';
export { withoutSecrets } from './keys.ts';
export { chanceOf, cosine, UNRELATED } from './likeness.ts';
export { DEFAULT_OLLAMA_URL, type OllamaEndpoint } from './ollama/client.ts';
export { ollamaLibrary, type ModelRecipe, type OllamaLibrary } from './ollama/library.ts';
export { ollamaProvider } from './ollama/provider.ts';

export interface Models {
  /** The model behind a profile, or the reason why there is none. It never turns to the cloud unasked. */
  open: (profile: string, signal: AbortSignal) => Promise<Model>;
  /** Whether the settings give this profile a model. Its server may still be down. */
  resolves: (profile: string) => Promise<boolean>;
  /** A profile's model on one of its endpoints, or the reason why that endpoint cannot serve it. */
  inspect: (profile: string, endpoint: string, signal: AbortSignal) => Promise<ModelInfo>;
  reach: Endpoints['reach'];
  list: (endpoint: string, signal: AbortSignal) => Promise<ModelInfo[]>;
  /** Whether this profile's model runs on the built-in engine, which saves prompts and reads drafts ahead. */
  isBuiltIn: (profile: string) => boolean;
  /** Unloads the built-in engine's models. */
  close: () => Promise<void>;
}

interface Wanted {
  name: string;
  profile: Profile;
  /** Its own endpoint is one of the user's machines. */
  local: boolean;
  /** The profile is not set, and `strong` stands in. */
  borrowed: boolean;
}

/** A profile's model on one endpoint. */
interface Served extends Reached {
  profile: Profile;
  info: ModelInfo;
}

/** What a model must be able to do, to serve the profile of this name. */
const NEEDS: Record<string, string> = { vision: 'vision', embedding: 'embedding' };
const PROBE_MILLISECONDS = 3000;

function checkImages({ info }: Served, { history, turn = [] }: Partial<ChatRequest>): void {
  const messages = [...(history?.turns.flat() ?? []), ...turn];
  const hasImages = messages.some((message) => message.role === 'user' && message.images?.length);
  if (hasImages && !info.capabilities.includes('vision')) {
    throw new HearthError('models.blind', { model: info.name });
  }
}

/** Where the server does not say, choosing a model for `vision` or `embedding` is the user's word that it can. */
function withUsersWord(info: ModelInfo, profile: Profile, { models }: Settings): ModelInfo {
  const chosenFor = Object.keys(NEEDS).filter(
    (need) =>
      info.assumed && models[need]?.model === profile.model && models[need].endpoint === profile.endpoint,
  );
  const capabilities = new Set([...info.capabilities, ...chosenFor]);
  if (profile.vision && info.assumed) capabilities.add('vision');
  if (profile.vision === false) capabilities.delete('vision');
  return { ...info, capabilities: [...capabilities] };
}

export function createModels(ground: Ground): Models {
  const { config } = ground;
  const { reach, close } = openEndpoints(ground);
  const failover = createFailover(ground.now ?? Date.now);
  // Keyed by the settings, so that any edit to them has every model described afresh.
  const described = new WeakMap<Settings, Map<string, ModelInfo>>();

  function resolve(name: string): Wanted {
    const own = profileNamed(config.get(), name);
    const { strong } = config.get().models;
    if (own) return { name, profile: own, local: reach(own.endpoint).local, borrowed: false };
    if (strong && name !== 'embedding' && reach(strong.endpoint).local) {
      return { name, profile: strong, local: true, borrowed: true };
    }
    if (!strong && !(name in NEEDS)) throw new HearthError('models.none');
    throw new HearthError('models.noProfile', { profile: name });
  }

  function onEngine(endpoint: string): boolean {
    return config.get().endpoints[endpoint]?.provider === 'builtin';
  }

  async function describe(
    { provider }: Reached,
    { model, failover: others = [] }: Profile,
    endpoint: string,
    signal: AbortSignal,
  ): Promise<ModelInfo> {
    const known = described.get(config.get()) ?? new Map<string, ModelInfo>();
    described.set(config.get(), known);
    const key = `${endpoint} ${model}`;
    // With others to turn to, asking afresh is how a machine that is off is passed over before anything is sent.
    const info = (others.length > 0 ? undefined : known.get(key)) ?? (await provider.describe(model, signal));
    if (!info.assumed) known.set(key, info);
    return info;
  }

  function checkBoundary({ info, checkAllowed }: Served): void {
    checkAllowed();
    if (info.cloud && config.get().localOnly)
      throw new HearthError('models.cloudModel', { model: info.name });
  }

  async function serve(wanted: Wanted, endpoint: string, signal: AbortSignal): Promise<Served> {
    const { name } = wanted;
    const reached = reach(endpoint);
    const otherKind = new HearthError('providers.failover.otherKind', { endpoint, profile: name });
    if (reached.local !== wanted.local) throw otherKind;
    reached.checkAllowed();
    const told = await describe(reached, wanted.profile, endpoint, signal);
    if (told.cloud && wanted.local && endpoint !== wanted.profile.endpoint) throw otherKind;

    const info = withUsersWord(told, wanted.profile, config.get());
    const profile = { ...wanted.profile, endpoint };
    // The engine's grammar binds every model, so the short form is always the better one there.
    if (onEngine(endpoint) && profile.toolCalls === 'auto') profile.toolCalls = 'constrained';
    const capability = NEEDS[name] ?? (onEngine(endpoint) ? 'completion' : undefined);
    if (capability && !info.capabilities.includes(capability)) {
      throw new HearthError('models.cannot', { model: info.name, capability, profile: name });
    }
    const served = { ...reached, profile, info };
    checkBoundary(served);
    if (info.cloud && wanted.borrowed) throw new HearthError('models.noProfile', { profile: name });
    return served;
  }

  async function open(name: string, signal: AbortSignal): Promise<Model> {
    const wanted = resolve(name);
    const { endpoint: own, failover: others = [], model } = wanted.profile;
    const listed = [...new Set([own, ...others])].filter(
      (each) => each in config.get().endpoints && reach(each).local === wanted.local,
    );
    const order = failover.order(listed);
    const first = await failover.first(order, (each) =>
      each === order.at(-1)
        ? serve(wanted, each, signal)
        : promptly(each, signal, (soon) => serve(wanted, each, soon)),
    );
    const { endpoint } = first.profile;
    const local = first.local && !first.info.cloud;
    const opened = new Map([[endpoint, first]]);
    let passedOver = endpoint !== own;
    // The user is told to whom a cloud request goes, so it cannot turn to anyone else.
    const inTurn = (): string[] => (local ? failover.order([...new Set([endpoint, ...listed])]) : [endpoint]);

    async function on(each: string, until: AbortSignal): Promise<Served> {
      const served = opened.get(each) ?? (await serve(wanted, each, until));
      if (local && served.info.cloud) {
        throw new HearthError('providers.failover.otherKind', { endpoint: each, profile: name });
      }
      opened.set(each, served);
      checkBoundary(served);
      return served;
    }

    return {
      name: model,
      endpoint,
      local,
      sees: first.info.capabilities.includes('vision'),
      guidance: guidanceFor(first.profile, first.info, local),
      contextTokens: settle(first.profile, first.info).contextTokens,
      stream(request) {
        checkBoundary(first);
        checkImages(first, request);
        return failover.stream(inTurn(), async function* (each) {
          const served = await on(each, request.signal);
          checkImages(served, request);
          if (passedOver && each !== own)
            yield { type: 'failover', text: t('providers.failover.moved', { endpoint: own, next: each }) };
          passedOver = false;
          yield* streamChat(served.provider, served.profile, served.info, request);
        });
      },
      async warm(request, warming) {
        checkBoundary(first);
        checkImages(first, request);
        // A cloud has nothing to load, and the user has not sent this yet.
        if (local) await warmUp(first.provider, first.profile, first.info, request, warming);
      },
      embed: (texts, until) =>
        failover.first(inTurn(), async (each) => {
          const { provider, profile, info } = await on(each, until);
          return embedTexts(provider, profile, info, texts, until);
        }),
    };
  }

  return {
    open,
    reach,
    close,
    async resolves(name) {
      try {
        if (resolve(name).borrowed && NEEDS[name]) await open(name, AbortSignal.timeout(PROBE_MILLISECONDS));
        return true;
      } catch {
        return false;
      }
    },
    inspect: async (name, endpoint, signal) => (await serve(resolve(name), endpoint, signal)).info,
    list: (endpoint, signal) => reach(endpoint).provider.list(signal),
    isBuiltIn(name) {
      const settings = config.get();
      const profile =
        profileNamed(settings, name) ?? (name === 'embedding' ? undefined : settings.models.strong);
      return profile !== undefined && onEngine(profile.endpoint);
    },
  };
}
