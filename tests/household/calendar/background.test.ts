import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { household, NOW, vcalendar, vevent } from './support.ts';

const HOUR = 3_600_000;
const term = (...titles: string[]) =>
  vcalendar(
    'X-WR-CALNAME:School',
    ...titles.map((title) => vevent(`UID:${title}`, `SUMMARY:${title}`, 'DTSTART:20261020')),
  );

async function publisher(body: string) {
  const page = { body, status: 200, url: '' };
  const server = createServer((_, response) => response.writeHead(page.status).end(page.body)).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  page.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/secret.ics`;
  return page;
}

/** A core that stays open, on a clock that can jump as it does over a sleep. */
function resident(clock: { now: number }, home?: string) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const core = household({ resident: true, now: () => clock.now, ...(home && { home }) });
  const notices: string[] = [];
  core.subscribe((news) => news.type === 'notify' && notices.push(`${news.title}: ${news.body}`));
  function reach(time: string) {
    clock.now = Date.parse(time);
    vi.advanceTimersByTime(60_000);
  }
  return { ...core, notices, reach };
}

test('a subscription that returns a login page keeps its events, marked stale, until it recovers', async () => {
  const [home, page] = [household(), await publisher(term('Fair', 'Trip'))];
  await home.call('calendar.subscribe', { url: page.url });
  const refreshed = async (answer: object) => {
    Object.assign(page, answer);
    await home.call('calendar.refresh', { id: 1 });
    return [(await home.call('calendar.subscriptions', {}))[0]?.problem, await home.lines()];
  };
  const kept = ['10-20 Fair', '10-20 Trip'];
  expect(await refreshed({ body: '<html><form>Sign in</form></html>' })).toEqual([
    expect.stringContaining('is a web page'),
    kept,
  ]);
  expect(await refreshed({ status: 503 })).toEqual([expect.stringContaining('error 503'), kept]);
  expect(await refreshed({ status: 200, body: term('Fair', 'Play') })).toEqual([
    null,
    ['10-20 Fair', '10-20 Play'],
  ]);

  await expect(home.remove('2026-10-20', 'all')).rejects.toThrow('subscription');
  expect(await home.call('calendar.export', {})).not.toContain('Fair');
  const { undoId } = await home.call('calendar.unsubscribe', { id: 1 });
  expect(await home.lines()).toEqual([]);
  await home.call('activity.undo', { runId: undoId });
  expect(await home.occurrences()).toMatchObject([{ subscription: 'School' }, { subscription: 'School' }]);
});

test('an address that gives no calendar is not kept, and webcal is tried as https', async () => {
  const [home, page] = [household(), await publisher(term('Fair'))];
  await expect(home.call('calendar.subscribe', { url: page.url.replace('http', 'webcal') })).rejects.toThrow(
    /could not be reached \(ERR_SSL/,
  );
  await expect(home.call('calendar.subscribe', { url: 'file:///family.ics' })).rejects.toThrow(
    'not a calendar’s address',
  );
  expect(await home.call('calendar.subscriptions', {})).toEqual([]);
});

test('a subscription is refreshed in the background', async () => {
  const [clock, page] = [{ now: NOW }, await publisher(term('Fair'))];
  const home = resident(clock);
  await home.call('calendar.subscribe', { url: page.url });
  page.body = term('Play');
  home.reach(new Date(NOW + 4 * HOUR).toISOString());
  await vi.waitFor(async () => expect(await home.lines()).toEqual(['10-20 Play']), { timeout: 15_000 });
});

test('each reminder is given once, also after a sleep; one missed while closed is kept for Today', async () => {
  const clock = { now: NOW };
  const home = resident(clock);
  await home.add({
    date: '2026-10-14',
    time: '17:00',
    endTime: '18:00',
    rule: 'FREQ=DAILY',
    reminders: [30],
  });
  home.reach('2026-10-14T16:29+02:00');
  expect(home.notices).toEqual([]);
  home.reach('2026-10-14T16:30+02:00');
  home.reach('2026-10-14T16:45+02:00');
  expect(home.notices).toEqual(['Judo: Today, 17:00–18:00']);
  home.reach('2026-10-15T17:20+02:00');
  expect(home.notices).toHaveLength(2);
  await home.close();

  clock.now = Date.parse('2026-10-17T08:00+02:00');
  const again = resident(clock, home.home);
  again.reach('2026-10-17T08:01+02:00');
  expect(again.notices).toEqual([]);
  expect(await again.call('calendar.missedReminders', {})).toMatchObject([
    { start: '2026-10-16T17:00:00+02:00' },
  ]);
  await again.call('calendar.dismissReminders', {});
  expect(await again.call('calendar.missedReminders', {})).toEqual([]);
});

test('a subscription belongs to its member, and gives only the reminders chosen for it', async () => {
  const [clock, page] = [{ now: NOW }, await publisher(term('Fair'))];
  const home = resident(clock);
  const memberId = await home.call('members.save', {
    name: 'Kit',
    colour: 'teal',
    allergies: [],
    diet: null,
  });
  await home.call('calendar.subscribe', { url: page.url });
  await home.call('calendar.adjustSubscription', { id: 1, memberId, reminder: null });
  clock.now = Date.parse('2026-10-19T18:00+02:00');
  vi.advanceTimersByTime(1000);
  expect(home.notices).toEqual([]);
  await home.call('calendar.adjustSubscription', { id: 1, memberId, reminder: 60 });
  home.reach('2026-10-19T18:01+02:00');
  expect(home.notices).toEqual(['Fair: Tomorrow']);
  expect(await home.occurrences()).toMatchObject([{ memberIds: [memberId] }]);
});

test('an import is given to a member with a reminder, which a second import keeps and Undo takes back with it', async () => {
  const home = household();
  const memberId = await home.call('members.save', {
    name: 'Kit',
    colour: 'teal',
    allergies: [],
    diet: null,
  });
  const id = crypto.randomUUID();
  await home.call('importing.run', { id, sources: [{ text: term('Fair') }] });
  await home.call('calendar.assignImport', { id, memberIds: [memberId], reminder: 60 });
  expect(home.load(term('Fair'))).toMatchObject({ updated: 0 });
  expect(await home.call('calendar.draft', (await home.occurrences())[0])).toMatchObject({
    memberIds: [memberId],
    reminders: [360],
  });
  await home.call('activity.undo', { runId: id });
  expect(await home.lines()).toEqual([]);
});

test('a core that is not resident sets no timer', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  household();
  expect(vi.getTimerCount()).toBe(0);
});
