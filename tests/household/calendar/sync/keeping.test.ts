import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { restoreAtOnce } from '#main/backups/index.ts';
import { holdPowers } from '#main/backups/powers.ts';
import { openKeychain } from '#main/config/index.ts';
import { GUEST, PASSWORD, USER } from '#tests/support/calendar-servers.ts';
import { runCli } from '#tests/support/cli.ts';
import { tempFolder } from '#tests/support/core.ts';
import { household, NOW } from '../support.ts';
import { connected, event, LOGIN, useServer } from './support.ts';

const server = useServer('Radicale');
const ANA = 'ATTENDEE;CN=Ana:mailto:ana@example.org';
const member = (name: string) => ({ name, colour: 'teal' as const, allergies: [], diet: null });

test('Undo works after a change has been sent, and a deleted event returns with its attendees', async () => {
  const home = await connected(server);
  await home.there.add('Fair', '20261020T080000Z', ANA);
  await home.sync();
  for (const [change, sent] of [
    [() => home.add({ date: '2026-10-21', rule: 'FREQ=WEEKLY' }), ['Fair', 'Judo']],
    [() => home.change('2026-10-20', 'all', { title: 'Fete', reminders: [10] }), ['Fete']],
    [() => home.remove('2026-10-20', 'all'), []],
  ] as const) {
    const { undoId } = await change();
    await home.sync();
    expect(await home.there.titles()).toEqual(sent);
    // As iCloud does.
    if (sent.length > 0)
      await home.there.edit(`SUMMARY:${sent.at(-1)}`, `X-ADDED:1\r\nSUMMARY:${sent.at(-1)}`);
    await home.sync();
    await home.call('activity.undo', { runId: undoId });
    await home.sync();
    expect(Object.values(await home.there.texts())).toEqual([
      expect.stringMatching(/ana@example[^]*SUMMARY:Fair/),
    ]);
  }
  expect(Object.values(await home.there.texts())[0]).not.toContain('VALARM');
});

test('changes to different occurrences are joined, and a split series keeps its attendees', async () => {
  const home = await connected(server);
  await home.there.add('Swim', '20261102T150000Z', 'RRULE:FREQ=WEEKLY;COUNT=4', ANA);
  await home.sync();
  await home.change('2026-11-09', 'this', { title: 'Gala' });
  await home.there.edit('SUMMARY:Swim', 'SUMMARY:Swim\r\nEXDATE:20261116T150000Z');
  expect(await home.sync()).toMatchObject({ conflicts: 0, waiting: 0 });
  await home.change('2026-11-23', 'following', { title: 'Dive' });
  await home.sync();
  expect(await home.lines()).toEqual(['11-02 16:00 Swim', '11-09 16:00 Gala', '11-23 16:00 Dive']);
  expect(Object.values(await home.there.texts())).toEqual([
    expect.stringContaining(ANA),
    expect.stringContaining(ANA),
  ]);
});

test('a change outweighs a deletion on either side, and each conflict can be settled either way', async () => {
  const home = await connected(server);
  for (const [title, day] of [
    ['Fair', 20],
    ['Play', 21],
    ['Trip', 22],
  ])
    await home.there.add(`${title}`, `202610${day}T080000Z`, ANA);
  await home.sync();
  const { undoId } = await home.remove('2026-10-20', 'all');
  await home.there.edit('SUMMARY:Fair', 'SUMMARY:Fete');
  await home.change('2026-10-21', 'all', { title: 'Opera' });
  await home.there.remove('Play.ics');
  await home.change('2026-10-22', 'all', { title: 'Bus' });
  await home.there.edit('SUMMARY:Trip', 'SUMMARY:Train');
  await home.sync();
  expect(await home.there.titles()).toEqual(['Bus', 'Fete', 'Opera', 'Train']);
  await expect(home.call('activity.undo', { runId: undoId })).rejects.toThrow('Fete');

  const keeps = { both: 'here', deletedHere: 'all', deletedThere: 'there' } as const;
  for (const { id, kind } of await home.call('sync.conflicts', {}))
    await home.call('sync.settle', { id, keep: keeps[kind] });
  expect(await home.sync()).toMatchObject({ conflicts: 0, waiting: 0 });
  expect(await home.there.titles()).toEqual(['Bus', 'Fete']);
  expect((await home.there.texts())['Trip.ics']).toMatch(/ana@example[^]*SUMMARY:Bus/);
});

