import type { EventDraft, Occurrence } from './calendar.ts';

/** A calendar that an account has on its server. */
export interface FoundCalendar {
  url: string;
  name: string;
  readOnly: boolean;
}

/** How a calendar in the settings stands. */
export interface SyncedCalendar extends FoundCalendar {
  user: string;
  /** Its events that name nobody are this member's. */
  memberId: number | null;
  newEvents: boolean;
  menu: boolean;
  off: boolean;
  syncing: boolean;
  syncedAt: number | null;
  /** Why the last sync failed. */
  problem: string | null;
  /** How many changes have not been sent. */
  waiting: number;
  /** The changes that the server would not take. */
  refused: { uid: string; title: string; problem: string }[];
  /** Why each of its damaged events is left out. */
  skipped: string[];
  /** Deletions that wait for a yes: those made on the server, and those made here. */
  deletions: Record<'there' | 'here', { count: number; events: { title: string; date: string }[] }>;
  conflicts: number;
}

export interface Version {
  occurrence: Occurrence;
  draft: EventDraft;
}

/** An event that both sides changed. Where one side deleted it, only the other's version is left. */
export interface Conflict {
  id: number;
  kind: 'both' | 'deletedHere' | 'deletedThere';
  there: Version | null;
  here: Version | null;
}

/** `all` keeps what was kept. The others take one side's word. */
export const KEEPS = ['all', 'here', 'there'] as const;
export type Keep = (typeof KEEPS)[number];

/** The address as it was typed, with https:// before it if it has no scheme. Null if it is no web address. */
export function serverAddress(typed: string): URL | null {
  const address = typed.trim();
  const url = URL.parse(address.includes('://') ? address : `https://${address}`);
  return url && /^https?:$/.test(url.protocol) ? url : null;
}
