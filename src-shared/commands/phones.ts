import { z } from 'zod';
import type { GuestIdentity } from '../callers.ts';
import {
  MAX_DEVICE_NAME,
  type Device,
  type Invitation,
  type PhoneSession,
  type PhonesStatus,
} from '../phones/devices.ts';
import { operationId, type Synced } from '../phones/outbox.ts';
import { MAX_OPERATIONS, type PhotoReading } from '../phones/routes.ts';
import { command } from './define.ts';

/** It came over https. */
const encrypted = z.boolean();

/** Changes are announced under the topic `phones`. The switches are settings, under `phones`. */
export const phoneCommands = {
  'phones.status': command({}).returns<PhonesStatus>(),
  /** The only time that the code can be read. It replaces the member's last one. Fails while phones are off. */
  'phones.invite': command({ memberId: z.int(), listOnly: z.boolean().default(false) }).returns<Invitation>(),
  /** Oldest first. */
  'phones.devices': command({}).returns<Device[]>(),
  'phones.revoke': command({ id: z.int() }).returns(),

  /** The door's certificate, for its public key. Both are PEM. It covers the name and the addresses. */
  'phones.certify': command({ publicKey: z.string() }).returns<{
    certificate: string;
    hostname: string;
    addresses: string[];
  }>(),
  /** The door says how it stands. */
  'phones.listening': command({ port: z.int().nullable(), problem: z.string().nullable() }).returns(),
  /** Null for a secret that is unknown or revoked, or that came the wrong way. */
  'phones.identify': command({ secret: z.string(), encrypted }).returns<GuestIdentity | null>(),

  /** The only time that the secret can be read. */
  'phones.pair': command({
    code: z.string().max(100),
    name: z.string().trim().max(MAX_DEVICE_NAME).default(''),
    encrypted,
  })
    .openTo('stranger')
    .returns<{ secret: string; session: PhoneSession }>(),
  'phones.unpair': command({}).openTo('member', 'list').returns(),
  /** Each operation is checked by itself, so that a bad one does not hold up the rest. */
  'phones.sync': command({ operations: z.array(z.looseObject({ id: operationId })).max(MAX_OPERATIONS) })
    .openTo('member', 'list')
    .returns<Synced>(),
  'phones.readPhoto': command({ base64: z.string() }).openTo('member').returns<PhotoReading>(),
  /** Null for a photo that no recipe has. */
  'phones.recipePhoto': command({ name: z.string(), thumbnail: z.boolean() })
    .openTo('member')
    .returns<{ base64: string; mediaType: string } | null>(),
};
