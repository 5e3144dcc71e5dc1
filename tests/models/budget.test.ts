import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fit, sizeOf } from '#main/models/budget.ts';

const user = (text) => ({ role: 'user', text });
const result = (text) => ({ role: 'tool', callId: '1', name: 'files_read', text });
const after = (turns) => ({ turns, omitted: 0 });

test('what fits is sent whole', () => {
  const turn = [user('read it'), result('word '.repeat(600))];
  expect(fit(after([]), turn, 1000, 'm')).toEqual({ turns: [turn], cuts: [] });
});

test('a request that cannot fit is refused, never cut', () => {
  expect(() => fit(after([]), [user('word '.repeat(1000))], 500, 'small')).toThrow(
    /too long for small.*contextTokens/,
  );
});

test('old turns go in rare steps, so that the prompt mostly just grows', () => {
  const turns = Array.from({ length: 100 }, (_, n) => [user(`turn ${n} ${'word '.repeat(20)}`)]);
  const starts = turns.map((turn, n) => fit(after(turns.slice(0, n)), turn, 1000, 'm').turns[0][0].text);
  expect(new Set(starts).size).toBeLessThan(10);
});

test('the result always fits, keeps the request, and owns up to every cut', async () => {
  const turn = fc
    .array(fc.nat(9000), { maxLength: 3 })
    .map((sizes) => [user('why?'), ...sizes.map((n) => result('文a'.repeat(n)))]);
  const property = fc.property(fc.array(turn, { maxLength: 6 }), turn, (earlier, current) => {
    const { turns, cuts } = fit(after(earlier), current, 2000, 'm');
    expect(sizeOf(turns.flat())).toBeLessThanOrEqual(2000);
    expect(turns.at(-1)[0]).toEqual(user('why?'));
    expect(cuts.length > 0).toBe(JSON.stringify(turns) !== JSON.stringify([...earlier, current]));
  });
  await fc.assert(property, { seed: 2, numRuns: 40 });
});