test('a change that another device makes in the middle of a sync is not overwritten', async () => {
  const home = await connected(server);
  await home.there.add('Trip', '20261022T080000Z');
  await home.sync();
  await home.change('2026-10-22', 'all', { title: 'Bus' });
  home.relay.meddle = async ({ method }) => {
    if (method !== 'PUT') return undefined;
    home.relay.meddle = undefined;
    await home.there.edit('SUMMARY:Trip', 'SUMMARY:Train');
  };
  expect(await home.sync()).toMatchObject({ conflicts: 1, waiting: 0 });
  expect(await home.there.titles()).toEqual(['Bus', 'Train']);
});

test('many deletions on either side wait for an answer', async () => {
  const home = await connected(server);
  const { url } = home.relay;
  const counts = async () => [(await home.lines()).length, (await home.there.titles()).length];
  const emptyThere = async () => {
    for (const name of Object.keys(await home.there.texts())) await home.there.remove(name);
    await home.sync();
  };
  for (const title of 'ABCDEF') await home.there.add(title, '20261020T080000Z');
  await home.sync();

  await emptyThere();
  expect((await home.sync()).deletions.there).toEqual({
    count: 6,
    events: [...'ABCDEF'].map((title) => ({ title, date: expect.stringMatching(/^20\d\d-/) })),
  });
  expect(await counts()).toEqual([6, 0]);
  await home.call('sync.answer', { url, side: 'there', allow: false });
  await home.sync();
  expect(await counts()).toEqual([6, 6]);

  for (const allow of [false, true]) {
    while ((await home.lines()).length > 1) await home.remove('2026-10-20', 'all');
    expect((await home.sync()).deletions.here.count).toBe(5);
    expect(await counts()).toEqual([1, 6]);
    await home.call('sync.answer', { url, side: 'here', allow });
    await home.sync();
    expect(await counts()).toEqual(allow ? [1, 1] : [6, 6]);
  }

  for (const title of 'GHIJ') await home.there.add(title, '20261020T080000Z');
  await home.sync();
  await emptyThere();
  await home.close();
  const sync = (...flags: string[]) =>
    runCli(home.home, ['sync', '--json', ...flags], { HEARTH_TEST_DAV: PASSWORD });
  expect(await sync()).toMatchObject({
    code: 1,
    cause: expect.stringContaining('5 events were deleted on another device'),
  });
  expect(await sync('--deletions', 'allow')).toMatchObject({ code: 0 });
  expect(home.services.store.all('SELECT 1 FROM calendar_events')).toEqual([]);
});

test('a server that fails gives its cause and changes nothing, and the outbox goes when it is back', async () => {
  const home = await connected(server);
  await home.there.add('Fair', '20261020T080000Z');
  await home.sync();
  await home.add({ date: '2026-10-21' });
  const page = () => new Response('<html>Sign in</html>', { headers: { 'content-type': 'text/html' } });
  const impatient = () => void vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(AbortSignal.timeout(50));
  onTestFinished(() => void vi.restoreAllMocks());
  const failures: [string, typeof home.relay.meddle, (() => void)?][] = [
    ['login page', page],
    ['login page', ({ method }) => (method === 'PUT' ? page() : undefined)],
    ['login page', () => new Response(null, { status: 302, headers: { location: '/login' } })],
    ['error 503', () => new Response(null, { status: 503 })],
    ['no calendar at that address', () => new Response(null, { status: 404 })],
    [
      'instead of a calendar',
      () => new Response('<multistatus xmlns="DAV:"><sync-token>1</sync-token>', { status: 207 }),
    ],
    ['could not be reached', ({ response }) => (response.destroy(), null)],
    ['did not answer within 45 seconds', () => null, impatient],
  ];
  for (const [cause, meddle, before] of failures) {
    home.relay.meddle = meddle;
    before?.();
    expect(await home.sync()).toMatchObject({ problem: expect.stringContaining(cause), waiting: 1 });
  }
  home.relay.meddle = undefined;
  process.env.HEARTH_TEST_DAV = 'wrong';
  expect((await home.sync()).problem).toContain('user name or password');
  expect(await home.lines()).toEqual(['10-20 10:00 Fair', '10-21 Judo']);
  process.env.HEARTH_TEST_DAV = PASSWORD;
  expect(await home.sync()).toMatchObject({ problem: null, waiting: 0 });
  expect(await home.there.titles()).toEqual(['Fair', 'Judo']);
});

