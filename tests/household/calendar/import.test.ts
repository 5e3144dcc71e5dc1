import { expect, test } from 'vitest';
import { readCalendars } from '#main/household/calendar/index.ts';
import { household, vcalendar, vevent } from './support.ts';

const one = (...lines: string[]) => vcalendar(vevent('UID:a', 'SUMMARY:Judo', ...lines));
const WEEKLY = ['DTSTART;TZID=Europe/Berlin:20261012T170000', 'DURATION:PT1H', 'RRULE:FREQ=WEEKLY;COUNT=4'];

test('daily at 06:45 in Berlin is still 06:45 after the clocks go back', async () => {
  const home = household();
  home.load(one('DTSTART;TZID=Europe/Berlin:20260101T064500', 'RRULE:FREQ=DAILY'));
  expect(await home.starts('2026-10-24', '2026-10-27')).toEqual([
    '2026-10-24T06:45:00+02:00',
    '2026-10-25T06:45:00+01:00',
    '2026-10-26T06:45:00+01:00',
  ]);
});

test('weekly on Monday at 20:30 in New York is never on Sunday or Tuesday', async () => {
  const home = household({ timeZone: 'America/New_York' });
  home.load(one('DTSTART;TZID=America/New_York:20260105T203000', 'RRULE:FREQ=WEEKLY;BYDAY=MO'));
  const starts = await home.starts('2026-01-01', '2027-01-01');
  expect(starts).toHaveLength(52);
  expect(
    new Set(starts.map((start) => `${new Date(start.slice(0, 10)).getUTCDay()} ${start.slice(11, 16)}`)),
  ).toEqual(new Set(['1 20:30']));
});

test('a time that clocks skip moves on for that day alone, and one that they repeat is the first', async () => {
  const home = household();
  home.load(one('DTSTART;TZID=Europe/Berlin:20260101T023000', 'RRULE:FREQ=DAILY'));
  expect(await home.starts('2026-03-29', '2026-03-31')).toEqual([
    '2026-03-29T03:30:00+02:00',
    '2026-03-30T02:30:00+02:00',
  ]);
  expect(await home.starts('2026-10-25', '2026-10-26')).toEqual(['2026-10-25T02:30:00+02:00']);
});

test.each(['Europe/London', 'America/Los_Angeles', 'Pacific/Auckland'])(
  'days and floating times stand as written in %s',
  async (timeZone) => {
    const home = household({ timeZone });
    home.load(
      vcalendar(vevent('UID:a', 'DTSTART;VALUE=DATE:20260406'), vevent('UID:b', 'DTSTART:20260406T233000')),
    );
    expect(await home.occurrences('2026-04-06', '2026-04-07')).toMatchObject([
      { start: '2026-04-06', end: '2026-04-07', allDay: true },
      { start: expect.stringContaining('2026-04-06T23:30') },
    ]);
    expect([
      ...(await home.starts('2026-04-05', '2026-04-06')),
      ...(await home.starts('2026-04-07', '2026-04-08')),
    ]).toEqual([]);
  },
);

const ISLAND = `BEGIN:VTIMEZONE\nTZID:Island
BEGIN:STANDARD\nDTSTART:16010101T030000\nTZOFFSETFROM:+0345\nTZOFFSETTO:+0315\nRRULE:FREQ=YEARLY;BYDAY=3SU;BYMONTH=10\nEND:STANDARD
BEGIN:DAYLIGHT\nDTSTART:16010101T020000\nTZOFFSETFROM:+0315\nTZOFFSETTO:+0345\nRRULE:FREQ=YEARLY;BYDAY=1SU;BYMONTH=4\nEND:DAYLIGHT
END:VTIMEZONE`;

