import { expect, test } from 'vitest';
import { household, vcalendar, vevent } from './support.ts';

const event = (title: string, day: string, ...lines: string[]) =>
  vevent('UID:1@default', `SUMMARY:${title}`, `DTSTART;VALUE=DATE:202610${day}`, ...lines);
const BINS = [event('Paper', '05'), event('Glass', '12'), event('Paper', '19'), event('Tins', '19')];

test('events that share a UID are all kept, in any order, and also through an export', async () => {
  const [home, other] = [household(), household()];
  expect(home.load(vcalendar(...BINS, BINS[0]))).toMatchObject({ added: 4 });
  expect(home.load(vcalendar(...BINS.toReversed()))).toMatchObject({ added: 0, updated: 0 });
  const exported = await home.call('calendar.export', {});
  expect(home.load(exported)).toMatchObject({ added: 0, updated: 0 });
  other.load(exported);
  expect(await other.lines()).toEqual(['10-05 Paper', '10-12 Glass', '10-19 Paper', '10-19 Tins']);
  await home.remove('2026-10-12', 'all');
  expect(await home.lines()).toHaveLength(3);
});

test.each([
  ['another event', event('Dentist', '20'), ['10-05 Play', '10-20 Dentist']],
  ['the same title', event('Play', '20'), ['10-20 Play']],
  ['the same start', event('Concert', '05'), ['10-05 Concert']],
  ['a higher sequence', event('Concert', '20', 'SEQUENCE:1'), ['10-20 Concert']],
  ['its cancellation', event('Play', '05', 'STATUS:CANCELLED'), []],
  ['a bare cancellation', vevent('UID:1@default', 'STATUS:CANCELLED'), []],
  ['the cancellation of another', event('Dentist', '20', 'STATUS:CANCELLED'), ['10-05 Play']],
])('a second file with the UID and %s', async (_, second, lines) => {
  const home = household();
  for (const each of [event('Play', '05'), second, second]) home.load(vcalendar(each));
  expect(await home.lines()).toEqual(lines);
});

test('after a clash, each file goes on updating its own event', async () => {
  const home = household();
  for (const each of [event('Play', '05'), event('Dentist', '20'), event('Dentist', '21', 'SEQUENCE:1')])
    home.load(vcalendar(each));
  home.load(vcalendar(event('Play', '06')));
  expect(await home.lines()).toEqual(['10-06 Play', '10-21 Dentist']);
});

test('within a file, a higher sequence replaces only the event that it is like', async () => {
  const home = household();
  home.load(vcalendar(event('Glass', '13', 'SEQUENCE:1'), ...BINS));
  expect(await home.lines()).toEqual(['10-05 Paper', '10-13 Glass', '10-19 Paper', '10-19 Tins']);
});

test.each([
  ['Hall\rRoom 2', 'Hall\nRoom 2'],
  ['Hall\r\nSTATUS:CANCELLED', 'Hall\nSTATUS:CANCELLED'],
  ['Hall\u2028END:VCALENDAR', 'Hall\nEND:VCALENDAR'],
  ['Ha\u0000ll\u001b', 'Hall'],
  ['C:\\new; a, b\t🎻'.repeat(9), 'C:\\new; a, b\t🎻'.repeat(9)],
])('an event with the text %j is exported and read again', async (given, read) => {
  const [home, other] = [household(), household()];
  await home.add({ date: '2026-10-05', place: given, notes: given });
  other.load(await home.call('calendar.export', {}));
  const [{ eventId, at }] = await other.occurrences();
  expect(await other.call('calendar.draft', { eventId, at })).toMatchObject({ place: read, notes: read });
});