test('a server with no sync tokens, which keeps back the ETag of what it is sent', async () => {
  const home = await connected(server);
  home.relay.meddle = async ({ forward }) => {
    const answer = await forward();
    const headers = { 'content-type': answer.headers.get('content-type') ?? '' };
    return new Response((await answer.text()).replaceAll('sync-collection', 'other') || null, {
      status: answer.status,
      headers,
    });
  };
  await home.there.add('Fair', '20261020T080000Z');
  await home.add({ date: '2026-10-21' });
  await home.sync();
  await home.there.remove('Fair.ics');
  await home.change('2026-10-21', 'all', { title: 'Karate' });
  await home.sync();
  await home.sync();
  home.relay.methods.length = 0;
  await home.sync();
  expect([home.relay.methods, await home.lines(), await home.there.titles()]).toEqual([
    ['PROPFIND'],
    ['10-21 Karate'],
    ['Karate'],
  ]);
});

test('a damaged event is named and not overwritten, and the others come', async () => {
  const home = await connected(server);
  for (const title of ['Fair', 'Play']) await home.there.add(title, '20261020T080000Z');
  await home.there.put('task.ics', event('Task', '20261020T080000Z').replaceAll('VEVENT', 'VTODO'));
  await home.sync();
  await home.there.edit('SUMMARY:Fair', 'SUMMARY:Fair\r\nRRULE:FREQ=SECONDLY');
  await home.there.edit('SUMMARY:Play', 'SUMMARY:Opera');
  expect(await home.sync()).toMatchObject({
    problem: null,
    skipped: [expect.stringMatching(/“Fair”.*repeats more often/)],
  });
  expect((await home.lines()).sort()).toEqual(['10-20 10:00 Fair', '10-20 10:00 Opera']);
  home.services.store.run("UPDATE calendar_events SET title = 'Fete' WHERE title = 'Fair'");
  expect((await home.sync()).refused).toMatchObject([
    { title: 'Fete', problem: expect.stringContaining('cannot read') },
  ]);
  await home.there.edit('RRULE:FREQ=SECONDLY', 'X-MENDED:1');
  expect(await home.sync()).toMatchObject({ skipped: [], waiting: 0 });
  expect(await home.there.titles()).toEqual(['Fete', 'Opera']);
});

test('a read-only calendar refuses changes with its cause, and what was added stays here', async () => {
  const home = await connected(server, { user: GUEST });
  await home.there.add('Fair', '20261020T080000Z');
  await home.add({ date: '2026-10-21' });
  const { readOnly, refused } = await home.sync();
  expect([readOnly, refused]).toMatchObject([
    true,
    [{ title: 'Judo', problem: expect.stringContaining('read-only') }],
  ]);
  await expect(home.remove('2026-10-20', 'all')).rejects.toThrow('read-only');
  await home.call('sync.withdraw', { url: home.relay.url, uid: refused[0].uid });
  expect(await home.sync()).toMatchObject({ waiting: 0 });
  expect(await home.occurrences()).toMatchObject([
    { calendar: 'family', readOnly: true },
    { calendar: null, readOnly: false },
  ]);
});

test('connecting keeps the password out of the settings, sends no older event, and leaves the server whole when undone', async () => {
  const folder = tempFolder();
  const cipher = {
    available: () => true,
    encrypt: (text: string) => Buffer.from(text).reverse(),
    decrypt: (sealed: Buffer) => String(sealed.reverse()),
  };
  const { there } = await connected(server);
  const second = await server.newCalendar();
  await there.add('Fair', '20261020T080000Z', ANA);
  await server.ask('PUT', `${second}fair.ics`, event('Fair', '20261020T080000Z'));
  const home = household({ home: folder, keychain: openKeychain(folder, cipher) });
  const kit = await home.call('members.save', member('Kit'));
  home.load(event('Fair', '20261020T080000Z'));
  await home.add({ title: 'Secret', date: '2026-10-19' });
  const calendars = [
    { url: there.url, name: 'Home', memberId: null },
    { url: second, name: 'Home', memberId: kit },
  ];
  await home.call('sync.connect', { user: USER, password: PASSWORD, calendars, newEvents: there.url });
  await home.add({ date: '2026-10-21' });
  await home.call('sync.run', {});
  expect(readFileSync(join(folder, 'config.yaml'), 'utf8')).not.toContain(PASSWORD);
  expect(
    (await home.occurrences())
      .map(({ title, calendar, memberIds }) => `${title} ${calendar} ${memberIds.length}`)
      .sort(),
  ).toEqual(['Fair Home 0', 'Fair Home 2 1', 'Judo Home 0', 'Secret null 0']);

  await home.change('2026-10-21', 'all', { calendar: second });
  await home.call('sync.run', {});
  expect([await there.titles(), await there.titles(second)]).toEqual([['Fair'], ['Fair', 'Judo']]);
  await home.change('2026-10-21', 'all', { title: 'Unsent' });
  for (const url of [there.url, second]) await home.call('sync.disconnect', { url });
  expect(await home.lines()).toEqual(['10-19 Secret', '10-21 Unsent']);
  expect([await there.titles(), await there.titles(second)]).toEqual([['Fair'], ['Fair', 'Judo']]);
  expect(readFileSync(join(folder, 'secrets.json'), 'utf8')).toBe('{}');
});

