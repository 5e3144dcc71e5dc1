import type { Config } from '#main/config/index.ts';
import type { Services } from '#main/tools/services.ts';
import type { CommandInput } from '#shared/commands/index.ts';
import type { SettingsChange } from '#shared/commands/settings.ts';
import { HearthError } from '#shared/errors.ts';
import { type FoundCalendar, serverAddress } from '#shared/sync.ts';
import { removeEvents } from '../events.ts';
import { calendarForNewEvents, collectionUrl, type Connection, connections, noteState } from './calendars.ts';
import { bringBack } from './deletions.ts';
import { objectOf } from './objects.ts';
import { familyIn, outboxOf, ownFamily, unqueue } from './outbox.ts';
import { inSlices } from './pace.ts';
import { passwordOf, secretName } from './passwords.ts';
import { setApart } from './rows.ts';
import { sameEvents } from './versions.ts';

function readAddress(typed: string): URL {
  const url = serverAddress(typed);
  if (!url) throw new HearthError('sync.errors.address');
  return url;
}

export function connectionAt(config: Config, url: string): Connection {
  const found = connections(config).find((each) => each.url === url);
  if (!found) throw new HearthError('sync.errors.notConnected');
  return found;
}

export async function find(
  services: Services,
  given: CommandInput<'sync.find'>,
  signal: AbortSignal,
): Promise<FoundCalendar[]> {
  const login = { ...given, url: readAddress(given.url).href, user: given.user.trim() };
  const password = given.password ?? (await passwordOf(services, login));
  const { findCalendars } = await import('./discover.ts');
  return findCalendars(services.net, { ...login, password, allowRemote: true }, signal);
}

/** Marks one calendar for new events, or none. */
function newEventsTo(all: Pick<Connection, 'name' | 'url'>[], chosen: string | null): SettingsChange[] {
  return all.map(({ name, url }) => ({ path: ['calendars', name, 'newEvents'], value: url === chosen }));
}

/** Connecting a calendar again gives it the new password, and keeps all else. */
export async function connect(
  { store, config, keychain, events }: Services,
  given: CommandInput<'sync.connect'>,
): Promise<void> {
  const { password, passwordEnv = null } = given;
  const user = given.user.trim();
  const all: Pick<Connection, 'name' | 'url'>[] = connections(config);
  const changes: SettingsChange[] = [];
  const chosen = given.calendars.map((calendar) => ({
    ...calendar,
    url: collectionUrl(readAddress(calendar.url)),
  }));
  for (const { url, name: wanted } of chosen) {
    if (password !== undefined) await keychain.set(secretName({ url, user }), password);
    let name = all.find((known) => known.url === url)?.name;
    if (name === undefined) {
      const base = wanted.trim() || new URL(url).host;
      name = base;
      for (let count = 2; all.some((known) => known.name === name); count++) name = `${base} ${count}`;
      all.push({ name, url });
    }
    for (const [key, value] of Object.entries({ url, user, passwordEnv, allowRemote: true, disabled: null }))
      changes.push({ path: ['calendars', name, key], value });
  }
  config.set([...changes, ...newEventsTo(all, given.newEvents)]);
  for (const { url, memberId } of chosen)
    noteState(store, url, { memberId, paused: 0, hasTokens: null, problem: null });
  events.changed('calendar');
}

export function adjust(
  { store, config, events }: Services,
  { url, memberId, newEvents, menu, off }: CommandInput<'sync.adjust'>,
): void {
  const { name } = connectionAt(config, url);
  const flag = (key: string, value?: boolean): SettingsChange[] =>
    value === undefined ? [] : [{ path: ['calendars', name, key], value: value || null }];
  const marks = newEvents ? newEventsTo(connections(config), url) : newEventsTo([{ name, url }], null);
  const changes = [
    ...flag('menu', menu),
    ...flag('disabled', off),
    ...(newEvents === undefined ? [] : marks),
  ];
  if (changes.length > 0) config.set(changes);
  if (off === false) noteState(store, url, { paused: 0 });
  if (memberId !== undefined) noteState(store, url, { memberId });
  events.changed('calendar');
}

/** Takes a calendar out of the settings, which ends its syncing. New events must not pass to the one that is left. */
export function leave({ config, keychain }: Services, url: string): void {
  const calendar = connectionAt(config, url);
  const others = connections(config).filter((other) => other.url !== url);
  config.set([
    { path: ['calendars', calendar.name], value: null },
    ...newEventsTo(others, calendarForNewEvents(config)),
  ]);
  if (!others.some((other) => secretName(other) === secretName(calendar)))
    keychain.forget(secretName(calendar));
}

/** Removes the events that the server has as they are. The others stay, on this computer only. */
export async function forget({ store }: Services, url: string, signal: AbortSignal): Promise<void> {
  store.run('DELETE FROM sync_calendars WHERE url = ?', url);
  const objects = store.all<{ uid: string }>('SELECT uid FROM sync_objects WHERE calendar = ?', url);
  await inSlices({ store, signal }, objects, ({ uid }) => {
    const [object, mine] = [objectOf(store, url, uid), familyIn(store, { calendar: url, uid })];
    if (object?.state === 'there' && sameEvents(mine, object.agreed)) removeEvents(store, mine);
    store.run('DELETE FROM sync_objects WHERE uid = ? AND calendar = ?', uid, url);
  });
  store.transaction(() => {
    store.run('UPDATE calendar_events SET calendar = NULL WHERE calendar = ?', url);
    for (const table of ['sync_outbox', 'sync_unread', 'sync_conflicts'])
      store.run(`DELETE FROM ${table} WHERE calendar = ?`, url);
  });
}

export function withdraw(services: Services, { url, uid }: CommandInput<'sync.withdraw'>): void {
  const { store } = services;
  const waiting = outboxOf(store, url).find((each) => each.uid === uid);
  if (!waiting) return;
  store.transaction(() => {
    const object = objectOf(store, url, uid);
    const [mine] = ownFamily(store, uid);
    if (mine) setApart(services, uid, mine.calendar === url ? null : mine.calendar);
    unqueue(store, waiting);
    if (object?.state === 'there' && !object.menu) bringBack(services, object);
  });
}
