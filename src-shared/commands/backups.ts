import { z } from 'zod';
import { command } from './define.ts';

/** The topic of the news that a restore waits for the next start. Other changes are announced under `backups`. */
export const RESTORE_WAITS = 'restore';

/** `version` was made before an upgrade, `replaced` is what a restore took the place of, and `other` is the user's own. */
export type BackupReason = 'daily' | 'manual' | 'version' | 'replaced' | 'other';

export interface Backup {
  path: string;
  at: number;
  reason: BackupReason;
  bytes: number;
}

/** The second place that backups go to. */
export interface BackupFolder {
  path: string;
  /** When a copy last reached it. */
  copiedAt: number | null;
  /** Why none can reach it now. */
  problem: string | null;
}

export const POWER_KINDS = [
  'server',
  'serverTrust',
  'serverRemote',
  'serverEffects',
  'calendar',
  'calendarRemote',
  'calendarPassword',
  'folder',
  'cloud',
  'cloudGrant',
  'cloudEmbeddings',
  'endpoint',
  'endpointKey',
  'skill',
  'api',
  'phones',
  'phonesList',
  'mcpClient',
  'backupFolder',
] as const;

/** Something that restored settings would let a program, a model or another machine do. */
export interface Power {
  id: string;
  kind: (typeof POWER_KINDS)[number];
  /** The server, endpoint or agent that it belongs to, if any. */
  owner: string;
  /** The command, address, folder or name that it is about. */
  detail: string;
}

export const COUNTED = ['recipes', 'events', 'chores', 'members', 'conversations'] as const;

/** What a restore would bring. It has been unpacked and checked, and nothing has been changed. */
export interface Restorable {
  id: string;
  madeAt: number;
  /** Settings, agents, skills, photos and attachments come with the database. */
  everything: boolean;
  counts: Record<(typeof COUNTED)[number], number>;
  /** What will be off until the user turns it on. */
  held: Power[];
  /** The hosts of its calendar subscriptions, which go on being fetched. */
  subscriptions: string[];
  /** It named documents to be indexed, and those paths were dropped. */
  documentsDropped: boolean;
}

const path = z.string().min(1);

export const backupCommands = {
  /** `problem` is why the last daily backup failed. */
  'backups.list': command({}).returns<{
    backups: Backup[];
    problem: string | null;
    held: Power[];
    folder: BackupFolder | null;
  }>(),
  /** It also goes to the backup folder. A failure there is that folder's `problem`. */
  'backups.create': command({}).returns<Backup>(),
  /** Chooses the backup folder, once a first copy has reached it. Null stops the copying. */
  'backups.setFolder': command({ path: path.nullable() }).returns(),
  /** Reads the whole database, and fails if any of it is damaged. */
  'backups.verify': command({}).returns(),
  'backups.remove': command({ path }).returns(),
  /** `path` is a folder to make the archive in, or the name of a file that does not exist yet. */
  'backups.export': command({ path }).returns<{ path: string; bytes: number }>(),
  /** Unpacks and checks an archive or a backup, for `restore` or `discard`. */
  'backups.check': command({ path }).returns<Restorable>(),
  'backups.discard': command({}).returns(),
  /** What was checked takes the place of the data at the next start. */
  'backups.restore': command({ id: z.string() }).returns(),
  /** Turns on what a restore held back, or stops offering it. */
  'backups.settle': command({ ids: z.array(z.string()), on: z.boolean() }).returns(),
};
