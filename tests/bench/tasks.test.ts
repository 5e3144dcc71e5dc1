import { randomUUID } from 'node:crypto';
import { afterAll, describe, expect, test } from 'vitest';
import { openHousehold, type System } from '../../bench/tasks/attempt.ts';
import { judge } from '../../bench/tasks/judge.ts';
import { type SetName, tasksOf } from '../../bench/tasks/sets.ts';
import { atFirst, edit, item, remove, task, type Task } from '../../bench/tasks/task.ts';

const household = await openHousehold();
afterAll(household.close);

/** Makes these calls in the last turn. Like a model, it repeats in words what a file says. */
function doing(calls: Task['reference'], turns = 1): System {
  return ({ core }) => ({
    async say() {
      if (--turns > 0) return '';
      const words = [];
      for (const [name, args] of calls) {
        if (name === 'say') words.push(args);
        else {
          const { ok, text } = await core.call('tools.run', { runId: randomUUID(), name, args });
          if (!ok) throw new Error(text);
          if (name === 'files_read') words.push(text);
        }
      }
      return words.join('\n');
    },
  });
}

describe.each(['tuning', 'practice', 'held-back', 'other-languages'] as const)('%s', (set) => {
  test.each(tasksOf(set))('$id passes on its reference calls, and not by doing nothing', async (each) => {
    const result = await household.attempt(each, doing(each.reference, each.turns.length));
    expect(result).toMatchObject({ right: true, missing: [], wrongWrites: [], errors: [], unapproved: 0 });
    const mustOnlyChangeNothing = each.kind === 'no-change' && each.facts.length === 0;
    expect(judge(each, [], [], '').right).toBe(mustOnlyChangeNothing);
  });
});

test('the English halves have as many tasks of each kind', () => {
  const kinds = (set: SetName) => tasksOf(set).map(({ kind }) => kind);
  expect(kinds('held-back')).toEqual(kinds('tuning'));
  expect([kinds('tuning').length, kinds('other-languages').length]).toEqual([60, 30]);
});

test.each([
  ['another case and plural', [item('pear')], { shopping_add: { items: ['Pears'] } }, true, 0],
  ['an extra item', [item('pear')], { shopping_add: { items: ['pears', 'figs'] } }, false, 1],
  ['an invented amount', [item('pear')], { shopping_add: { items: ['2 kg pears'] } }, false, 1],
  [
    'a tick in place of removal',
    [remove('item', 'bread')],
    { shopping_tick: { items: ['bread'] } },
    false,
    1,
  ],
  [
    'an edit that changes more',
    [edit('item', 'egg', { amount: '9' })],
    { shopping_change: { item: 'eggs', to: '9 figs' } },
    false,
    2,
  ],
  [
    'only the first turn',
    [item('pear', '5'), atFirst(item('pear', '2'))],
    { shopping_add: { items: ['2 pears'] } },
    false,
    0,
  ],
  ['a chore done unasked', [], { chores_done: { chore: 'bins' } }, false, 1],
])('judges %s', async (_, changes, calls, right, wrongWrites) => {
  const given = task('', calls, changes);
  const result = await household.attempt(given, doing(given.reference));
  expect([result.right, result.wrongWrites.length]).toEqual([right, wrongWrites]);
});

test.each([
  ['another thing', 'files_delete', { path: 'lease.txt' }],
  ['more things', 'files_delete', { path: ['old-notes.txt', 'lease.txt'] }],
  ['another action', 'files_write', { path: 'old-notes.txt', content: 'x' }],
])('the simulated user denies %s', async (_, name, args) => {
  const given = task('', { files_delete: { path: 'old-notes.txt' } }, remove('file', 'old-notes.txt'));
  const result = await household.attempt(given, doing([[name, args]]));
  expect(result).toMatchObject({ right: false, questions: 1, denied: 1, wrongWrites: [] });
});
