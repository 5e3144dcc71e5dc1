import type { Config } from '#main/config/index.ts';
import type { Store } from '#main/storage/index.ts';
import type { CalendarSettings } from '#shared/settings.ts';
import type { StoredEvent } from '../events.ts';

/** A calendar in the settings. It is known by its address, so its name may change. */
export interface Connection extends CalendarSettings {
  name: string;
}

export interface CalendarState {
  memberId: number | null;
  readOnly: number;
  /** Null until the server has been asked. */
  hasTokens: number | null;
  token: string | null;
  /** A restore switched it off. */
  paused: number;
  syncedAt: number | null;
  problem: string | null;
}

const UNKNOWN: CalendarState = {
  ...{ memberId: null, readOnly: 0, hasTokens: null, token: null },
  ...{ paused: 0, syncedAt: null, problem: null },
};

export function collectionUrl(address: string | URL): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/*$/, '/');
}

export function connections(config: Config): Connection[] {
  return Object.entries(config.get().calendars)
    .map(([name, calendar]) => ({ ...calendar, name, url: collectionUrl(calendar.url) }))
    .filter(({ url }, place, all) => all.findIndex((other) => other.url === url) === place);
}

/** The calendar that is marked for them, or else the only one. Null keeps them on this computer. */
export function calendarForNewEvents(config: Config): string | null {
  const all = connections(config);
  return all.find(({ newEvents }) => newEvents ?? all.length === 1)?.url ?? null;
}

export function stateOf(store: Store, url: string): CalendarState {
  const state = store.get<CalendarState>(
    `SELECT member_id AS memberId, read_only AS readOnly, has_tokens AS hasTokens, token, paused,
      synced_at AS syncedAt, problem FROM sync_calendars WHERE url = ?`,
    url,
  );
  return state ?? UNKNOWN;
}

export function noteState(store: Store, url: string, changes: Partial<CalendarState>): void {
  store.run(
    `REPLACE INTO sync_calendars (url, member_id, read_only, has_tokens, token, paused, synced_at, problem)
    VALUES (@url, @memberId, @readOnly, @hasTokens, @token, @paused, @syncedAt, @problem)`,
    { ...stateOf(store, url), ...changes, url },
  );
}

export function isOff(store: Store, { url, disabled }: Connection): boolean {
  return disabled || stateOf(store, url).paused === 1;
}

/** Its server has it and takes no change. One that was never sent can still be changed, or moved elsewhere. */
export function isLocked(store: Store, { calendar, uid }: Pick<StoredEvent, 'calendar' | 'uid'>): boolean {
  const locked = `SELECT 1 FROM sync_calendars JOIN sync_objects ON calendar = url
    WHERE url = ? AND read_only AND uid = ? AND state != 'absent'`;
  return calendar !== null && store.get(locked, calendar, uid) !== undefined;
}
