import { describe, expect, test } from 'vitest';
import { otherDevice, PASSWORD } from '#tests/support/calendar-servers.ts';
import { runCli, startCli } from '#tests/support/cli.ts';
import { tempFolder } from '#tests/support/core.ts';
import { connected, event, LOGIN, useServer } from './support.ts';

const EXTRAS = [
  'ATTENDEE;CN=Ana:mailto:ana@example.org',
  'X-COLOUR:teal',
  'BEGIN:VALARM',
  'ACTION:AUDIO',
  'TRIGGER:-PT15M',
  'END:VALARM',
];

describe.each(['Radicale', 'Xandikos'] as const)('%s', (kind) => {
  const server = useServer(kind);

  test('with another device: add, change, one occurrence, delete and a conflict', async () => {
    const home = await connected(server);
    const phone = otherDevice(tempFolder(), home.there.url);
    const fileOf = (words: string) =>
      Object.entries(phone.files()).find(([, text]) => text.includes(words)) ?? [];
    const edit = (from: string, to: string) =>
      phone.write(fileOf(from)[0], fileOf(from)[1].replace(from, to));
    phone.write('swim.ics', event('Swim', '20261019T150000Z', 'RRULE:FREQ=WEEKLY;COUNT=3', ...EXTRAS));
    for (const [title, day] of [
      ['Fair', 20],
      ['Play', 21],
      ['Trip', 22],
    ])
      phone.write(`${title}.ics`, event(`${title}`, `202610${day}T080000Z`));
    await home.add({ title: 'Vet, 狗; £5', date: '2026-10-23', time: '09:00', endTime: '10:00' });
    expect(await home.sync()).toMatchObject({ problem: null, waiting: 0 });
    await phone.sync();
    await home.sync();
    expect(fileOf('Vet')[1]).toContain('DTSTART;TZID=Europe/Berlin:20261023T090000');
    expect((await home.occurrences()).map(({ title, outside }) => outside && title)).toEqual([
      'Swim',
      'Fair',
      'Play',
      'Trip',
      false,
      'Swim',
      'Swim',
    ]);

    await home.change('2026-10-26', 'this', { title: 'Gala' });
    await home.remove('2026-11-02', 'this');
    await home.remove('2026-10-20', 'all');
    await home.change('2026-10-22', 'all', { title: 'Trip by bus' });
    edit('SUMMARY:Trip', 'SUMMARY:Trip by train');
    edit('20261023T090000', '20261023T083000');
    phone.write('Play.ics', null);
    await phone.sync();
    expect(await home.sync()).toMatchObject({ problem: null, waiting: 0, conflicts: 1 });
    await phone.sync();

    expect((await home.lines()).sort()).toEqual([
      '10-19 17:00 Swim',
      '10-22 10:00 Trip by bus',
      '10-22 10:00 Trip by train',
      '10-23 08:30 Vet, 狗; £5',
      '10-26 16:00 Gala',
    ]);
    expect(
      Object.values(phone.files())
        .flatMap((text) => text.match(/(?<=^SUMMARY:)[A-Z][\w ]+/gm))
        .sort(),
    ).toEqual(['Gala', 'Swim', 'Trip by bus', 'Trip by train', 'Vet']);
    const [, swim] = fileOf('Gala');
    for (const kept of [...EXTRAS.slice(0, 2), 'ACTION:AUDIO']) expect(swim.split(kept)).toHaveLength(3);
    for (const line of ['COUNT=3', 'EXDATE:20261102T150000Z', 'RECURRENCE-ID:20261026T150000Z'])
      expect(swim).toContain(line);
    expect(await home.call('sync.conflicts', {})).toMatchObject([
      {
        kind: 'both',
        here: { draft: { title: 'Trip by bus' } },
        there: { draft: { title: 'Trip by train' } },
      },
    ]);
    expect(await home.call('deleted.list', {})).toContainEqual(expect.objectContaining({ name: 'Play' }));
  });

  test('nothing new is one request, and a stale token loses nothing', async () => {
    const home = await connected(server);
    for (const title of ['Fair', 'Play']) await home.there.add(title, '20261020T080000Z');
    await home.add({ date: '2026-10-21' });
    await home.sync();
    home.relay.methods.length = 0;
    await home.sync();
    expect(home.relay.methods).toEqual(['REPORT']);

    home.services.store.run(
      'UPDATE sync_calendars SET token = substr(token, 1, length(token) - 8) || ?',
      '0'.repeat(8),
    );
    await home.there.remove('Fair.ics');
    await home.there.put(
      kind === 'Radicale' ? 'ana%40home' : 'ana%40home.ics',
      event('Trip', '20261022T080000Z'),
    );
    expect(await home.sync()).toMatchObject({ problem: null });
    expect(await home.lines()).toEqual(['10-20 10:00 Play', '10-21 Judo', '10-22 10:00 Trip']);
  });

  test('killed when the server has saved a change and not yet answered, it makes no copy and loses no later edit', async () => {
    const home = await connected(server);
    await home.there.add('Fair', '20261020T080000Z');
    for (const title of ['Judo', 'Piano']) await home.add({ title, date: '2026-10-21' });
    await home.close();
    const env = { HEARTH_TEST_DAV: PASSWORD };
    const cli = startCli(home.home, ['sync', '--json'], env);
    home.relay.meddle = async ({ method, forward }) => {
      if (method !== 'PUT') return undefined;
      await forward();
      cli.child.kill('SIGKILL');
      return null;
    };
    expect((await cli.ended).code).toBeNull();
    expect(await home.there.titles()).toEqual(['Fair', 'Judo']);

    home.relay.meddle = undefined;
    home.services.store.run("UPDATE calendar_events SET title = 'Karate' WHERE title = 'Judo'");
    expect(await runCli(home.home, ['sync', '--json'], env)).toMatchObject({
      code: 0,
      json: [{ calendars: [{ name: 'family', waiting: 0, conflicts: 0 }] }],
    });
    expect(await home.there.titles()).toEqual(['Fair', 'Karate', 'Piano']);
  });

  test('the calendars are found from the server’s address, the account’s or their own', async () => {
    const { call, there } = await connected(server);
    for (const url of [server.origin, `${server.origin}/kit`, there.url])
      expect(await call('sync.find', { url, ...LOGIN })).toContainEqual({
        url: there.url,
        name: expect.stringContaining('family-'),
        readOnly: false,
      });
  });
});
