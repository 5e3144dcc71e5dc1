import { z } from 'zod';
import type { ModelChoice } from '../conversation-settings.ts';
import { endpoint } from '../settings.ts';
import { command } from './define.ts';
import type { ModelInfo } from './settings.ts';

export interface EndpointHealth {
  /** Null for a server that answers but has no list. Its models can still be used by name. */
  models: ModelInfo[] | null;
  /** The models in its memory now, or null if it does not say. */
  loaded: string[] | null;
}

/** All that a window ever learns of a key. */
export interface KeyState {
  source: 'environment' | 'keychain' | null;
  /** This computer has a keychain to put one in. */
  canKeep: boolean;
}

/** A model that a conversation can have. */
export interface OfferedModel extends ModelChoice {
  cloud: boolean;
}

const name = z.string().min(1);
const draft = { name, endpoint: endpoint.omit({ threads: true }) };
const key = z.string().max(10_000).optional();

export const endpointCommands = {
  /** Fails with the cause and the fix. A cloud service is asked once, and again only with `fresh`. */
  'endpoints.health': command({ name, fresh: z.boolean().default(false) }).returns<EndpointHealth>(),
  /** The same for an endpoint that is still being edited, with the key typed for it. It saves nothing. */
  'endpoints.test': command({ ...draft, key }).returns<EndpointHealth>(),
  /**
   * The key goes to the keychain. If there is none, nothing is saved. While Hearth has no model it takes one of this
   * endpoint's, which is then named in `nowUses`.
   */
  'endpoints.save': command({ ...draft, key }).returns<{ nowUses: string | null }>(),
  /** Also forgets its key, and takes it off failover lists. Refused while it is a profile's own endpoint. */
  'endpoints.remove': command({ name }).returns(),
  'endpoints.key': command(draft).returns<KeyState>(),
  'endpoints.forgetKey': command({ name }).returns(),
  /** Each endpoint's models that can chat, those of the profiles first. One that does not answer has only those. */
  'models.offered': command({}).returns<OfferedModel[]>(),
  /** A profile's model on one of its endpoints. Fails with the reason why that endpoint cannot serve it. */
  'models.inspect': command({ profile: z.string(), endpoint: name }).returns<ModelInfo>(),
};
