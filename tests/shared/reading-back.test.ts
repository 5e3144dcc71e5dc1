// A model copies from results, and people edit what a field shows, so whatever Hearth writes it must also read.
import { afterAll, describe, expect, test } from 'vitest';
import { speak } from '#main/config/language.ts';
import { addDays, formatDay, formatRepeat, formatTime, readRepeat, readWhen } from '#shared/dates/index.ts';
import { parseAmount } from '#shared/ingredients/index.ts';
import { LANGUAGES } from '#shared/languages.ts';
import { UNITS, type Unit } from '#shared/units/catalogue.ts';
import { formatAmount } from '#shared/units/index.ts';

const today = { date: '2026-01-14', firstWeekday: 1 };

afterAll(() => speak('en'));

describe.each(LANGUAGES)('in %s', (language) => {
  test('every amount is read as it was written', () => {
    speak(language);
    for (const unit of Object.keys(UNITS) as Unit[]) {
      for (const quantity of ['1', '3/2', '2', '1250']) {
        const text = formatAmount({ quantity, quantityMax: null, unit });
        const read = parseAmount(text);
        expect.soft(read?.quantity, text).toBe(quantity);
        // "Lata" is both a tin and a can, and "củ" only counts bulbs, but no word may change a size.
        expect.soft(read?.unit ? UNITS[read.unit].size : undefined, text).toBe(UNITS[unit].size);
      }
    }
  });

  test('every day and time is read as it was written', () => {
    speak(language);
    for (const ahead of [-1, 0, 1, ...Array.from({ length: 30 }, (_, step) => 2 + step * 13)]) {
      const date = addDays(today.date, ahead);
      const text = `${formatDay(date, today)} ${formatTime('17:30')}`;
      expect.soft(readWhen(text, today), text).toMatchObject({ date, time: '17:30', rest: '' });
    }
  });

  test('a repeat on the nth weekday or the last day is read as it was written', () => {
    speak(language);
    for (const [nth, ...weekdays] of [[1, 1], [2, 6], [3, 2], [4, 7], [-1, 5], [-1]]) {
      const repeat = { every: 1, unit: 'month', weekdays, nth } as const;
      expect.soft(readRepeat(formatRepeat(repeat)), formatRepeat(repeat)).toEqual({ ...repeat, rest: '' });
    }
  });

  test.each([
    [1, 'day', []],
    [3, 'day', []],
    [1, 'week', []],
    [1, 'week', [2]],
    [2, 'week', [1, 4]],
    [1, 'week', [1, 3, 6]],
    [1, 'week', [1, 2, 3, 4, 5]],
    [6, 'month', []],
    [1, 'year', []],
  ] as const)('a repeat of %i %s on %j is read as it was written', (every, unit, weekdays) => {
    speak(language);
    const repeat = { every, unit, weekdays: [...weekdays] };
    expect(readRepeat(formatRepeat(repeat)), formatRepeat(repeat)).toEqual({ ...repeat, rest: '' });
  });
});
