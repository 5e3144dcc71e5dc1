import { HearthError, messageOf } from '../errors.ts';
import type { Extraction } from '../extraction.ts';
import type { TextKey, TextValues } from '../text.ts';
import type { Authority } from './devices.ts';

/** The phone's side of docs/api.md. */
export const PHONE_ROUTES = {
  /** POST `{code, name}`. Sets the device's cookie, and gives a `PhoneSession`. */
  pair: '/api/phone/pair',
  /** POST `{operations}`, which may be empty. Gives `Synced`. */
  sync: '/api/phone/sync',
  /** GET server-sent `AppEvent`s, as plain messages. */
  events: '/api/phone/events',
  /** POST a command's input to this and its name. Gives `{value}`. */
  commands: '/api/phone/commands/',
  /** POST a picture's bytes. Gives a `PhotoReading`. */
  photo: '/api/phone/photo',
  /** POST. The device revokes itself. */
  unpair: '/api/phone/unpair',
} as const;

/** These need no pairing, and also answer over http. */
export const SETUP_ROUTES = {
  page: '/setup',
  /** Gives `SetupFacts`. */
  facts: '/setup/facts.json',
  /** For Android. */
  certificate: '/setup/hearth.crt',
  /** For an iPhone. */
  profile: '/setup/hearth.mobileconfig',
} as const;

/** In one request. */
export const MAX_OPERATIONS = 200;
export const MAX_PHONE_BODY_MEGABYTES = 1;
export const MAX_PHONE_PHOTO_MEGABYTES = 20;
/** An idle event stream sends an event named `alive` this often. */
export const ALIVE_SECONDS = 15;

export interface SetupFacts extends Omit<Authority, 'certificate'> {
  url: string;
  urlByAddress: string;
  listUrl: string | null;
}

/** The body of any answer but 200. `error` is in the computer's language; `key` and `values` give it in another. */
export interface Failure {
  error: string;
  key?: TextKey;
  values?: Partial<TextValues>;
}

export function failureOf(error: unknown): Failure {
  return {
    error: messageOf(error),
    ...(error instanceof HearthError && { key: error.key, values: error.values }),
  };
}

/** What a photo came to. Its drafts wait for review on the computer. */
export type PhotoReading = Pick<Extraction, 'outcome' | 'notices' | 'drafts'>;
