import { afterAll, beforeAll, onTestFinished } from 'vitest';
import type { Door } from '#main/core.ts';
import { readCalendar } from '#main/household/calendar/ics/read.ts';
import { startRelay } from '#tests/support/calendar-relay.ts';
import { type CalendarServer, PASSWORD, startCalendarServer, USER } from '#tests/support/calendar-servers.ts';
import { household, vcalendar, vevent } from '../support.ts';

export const LOGIN = { user: USER, passwordEnv: 'HEARTH_TEST_DAV' };

export const event = (title: string, start: string, ...lines: string[]) =>
  vcalendar(
    'PRODID:phone',
    vevent(`UID:${title}`, 'DTSTAMP:20261001T000000Z', `SUMMARY:${title}`, `DTSTART:${start}`, ...lines),
  );

/** A server for the tests of one file or group. */
export function useServer(kind: 'Radicale' | 'Xandikos') {
  const server = {} as CalendarServer;
  beforeAll(async () => void Object.assign(server, await startCalendarServer(kind)));
  afterAll(() => server.close());
  return server;
}

/** A household that is connected, through a relay, to a new calendar. `there` changes that calendar directly. */
export async function connected(server: CalendarServer, settings = {}, door: Door = {}) {
  const direct = await server.newCalendar();
  const relay = await startRelay(direct);
  onTestFinished(relay.close);
  process.env.HEARTH_TEST_DAV = PASSWORD;
  const home = household(door);
  const configure = (name: string, value: object | null) =>
    home.call('settings.set', { changes: [{ path: ['calendars', name], value }] });
  await configure('family', { url: relay.url, ...LOGIN, ...settings });

  async function ask(method: string, url: string, body?: string) {
    const response = await server.ask(method, url, body);
    if (!response.ok) throw new Error(`${method} ${url}: ${response.status} ${await response.text()}`);
    return response.text();
  }

  async function texts(url = direct) {
    const names = await listed(url);
    const pairs = names.map(async (name) => [
      name,
      (await ask('GET', url + name)).replace(/\r?\n[ \t]/g, ''),
    ]);
    return Object.fromEntries(await Promise.all(pairs)) as Record<string, string>;
  }

  async function listed(url: string) {
    const authorization = `Basic ${btoa(`${USER}:${PASSWORD}`)}`;
    const xml = await (
      await fetch(url, { method: 'PROPFIND', headers: { authorization, depth: '1' } })
    ).text();
    return [...xml.matchAll(/href>[^<]*\/family-\d+\/([^/<]+)</g)].map(([, name]) => name);
  }

  const there = {
    url: direct,
    texts,
    put: (name: string, text: string) => ask('PUT', direct + name, text),
    add: (title: string, start: string, ...lines: string[]) =>
      there.put(`${title}.ics`, event(title, start, ...lines)),
    remove: (name: string) => ask('DELETE', direct + name),
    /** Replaces words in the event that has them. */
    async edit(from: string, to: string) {
      const [name, text] = Object.entries(await texts()).find(([, each]) => each.includes(from)) ?? [];
      await there.put(name, text.replace(from, to));
    },
    titles: async (url = direct) =>
      Object.values(await texts(url))
        .flatMap((text) =>
          readCalendar({ bytes: Buffer.from(text), name: '' }).series.map(({ title }) => title),
        )
        .sort(),
  };
  return { ...home, relay, there, configure, sync: async () => (await home.call('sync.run', {}))[0] };
}