test.each([
  ['a Windows name', '', ';TZID=W. Europe Standard Time:20261012T170000', ['15:00', '15:00', '16:00']],
  [
    'a prefixed name',
    '',
    ';TZID=/mozilla.org/20050126_1/Europe/Berlin:20261012T170000',
    ['15:00', '15:00', '16:00'],
  ],
  ['rules of its own', ISLAND, ';TZID=Island:20261012T170000', ['13:15', '13:45', '13:45']],
  ['X-WR-TIMEZONE, floating', 'X-WR-TIMEZONE:Europe/Berlin', ':20261012T170000', ['15:00', '15:00', '16:00']],
  ['X-WR-TIMEZONE, UTC', 'X-WR-TIMEZONE:Europe/Berlin', ':20261012T150000Z', ['15:00', '15:00', '16:00']],
])('a zone given by %s is followed, also once exported', async (_, head, start, times) => {
  const [home, other] = [household({ timeZone: 'UTC' }), household({ timeZone: 'UTC' })];
  home.load(vcalendar(head, vevent('UID:a', `DTSTART${start}`, 'RRULE:FREQ=WEEKLY;COUNT=3')));
  other.load(await home.call('calendar.export', {}));
  expect((await home.starts()).map((time) => time.slice(11, 16))).toEqual(times);
  expect(await other.starts()).toEqual(await home.starts());
});

test('exceptions remove, add, move and cancel, and the highest SEQUENCE wins', async () => {
  const home = household();
  const moved = (sequence: number, start: string) =>
    vevent(
      'UID:a',
      'SUMMARY:Grading',
      `SEQUENCE:${sequence}`,
      'RECURRENCE-ID:20261026T160000Z',
      `DTSTART:${start}`,
    );
  home.load(
    vcalendar(
      moved(2, '20261028T090000Z'),
      moved(1, '20261027T090000Z'),
      vevent(
        'UID:a',
        'SUMMARY:Judo',
        ...WEEKLY,
        'EXDATE:20261019T150000Z',
        'RDATE;VALUE=PERIOD:20261001T080000Z/PT3H',
      ),
      vevent('UID:a', 'STATUS:CANCELLED', 'RECURRENCE-ID;VALUE=DATE:20261102'),
      vevent('UID:b', 'STATUS:CANCELLED', 'DTSTART:20261020T100000Z'),
    ),
  );
  expect(await home.lines()).toEqual(['10-01 10:00 Judo', '10-12 17:00 Judo', '10-28 10:00 Grading']);
  expect((await home.occurrences())[0]?.end).toBe('2026-10-01T13:00:00+02:00');
});

test('a file with one occurrence amends its series, and an older file undoes no edit', async () => {
  const home = household();
  home.load(one(...WEEKLY));
  home.load(one('RECURRENCE-ID:20261019T150000Z', 'DTSTART:20261020T150000Z'));
  await home.remove('2026-10-26', 'this');
  expect(home.load(one(...WEEKLY))).toMatchObject({ added: 0, updated: 0 });
  expect(await home.lines()).toEqual(['10-12 17:00 Judo', '10-20 17:00 Judo', '11-02 17:00 Judo']);
});

test('a dry run writes nothing, and a second import adds nothing', async () => {
  const home = household();
  const bytes = Buffer.from(vcalendar(vevent('UID:a', ...WEEKLY), vevent('DTSTART:20261001')));
  const { signal } = new AbortController();
  const save = async (dryRun: boolean) =>
    (await readCalendars(home.services, [{ name: 'family.ics', bytes }], { dryRun, signal }))();
  expect(await save(true)).toMatchObject({
    events: 2,
    added: 2,
  });
  expect(await home.starts()).toEqual([]);
  home.load(bytes);
  expect(await save(false)).toEqual({
    events: 2,
    added: 0,
    updated: 0,
    skipped: [],
  });
});

test.each([
  ['DTSTART;TZID=GMT Standard Time:20270601T000000', 'DTEND;TZID=GMT Standard Time:20270602T000000'],
  ['DTSTART:20270531T220000Z', 'DTEND:20270601T220000Z'],
])('a day that Outlook writes as %s is all day', async (...times) => {
  const home = household();
  home.load(one(...times, 'X-MICROSOFT-CDO-ALLDAYEVENT:TRUE'));
  expect(await home.starts('2027-06-01', '2027-06-02')).toEqual(['2027-06-01']);
  expect(await home.starts('2027-06-02', '2027-06-04')).toEqual([]);
});

