import { z } from 'zod';
import type { Device, Invitation, PhonesStatus } from '../phones/devices.ts';
import { command } from './define.ts';

/** Changes are announced under the topic `phones`. The switches are settings, under `phones`. */
export const phoneCommands = {
  'phones.status': command({}).returns<PhonesStatus>(),
  /** The only time that the code can be read. It replaces the member's last one. Fails while phones are off. */
  'phones.invite': command({ memberId: z.int(), listOnly: z.boolean().default(false) }).returns<Invitation>(),
  /** Oldest first. */
  'phones.devices': command({}).returns<Device[]>(),
  'phones.revoke': command({ id: z.int() }).returns(),
};
