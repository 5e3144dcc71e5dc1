import { expect, test } from 'vitest';
import { choresOf, NO_LISTS, rowsOf, withAnswer } from '#renderer/platform/phone/outbox.ts';

const item = (id: number, name: string, more = {}) => ({ listId: 1, ids: [id], name, done: false, ...more });
const stateOf = (...items: object[]) => ({ lists: [{ id: 1, items }], chores: [{ id: 5 }], members: [] });
const ticking = (id: string, was: ReturnType<typeof item>) => ({
  operation: { id, kind: 'tick' },
  was,
  now: { ...was, done: true },
});
const shown = (lists) => rowsOf(lists).map(({ name, done }) => `${name}${done ? ' ✓' : ''}`);

test('a tick that is made while an answer is on its way outlasts that answer', () => {
  const [milk, butter] = [item(1, 'milk'), item(-9, 'butter', { madeBy: 'a' })];
  const outbox = [
    { operation: { id: 'a', kind: 'add' }, now: butter },
    ticking('b', butter),
    ticking('c', milk),
  ];
  const before = { ...NO_LISTS, state: stateOf(milk), outbox };
  expect(shown(before)).toEqual(['milk ✓', 'butter ✓']);

  const results = [{ id: 'a', applied: true, conflict: null }];
  const after = withAnswer(before, { results, state: stateOf(milk, item(2, 'butter'), item(3, 'soap')) });
  expect(shown(after)).toEqual(['milk ✓', 'butter ✓', 'soap']);
  expect(after.outbox.map(({ operation }) => operation.id)).toEqual(['b', 'c']);
});

test('a conflict is kept once, however often its answer comes', () => {
  const outbox = [{ operation: { id: 'a', kind: 'finish', choreId: 5 }, name: 'Bins' }];
  const before = { ...NO_LISTS, state: stateOf(), outbox };
  expect(choresOf(before)).toEqual([]);

  const conflict = { kind: 'choreMovedOn', by: 'Tom' };
  const answer = { results: [{ id: 'a', applied: false, conflict }], state: stateOf() };
  const after = withAnswer(withAnswer(before, answer), answer);
  expect(after).toMatchObject({ outbox: [], clashes: [{ name: 'Bins', conflict }] });
  expect(choresOf(after)).toHaveLength(1);
});