test.each([
  ['(UTC-05:00) Eastern Time (US & Canada)', '16:00'],
  ['(UTC-09:00) Alaska', '20:00'],
  ['(UTC-07:00) Arizona', '19:00'],
  ['(UTC+01:00) Bruselas, Copenhague, Madrid, París', '10:00'],
  ['(GMT) Greenwich Mean Time : Dublin, Edinburgh, Lisbon, London', '11:00'],
  ['(UTC+05:30) Chennai, Mumbai', '06:30'],
])('10:00 in July in %s is %s in Berlin', async (zone, time) => {
  const home = household();
  home.load(one(`DTSTART;TZID="${zone}":20270710T100000`));
  expect(await home.starts('2027-07-10', '2027-07-11')).toEqual([`2027-07-10T${time}:00+02:00`]);
});

const CAFE = vcalendar(vevent('UID:a', 'SUMMARY:Café\\, niño', 'DTSTART:20261012'));
test.each([
  ['a byte order mark', Buffer.from(`\ufeff${CAFE}`)],
  ['UTF-16', Buffer.from(`\ufeff${CAFE}`, 'utf16le')],
  ['Windows-1252', Buffer.from(CAFE, 'latin1')],
  [
    'a fold inside a character',
    Buffer.from(Buffer.from(CAFE).toString('latin1').replace('Ã', 'Ã\r\n '), 'latin1'),
  ],
  ['spaces at the ends of lines', CAFE.replaceAll('\r\n', ' \n')],
])('a file with %s reads the same', async (_, content) => {
  const home = household();
  home.load(content);
  expect(await home.lines()).toEqual(['10-12 Café, niño']);
});

test.each([
  ['', /is not a calendar/],
  ['<!doctype html><title>Sign in</title>', /is a web page/],
  [one(...WEEKLY).slice(0, -20), /cut short/],
  [one('no colon here'), /is damaged/],
  [one('DTSTART:20260230T100000'), /20260230T100000.* not a date/],
  [one('DTSTART:20260201', 'RRULE:FREQ=WEEKLY;INTERVAL=0'), /INTERVAL=0/],
  [one('DTSTART:20260201T100000', 'RRULE:FREQ=SECONDLY'), /limit of 96 times a day/],
  [one('DTSTART:20260201T100000', 'RRULE:FREQ=DAILY;COUNT=999999999'), /limit of 20000/],
  [one('DTSTART:20260201', 'DTEND:29990101', 'RRULE:FREQ=DAILY'), /limit of 5000/],
])('bad file %# is refused with its cause', (content, cause) => {
  expect(() => household().load(content)).toThrow(cause);
});

test('an event that makes no sense is named, and the rest come in', () => {
  const { added, skipped } = household().load(
    vcalendar(vevent('UID:a', ...WEEKLY), vevent('UID:b', 'SUMMARY:Picnic')),
  );
  expect([added, skipped]).toEqual([1, ['“Picnic” was left out. It has no start.']]);
});

test('an endless rule lists any year, a rule that never falls ends, and too much is a named limit', async () => {
  const home = household();
  home.load(one('DTSTART:19000101T090000', 'RRULE:FREQ=DAILY'));
  home.load(
    vcalendar(vevent('UID:b', 'DTSTART:20000101T090000', 'RRULE:FREQ=HOURLY;BYMONTH=2;BYMONTHDAY=30')),
  );
  expect(await home.starts('2500-02-27', '2500-03-01')).toHaveLength(2);
  expect(await home.tool('calendar_list', { from: '1900-01-01', to: '9000-01-01' })).toMatchObject({
    ok: false,
    text: expect.stringContaining('limit'),
  });
});
