import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  formatRepeat,
  readDuration,
  readNotice,
  readNumber,
  readWhen,
  readWhole,
  readWholePeriod,
  whenPhrases,
} from '#shared/dates/index.ts';
import { HearthError, Question } from '#shared/errors.ts';
import { PACKS } from '#shared/language/index.ts';
import { listOf } from '#shared/language/phrases.ts';

const wednesday = { date: '2026-09-16', time: '10:00', timeZone: 'Europe/Madrid', firstWeekday: 1 };

/** All that was read, without this year's number. */
function read(text: string): string {
  const when = readWhole(text, wednesday, ['repeat', 'until', 'several', 'end', 'shift']);
  const { repeat, until, shift, length } = when;
  const spans = [when, ...when.others].map(({ date, time, endDate, endTime }) =>
    [date, time, (endDate ?? endTime) && '>', endDate, endTime].filter(Boolean).join(' '),
  );
  return [
    spans.join(' & '),
    repeat && formatRepeat(repeat),
    until && `until ${until}`,
    shift && `by ${shift.days}d ${shift.minutes}m`,
    length && `for ${length.minutes}m`,
  ]
    .filter(Boolean)
    .join(' ')
    .replaceAll('2026-', '');
}

/** Each reading, and ways to say it. */
const READINGS = {
  '09-17': '2moro|tmrw|tommorow|tomorrow thursday|mñn|mai',
  '09-18': 'firday|pasado mañana|demà passat|mốt|后天',
  '09-22':
    'tues|el martes 22|monday, sorry tuesday|tuesday not monday|not monday, tuesday|el lunes, no, el martes|el martes, no el lunes|thứ 2 à không thứ 3|不是周一是周二',
  '09-23': 'next weds|下周三|wednesday week|a partir del 23|al 23|antes del 23|pel 23',
  '09-25': 'a week on friday|next week friday|t6 tuần sau',
  '09-19 > 09-20': 'finde|this wknd',
  '10-05': 'first monday in october|the 5th next month|下个月5号',
  '12-24': 'the day before christmas|dos días antes del 26 de diciembre',
  '2027-01-29': '2 weeks from January 15|1月15日两周后',
  '2027-05-29': 'May twenty nine|veintinueve de mayo|vint-i-nou de maig|hai mươi chín tháng năm',
  '2027-03-06': '5 march, sorry 6th',
  '2027-03-18 09:30': 'march eighteenth nine thirty',
  '09-21 18:00': 'monday the twenty first at six pm|monday 6|lunes seis de la tarde',
  '09-22 11:00': '11am tuesday|monday 11am, sorry I mean tuesday',
  '09-22 10:00': '下周二十点',
  '09-19 12:00': 'lunch saturday|saturday lunchtime',
  '09-19 19:00': "saturday's dinner|saturdays dinner|dinner sat at 7|tối t7",
  '09-20 15:30': 'cn 3h30|sun 1530|sunday 3.30|domingo a las 3,30',
  '09-16 05:00': '今晨5点',
  '09-16 20:00': 'today at 8|tonight',
  '09-17 00:00': 'tonight at midnight|tonight at 12',
  '09-16 10:20': "in 20 minutes|dentro de veinte minutos|d'aquí a vint minuts|20 phút nữa|二十分钟后",
  '15:00': '3ish|around three|3点左右',
  '16:30': 'half 4|four thirty|dos quarts de cinc|4 giờ rưỡi|四点半',
  '17:50': 'ten to six|a las seis menos diez|六点差十分',
  '21:00': '8pm sorry 9',
  '14:00 > 16:00': '2-4|de 2 a 4|2-4h|下午两点到四点|at 2 for two hours',
  '09:00 > 10:30': 'from 9 till half 10|9am for an hour and a half',
  '10:00 > 14:00': 'from ten to two',
  '12:00 > 15:00': 'noon to 3|中午到下午三点',
  'for 120m': 'for two hours|durante dos horas',
  'by 0d -30m': "half an hour earlier|media hora antes|mitja hora més d'hora|sớm hơn nửa tiếng|提前半小时",
  'by 0d 60m': 'back an hour|una hora más tarde|lùi 1 tiếng',
  'by 1d 0m': 'by a day|推迟一天',
  '09-21 17:00 & 09-24 17:00': 'monday and thursday at 5',
  '08:00 & 20:00 Every day':
    'every day at 8am and 8pm|twice a day at 8 and 8|cada día a las 8 y a las 20|8h sáng và 8h tối mỗi ngày|每天早上8点和晚上8点',
  '09:00 & 19:00 Every day': 'every morning and evening',
  '07:00 Every Mon, Tue, Wed, Thu, Fri, and Sat':
    'every day except Sunday at 7am|todos los días menos el domingo a las 7|cada dia a les 7 excepte diumenge|mỗi ngày trừ chủ nhật lúc 7h|除了周日每天7点',
  'The second Saturday of each month':
    '2nd Saturday of each month|el segundo sábado de cada mes|thứ bảy thứ hai hàng tháng|每月第二个周六',
  '10-01 Every month': 'first of every month|el 1 de cada mes|ngày 1 hàng tháng|每月1号',
  'Every Monday until 10-27': 'every monday for 6 weeks',
  '00:00 Every Saturday': 'every friday at midnight',
  '09-21 09:00 > 17:00 Every day until 09-25': 'mon-fri 9-5',
};

