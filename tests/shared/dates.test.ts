import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  addDays,
  formatDay,
  formatRepeat,
  formatTime,
  readPeriod,
  readRepeat,
  readWhen,
  todayIn,
  weekOf,
} from '#shared/dates/index.ts';

const wednesday = { date: '2026-09-16', firstWeekday: 1 };

/** "date time > endDate endTime | rest", without this year's number and without what is missing. */
function when(text: string): string | null {
  const found = readWhen(text, wednesday);
  if (!found) return null;
  const { date, time, endDate, endTime, rest } = found;
  const parts = [date, time, (endDate ?? endTime) && '>', endDate, endTime, rest && `| ${rest}`];
  return parts.filter(Boolean).join(' ').replaceAll('2026-', '');
}

describe('a day and a time', () => {
  test.each([
    ['today', '09-16'],
    ['film tonight at 9', '09-16 21:00 | film'],
    ['the day after tomorrow', '09-18'],
    ['yesterday', '09-15'],
    ['Wednesday', '09-16'],
    ['this Monday', '09-21'],
    ['next Friday', '09-25'],
    ['last Friday', '09-11'],
    ['Friday next week', '09-25'],
    ['Dentist on Friday at 5pm with Anna', '09-18 17:00 | Dentist with Anna'],
    ['in 3 days', '09-19'],
    ['in a fortnight', '09-30'],
    ['March 3rd', '2027-03-03'],
    ['3rd of October, 2028', '2028-10-03'],
    ['Sat 26 Dec', '12-26'],
    ['29 February', '2028-02-29'],
    ['rent on the 15th', '10-15 | rent'],
    ['the 31st', '10-31'],
    ['25/12', '12-25'],
    ['12/25/2027', '2027-12-25'],
    ['2026-10-01', '10-01'],
    ['2026-10-01T06:30:00', '10-01 06:30'],
    ['2026-10-01 17:30', '10-01 17:30'],
    ['2026-10-01T10:00 to 2026-10-02T11:00', '10-01 10:00 > 10-02 11:00'],
    ['October 3 5pm', '10-03 17:00'],
    ['5:30 p.m.', '17:30'],
    ['12am', '00:00'],
    ['06:45', '06:45'],
    ['lunch at noon', '12:00 | lunch'],
    ['half past five', '17:30'],
    ['quarter to 1', '12:45'],
    ['dinner at 7', '19:00 | dinner'],
    ['tomorrow morning', '09-17 09:00'],
    ['from 3 to 5pm', '15:00 > 17:00'],
    ['11-1pm', '11:00 > 13:00'],
    ['between 9 and 5', '09:00 > 17:00'],
    ['Friday 10pm to 1am', '09-18 22:00 > 09-19 01:00'],
    ['tomorrow at 10 for 2 hours', '09-17 10:00 > 12:00'],
    ['camp Monday for 3 days', '09-21 > 09-23 | camp'],
    ['trip October 3-5', '10-03 > 10-05 | trip'],
    ['30 December to 2 January', '12-30 > 2027-01-02'],
    ['this weekend', '09-19 > 09-20'],
    ['next week', '09-21'],
    ['first of May', '2027-05-01'],
    ['a week from Friday', '09-25'],
    ['for 3 days from Friday', '09-18 > 09-20'],
    ['by the end of the month', '09-30'],
    ['mañana en la mañana a las 8', '09-17 08:00'],
    ['Movie night Friday', '09-18 | Movie night'],
    ['Sunday roast on Friday', '09-18 | Sunday roast'],
    ['pasado mañana', '09-18'],
    ['manana por la manana', '09-17 09:00'],
    ['esta mañana', '09-16 09:00'],
    ['dentista el viernes a las 5 de la tarde', '09-18 17:00 | dentista'],
    ['el próximo miércoles a las ocho y media', '09-23 08:30'],
    ['el viernes de la semana que viene', '09-25'],
    ['a las diez menos cuarto de la noche', '21:45'],
    ['de 3 a 5 de la tarde', '15:00 > 17:00'],
    ['del 3 al 5 de marzo', '2027-03-03 > 2027-03-05'],
    ['el 1/2', '2027-02-01'],
    ['demà passat', '09-18'],
    ['dema a dos quarts de sis', '09-17 17:30'],
    ['un quart d’una', '12:15'],
    ["sopar el 3 d'octubre a les 9", '10-03 21:00 | sopar'],
    ["d'aquí a tres dies", '09-19'],
    ['thứ sáu tuần sau', '09-25'],
    ['thu sau tuan sau luc 3 gio chieu', '09-25 15:00'],
    ['họp 8 giờ rưỡi sáng mai', '09-17 08:30 | họp'],
    ['ngày 3 tháng 10', '10-03'],
    ['ăn tối thứ bảy 7h30', '09-19 19:30 | ăn tối'],
    ['từ 3 đến 5 giờ chiều', '15:00 > 17:00'],
    ['3 ngày nữa', '09-19'],
    ['下周五下午三点半', '09-25 15:30'],
    ['明天晚上8点看电影', '09-17 20:00 | 看电影'],
    ['2027年3月3日', '2027-03-03'],
    ['十月二十五号上午九点十五分', '10-25 09:15'],
    ['后天下午三点到五点', '09-18 15:00 > 17:00'],
    ['三天后', '09-19'],
  ])('%s', (text, expected) => expect(when(text)).toBe(expected));

  test.each([
    'buy sun cream',
    'call Mai',
    'gift for May',
    'feed the 3 cats',
    'mop the 2nd floor',
    'morning run',
    '买一点牛奶',
    '',
  ])('“%s” holds none', (text) => expect(when(text)).toBeNull());

  test.each([
    ['01/02', /“01\/02”, either number/],
    ['30 February', /“30 February” is not a day/],
    ['2026-13-01', /“2026-13-01” is not a day/],
    ['25:00', /“25:00” is not a time/],
    ['2026-10-05 to 2026-10-01', /ends before it starts/],
  ])('%s is refused', (text, message) => expect(() => when(text)).toThrow(message));

  test('a day reads back as it is shown', async () => {
    const readsBack = fc.property(fc.integer({ min: -1, max: 2000 }), (days) => {
      const date = addDays(wednesday.date, days);
      expect(readWhen(formatDay(date, wednesday), wednesday)).toMatchObject({ date, rest: '' });
    });
    await fc.assert(readsBack, { seed: 4 });
  });
});

