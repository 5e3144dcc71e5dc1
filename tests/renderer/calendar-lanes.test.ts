import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { lanesOf } from '#renderer/calendar/lanes.ts';
import { shiftBetween } from '#renderer/calendar/shift.ts';

test('each event of a day is in one bar or in its count, and nothing overlaps or overflows', async () => {
  await fc.assert(
    fc.property(fc.array(fc.record({ first: fc.nat(6), span: fc.integer({ min: 1, max: 7 }) })), (events) => {
      const on =
        (day: number) =>
        ({ first, span }) =>
          first <= day && day < first + span;
      const lanes = lanesOf(
        [0, 1, 2, 3, 4, 5, 6].map((day) => events.filter(on(day))),
        3,
      );
      const bars = lanes.flatMap((day) => day.bars).filter(Boolean);
      for (const [day, { bars: lines, more }] of lanes.entries()) {
        const taken = bars.filter(on(day)).map(({ lane }) => lane);
        expect(new Set(taken).size + more).toBe(events.filter(on(day)).length);
        expect(Math.max(-1, ...taken)).toBeLessThan(lines.length);
        expect(lines.length + Math.sign(more)).toBeLessThanOrEqual(3);
      }
    }),
    { seed: 1 },
  );
});

test('an end that is dragged past the start stops at the shortest length', () => {
  const back = (start: string, end: string, minutes: number | null) =>
    shiftBetween({ start, end }, 'end', { day: '2026-10-22', minutes }, { day: '2026-10-01', minutes }).end;
  expect(back('2026-10-20', '2026-10-23', null)).toBe(-2 * 1440);
  expect(back('2026-10-22T10:00:00+02:00', '2026-10-22T11:00:00+02:00', 660)).toBe(-45);
});
