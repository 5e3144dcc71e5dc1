import { expect, test } from 'vitest';
import { invented } from '#main/assistant/policy/grounding.ts';

const today = { date: '2026-03-01', firstWeekday: 1 };
const check = (said, args, schema = {}) => invented(args, schema, [{ role: 'user', text: said }], today);

test.each([
  ['add milk and six eggs', { items: ['Milk', '6 eggs'] }],
  ['a dozen eggs, half a kilo of tomatoes', { items: ['12 eggs', '0.5 kg tomato'] }],
  ['añade 1,5 litros de leche', { items: ['1.5 l de leche'] }],
  ['买两个鸡蛋', { items: ['2 鸡蛋'] }],
  ['thêm trứng', { items: ['trứng'] }],
  ['a lemon', { items: ['1 lemon'] }],
  ['dentist tomorrow at 5pm', { title: 'Dentist appointment', when: '2026-03-02T17:00', private: true }],
])('%s grounds %j', (said, args) => {
  expect(check(said, args)).toBeNull();
});

test.each([
  ["what's for dinner?", { dish: 'roast chicken', when: 'dinner' }, 'roast chicken'],
  ["we're out of olive oil", { items: ['1 l olive oil'] }, '1 l olive oil'],
  ['add eggs', { items: ['6 eggs'] }, '6 eggs'],
  ['add milk', { items: ['milk', 'jam'] }, 'jam'],
  ['买鸡蛋', { items: ['eggs'] }, 'eggs'],
  ['book a haircut', { title: 'haircut', when: '2026-03-02T17:00' }, '2026-03-02T17:00'],
  ['plan soup', { dish: 'soup', servings: 4 }, '4'],
])('%s does not ground %j', (said, args, words) => {
  expect(check(said, args)).toBe(words);
});

test('a choice from a fixed list is no name', () => {
  expect(check('wipe it', { what: 'all' }, { properties: { what: { enum: ['ticked', 'all'] } } })).toBeNull();
});

test("a tool's result is ground, but not an error that repeats the invention", () => {
  const result = (text) => [{ role: 'tool', name: 'x', callId: '1', text }];
  expect(invented({ item: 'saffron' }, {}, result('Paella: rice, saffron'), today)).toBeNull();
  expect(invented({ item: 'saffron' }, {}, result('Failed. saffron is not on the list'), today)).toBe(
    'saffron',
  );
});