test('an address that is changed and changed back deletes nothing and makes no copy', async () => {
  const home = await connected(server);
  await home.there.add('Fair', '20261020T080000Z');
  await home.sync();
  for (const [url, title] of [
    [home.there.url, 'Fete'],
    [home.relay.url, 'Gala'],
  ]) {
    await home.change('2026-10-20', 'all', { title });
    await home.configure('family', { url, ...LOGIN });
    await home.sync();
    expect([await home.lines(), await home.there.titles()]).toEqual([[`10-20 10:00 ${title}`], [title]]);
  }
});

test('the password does not follow a redirect to another server', async () => {
  const [home, other] = [await connected(server), await connected(server)];
  home.relay.meddle = () => new Response(null, { status: 301, headers: { location: other.relay.url } });
  await expect(home.call('sync.find', { url: home.relay.url, ...LOGIN })).rejects.toThrow(
    'was not given your password',
  );
  expect(other.relay.methods).toEqual([]);
});

test('the menu is published, follows its changes, and is not shown twice here', async () => {
  const home = await connected(server, { menu: true });
  await home.call('menu.plan', { date: '2026-10-15', slot: 'dinner', dish: 'Soup' });
  await home.sync();
  await home.call('menu.plan', { date: '2026-10-15', slot: 'dinner', dish: 'Pie' });
  await home.sync();
  expect([await home.there.titles(), await home.lines()]).toEqual([['Dinner: Soup, Pie'], []]);
  await home.call('sync.adjust', { url: home.relay.url, menu: false });
  expect(await home.sync()).toMatchObject({ waiting: 0 });
  expect(await home.there.titles()).toEqual([]);
});

test('the app syncs by itself after a change and on waking, and that is no part of the change’s Undo', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const clock = { now: NOW };
  const home = await connected(server, {}, { resident: true, now: () => clock.now });
  const until = (check: () => Promise<void>) =>
    vi.waitFor(() => (vi.advanceTimersByTime(200), check()), { timeout: 60_000 });
  await until(async () => expect((await home.call('sync.calendars', {}))[0].syncedAt).toBe(NOW));
  await home.there.add('Fair', '20261020T080000Z');
  const { undoId } = await home.add({ date: '2026-10-21' });
  await until(async () => expect(await home.there.titles()).toEqual(['Fair', 'Judo']));
  await home.call('activity.undo', { runId: undoId });
  await until(async () => expect(await home.there.titles()).toEqual(['Fair']));
  await home.there.add('Play', '20261022T080000Z');
  clock.now += 3_600_000;
  await until(async () => expect(await home.lines()).toEqual(['10-20 10:00 Fair', '10-22 10:00 Play']));
});

test('restored settings have sync off', () => {
  const folder = tempFolder();
  const config = join(folder, 'config.yaml');
  writeFileSync(
    config,
    `calendars:\n  family: { url: "${server.origin}/kit/family/", passwordEnv: DAV, allowRemote: true }`,
  );
  expect(holdPowers(folder).map(({ kind }) => kind)).toEqual([
    'calendar',
    'calendarRemote',
    'calendarPassword',
  ]);
  expect(readFileSync(config, 'utf8')).toMatch(/family\/", allowRemote: false, disabled: true }/);
});

test('a restored database syncs nothing until it is switched on', async () => {
  const home = await connected(server);
  await home.sync();
  const copy = join(tempFolder(), 'copy.db');
  home.services.store.run('VACUUM INTO ?', copy);
  const folder = tempFolder();
  await restoreAtOnce(folder, copy);
  const restored = household({ home: folder });
  await restored.call('settings.set', {
    changes: [{ path: ['calendars', 'family'], value: { url: home.relay.url, ...LOGIN } }],
  });
  home.relay.methods.length = 0;
  expect([await restored.call('sync.run', {}), home.relay.methods]).toMatchObject([[{ off: true }], []]);
  await restored.call('sync.adjust', { url: home.relay.url, off: false });
  expect([await restored.call('sync.run', {}), home.relay.methods]).toMatchObject([
    [{ off: false }],
    ['REPORT'],
  ]);
});