test.each([
  ['tomorrow', '2026-09-17', '2026-09-18'],
  ['this week', '2026-09-14', '2026-09-21'],
  ['la setmana que ve', '2026-09-21', '2026-09-28'],
  ['the weekend', '2026-09-19', '2026-09-21'],
  ['September', '2026-09-01', '2026-10-01'],
  ['en marzo', '2027-03-01', '2027-04-01'],
  ['下个月', '2026-10-01', '2026-11-01'],
  ['the next 3 days', '2026-09-16', '2026-09-19'],
  ['3 ngày tới', '2026-09-16', '2026-09-19'],
  ['Monday to Friday', '2026-09-21', '2026-09-26'],
  ['de lunes a viernes', '2026-09-21', '2026-09-26'],
])('the period “%s”', (text, from, to) => expect(readPeriod(text, wednesday)).toEqual({ from, to }));

test.each([
  ['bins every other Tuesday Anna', 'Every 2 weeks on Tuesday', 'bins Anna'],
  ['on weekdays', 'Every weekday', ''],
  ['every Monday to Friday', 'Every weekday', ''],
  ['gym Mondays and Thursdays at 6', 'Every Monday and Thursday', 'gym at 6'],
  ['every 3 days', 'Every 3 days', ''],
  ['descale monthly', 'Every month', 'descale'],
  ['lock up every night at 8', 'Every day', 'lock up at 8'],
  ['cada mes', 'Every month', ''],
  ['basura los lunes y jueves', 'Every Monday and Thursday', 'basura'],
  ['cada dues setmanes', 'Every 2 weeks', ''],
  ['thứ hai hàng tuần', 'Every Monday', ''],
  ['moi ngay', 'Every day', ''],
  ['每周一倒垃圾', 'Every Monday', '倒垃圾'],
  ['每周一三五', 'Every Mon, Wed, and Fri', ''],
])('the repeat “%s”', (text, shown, rest) => {
  const repeat = readRepeat(text);
  expect([repeat && formatRepeat(repeat), repeat?.rest]).toEqual([shown, rest]);
});

test('a single day is no repeat, and one that cannot be kept is refused', () => {
  expect(readRepeat('on Tuesday')).toBeNull();
  expect(() => readRepeat('every 2 hours')).toThrow(/“every 2 hours”/);
  expect(() => readRepeat('every 3 days on Monday')).toThrow(/cannot repeat/);
  expect(() => readRepeat('every 0 days')).toThrow(/“every 0 days”/);
});

test('today and its week follow the household', () => {
  const now = Date.parse('2026-04-06T02:00Z');
  expect(todayIn(now, 'Europe/London', 1).date).toBe('2026-04-06');
  expect(todayIn(now, 'America/Los_Angeles', 1).date).toBe('2026-04-05');
  expect(weekOf('2026-04-05', 1)[0]).toBe('2026-03-30');
  expect(weekOf('2026-04-05', 7)[0]).toBe('2026-04-05');
  expect([formatDay('2026-12-26', wednesday), formatTime('17:30')]).toEqual(['Sat 26 Dec', '17:30']);
});