test.each(Object.entries(READINGS))('%s', (expected, texts) => {
  for (const text of texts.split('|')) expect.soft(read(text), text).toBe(expected);
});

test.each([
  ['tuesday after school', 'after school'],
  ['this time next week', 'this time'],
  ['monday for 6', '6'],
  ['tomorrow monday', 'monday'],
  ['3pm 4pm', '4pm'],
  ['5 march sorry 6', 'sorry 6'],
  ['twice a day', 'twice a day'],
  ['every monday except 5 october', 'except 5 october'],
  ['monday at 5 and thursday at 6', 'at 6'],
  ['1st and 3rd monday of the month', 'and 3rd monday of the month'],
  ['domingo después de misa', 'después misa'],
  ['明天下班后', '下班后'],
])('“%s” leaves “%s” over, which is asked about', (text, words) => {
  expect(readWhen(text, wednesday).leftOver).toBe(words);
  expect(() => read(text)).toThrow(Question);
});

test('a weekday that does not fit its date is asked about', () => {
  expect(() => read('tuesday 12 October')).toThrow(/which is Mon 12 Oct 2026/);
});

test('a period is asked about when it has gaps', () => {
  expect(readWholePeriod('saturday and sunday', wednesday)).toEqual({ from: '2026-09-19', to: '2026-09-21' });
  expect(readWholePeriod('every night next week', wednesday)).toEqual({
    from: '2026-09-21',
    to: '2026-09-28',
  });
  expect(() => readWholePeriod('monday and thursday', wednesday)).toThrow(Question);
});

test('minutes from now are those that go by when the clocks change', () => {
  const night = { ...wednesday, date: '2026-03-29', time: '01:30' };
  expect(readWhen('in an hour', night)).toMatchObject({ date: '2026-03-29', time: '03:30' });
});

test('the phrases of a request are found where they stand', () => {
  expect(whenPhrases('pasado mañana logopeda a las 5', wednesday)).toEqual([
    { start: 0, end: 13, said: 'pasado mañana' },
    { start: 23, end: 30, said: 'a las 5' },
  ]);
});

test('any jumble of date words is read or refused, and an unknown word in it is always left over', async () => {
  const vocabularies = Object.values(PACKS).map(({ dates }) =>
    Object.values(dates)
      .flatMap((kind) => (typeof kind === 'string' ? [kind] : Object.values(kind)))
      .map((phrases) => listOf(phrases)[0] ?? ''),
  );
  const digits = fc.constantFrom('0', '3', '12', '31', '5.30', '1530', '2027', '-', ',');
  const jumbles = fc
    .constantFrom(...vocabularies)
    .chain((words) => fc.array(fc.oneof(fc.constantFrom(...words), digits), { maxLength: 6 }));
  const holds = fc.property(jumbles, (words) => {
    try {
      expect(readWhen(`${words.join(' ')}, zebra`, wednesday)?.leftOver ?? 'zebra').toContain('zebra');
    } catch (error) {
      if (!(error instanceof HearthError)) throw error;
    }
  });
  await fc.assert(holds, { seed: 15, numRuns: 200 });
});

test.each([
  [
    readNumber,
    { 7: 'seven|siete|set|bảy|七', 1.5: '1.5|1,5|one and a half', 6: 'half a dozen', 1500: '1,500' },
  ],
  [
    readNumber,
    { 250: 'two hundred and fifty|doscientos cincuenta|dos-cents cinquanta|hai trăm năm mươi|两百五' },
  ],
  [readNumber, { null: '|six people|1.2.3|two three' }],
  [readDuration, { 30: 'half an hour|30 mins|media hora|mitja hora|nửa tiếng|半小时', 2880: 'two days' }],
  [readDuration, { 90: 'for 1h30|1.5 hours|1 hour 30 minutes|hora y media|một tiếng rưỡi|一个半小时' }],
  [readDuration, { null: '30|a month|less than an hour' }],
  [
    readNotice,
    { 60: 'an hour before|una hora antes|trước 1 tiếng', 1440: 'the day before|提前一天', null: 'soon' },
  ],
])('numbers and lengths are read whole or not at all (%#)', (reader, readings) => {
  for (const [expected, texts] of Object.entries<string>(readings))
    for (const text of texts.split('|')) expect.soft(String(reader(text)), text).toBe(expected);
});
