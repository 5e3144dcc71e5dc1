import type { HouseholdToday } from '../commands/household.ts';
import type { Settings } from '../settings.ts';

/** A pairing code is this many digits. Spaces and dashes between them are ignored. */
export const CODE_DIGITS = 8;
export const CODE_MINUTES = 10;
/** This many wrong codes, from whoever, end every code that is open. */
export const CODE_TRIES = 5;
export const MAX_DEVICE_NAME = 100;

/** A paired phone. Its secret is not kept. */
export interface Device {
  id: number;
  name: string;
  /** It is revoked when they leave the household. */
  memberId: number;
  member: string;
  /** It has the shopping lists alone, over http. */
  listOnly: boolean;
  pairedAt: number;
  /** To the minute. */
  seenAt: number;
}

/** Where phones find Hearth. */
export interface Addresses {
  /** The app: by the household's `.local` name, unless phones are kept to this computer. */
  url: string;
  /** The same by this computer's address, for a phone that cannot look up the name. */
  urlByAddress: string;
  /** The steps that install the certificate, over http. */
  setupUrl: string;
  /** The shopping lists alone, over http. Null while that is off. */
  listUrl: string | null;
}

/** The household's certificate authority, without its key. */
export interface Authority {
  /** What a phone's settings call it. */
  name: string;
  /** As PEM. */
  certificate: string;
  /** SHA-256, as pairs of capitals and digits with colons between them. */
  fingerprint: string;
}

export interface PhonesStatus {
  /** Null while phones are off. */
  door: (Addresses & Authority) | null;
  /** The app or `serve` is listening for phones. */
  open: boolean;
  /** Why it is not, though phones are on. */
  problem: string | null;
}

/** All that a phone needs in order to pair. With `listOnly`, `url` is the http one. */
export interface Invitation extends Addresses, Authority {
  code: string;
  expiresAt: number;
  member: string;
  listOnly: boolean;
}

/** Who a phone is, and the few settings that its screens follow. */
export interface PhoneSession {
  device: Device;
  today: HouseholdToday;
  household: Settings['household'];
  /** The household's agents that are switched off, whose screens are hidden. */
  switchedOff: string[];
}
