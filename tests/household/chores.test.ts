import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Chore } from '#shared/chores.ts';
import { addDays, REPEAT_UNITS, weekdayOf } from '#shared/dates/index.ts';
import { testCore } from '#tests/support/core.ts';

/** A household of Anna (1), Ben (2) and Mai (3), on Monday 14 September 2026. */
async function household() {
  let day = '2026-09-14';
  const core = testCore({ now: () => Date.parse(`${day}T12:00Z`), settings: { timeZone: 'Europe/Madrid' } });
  const { call } = core;
  for (const name of ['Anna', 'Ben', 'Mai'])
    await call('members.save', { name, colour: 'blue', allergies: [], diet: null });
  const get = async (id: number): Promise<Chore> => (await call('chores.get', { ids: [id] }))[0];
  return {
    ...core,
    get,
    add: async (text: string) => call('chores.save', await call('chores.read', { text })),
    async close(id: number, on = day, outcome: 'done' | 'skipped' = 'done') {
      day = on;
      return (await call('chores.close', { id, due: (await get(id)).due, outcome })).chore;
    },
    said: async (name: string, args: object = {}) => (await core.tool(`chores_${name}`, args, 'allow')).text,
  };
}

describe('repeats', () => {
  test.each([
    ['weekly, done late', 'mop weekly', ['2026-09-30'], ['2026-10-05']],
    ['weekly, done early', 'mop weekly from Friday', ['2026-09-15'], ['2026-09-25']],
    [
      'monthly on the 31st',
      'rent monthly from 31 January',
      ['2027-01-31', '2027-02-28'],
      ['2027-02-28', '2027-03-31'],
    ],
    ['from completion', 'descale every 10 days after completion', ['2026-09-30'], ['2026-10-10']],
    ['on weekdays', 'post on weekdays', ['2026-09-17', '2026-09-18'], ['2026-09-18', '2026-09-21']],
    [
      'every other week',
      'bins every other Tuesday',
      ['2026-09-22', '2026-09-29'],
      ['2026-09-29', '2026-10-13'],
    ],
  ])('%s', async (_, line, doneOn, expected) => {
    const { add, close } = await household();
    const id = await add(line);
    const dues = [];
    for (const day of doneOn) dues.push((await close(id, day)).due);
    expect(dues).toEqual(expected);
  });

  test('moving one turn, or renaming, keeps the schedule', async () => {
    const { add, close, call, get } = await household();
    const id = await add('rent monthly from 31 January');
    await call('chores.postpone', { id, due: '2027-02-02' });
    await call('chores.save', { ...(await get(id)), title: 'pay the rent' });
    expect((await close(id, '2027-02-02')).due).toBe('2027-02-28');
    expect((await close(id, '2027-02-28')).due).toBe('2027-03-31');
  });

  test('closing always moves a chore on, and reopening brings it back', async () => {
    const { call, close, get } = await household();
    const repeats = fc.record({
      every: fc.integer({ min: 1, max: 5 }),
      unit: fc.constantFrom(...REPEAT_UNITS),
      weekdays: fc.subarray([1, 2, 3, 4, 5, 6, 7]),
    });
    const property = fc.asyncProperty(
      repeats,
      fc.boolean(),
      fc.nat(900),
      async (repeat, fromCompletion, late) => {
        const id = await call('chores.save', {
          title: 'mop',
          due: '2026-01-31',
          repeat,
          fromCompletion,
          memberIds: [2, 1],
        });
        const before = await get(id);
        const day = addDays('2026-01-31', late);
        const after = await close(id, day);
        expect(after.due > day).toBe(true);
        if (after.repeat.weekdays.length > 0) expect(after.repeat.weekdays).toContain(weekdayOf(after.due));
        await call('chores.reopen', { entryId: after.lastEntryId });
        expect(await get(id)).toEqual(before);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 40 });
  });
});

describe('turns and history', () => {
  test('doing passes the turn on, and skipping does not', async () => {
    const { add, close, call } = await household();
    const id = await add('dishes daily Ben and Anna');
    expect((await close(id)).memberIds).toEqual([1, 2]);
    expect(await close(id, '2026-09-15', 'skipped')).toMatchObject({ due: '2026-09-16', memberIds: [1, 2] });
    const history = await call('chores.history', {});
    expect(history).toMatchObject([
      { outcome: 'skipped', memberId: 1, newest: true },
      { outcome: 'done', memberId: 2, newest: false },
    ]);
    await expect(call('chores.reopen', { entryId: history[1].id })).rejects.toThrow(/later one back first/);
  });

  test('a deleted member’s turn passes on, and undo gives it back', async () => {
    const { add, close, call, get } = await household();
    const [shared, own] = [await add('dishes daily Anna, Ben, Mai'), await add('tidy, Ben')];
    await close(shared);
    const { undoId } = await call('members.delete', { id: 2 });
    expect([(await get(shared)).memberIds, (await get(own)).memberIds]).toEqual([[3, 1], []]);
    await call('activity.undo', { runId: undoId });
    expect((await get(shared)).memberIds).toEqual([2, 3, 1]);
    await call('members.delete', { id: 1 });
    expect(await call('chores.history', {})).toMatchObject([{ title: 'dishes', memberId: null }]);
  });

  test('a second click does not close the next turn', async () => {
    const { add, call } = await household();
    const input = { id: await add('mop daily'), due: '2026-09-14' };
    await call('chores.close', input);
    await expect(call('chores.close', input)).rejects.toThrow(/“mop” has just been done/);
  });

  test('the list keeps to a day and a member, and leaves out what is finished', async () => {
    const { add, close, call } = await household();
    for (const line of ['someday', 'later Friday Anna', 'now today Ben', 'late yesterday Anna'])
      await add(line);
    await close(await add('finished today'));
    const titles = async (input: object) => (await call('chores.list', input)).map(({ title }) => title);
    expect(await titles({})).toEqual(['late', 'now', 'later', 'someday']);
    expect(await titles({ dueBy: '2026-09-14', memberId: 1 })).toEqual(['late']);
  });
});

test.each([
  [
    'bins every Tuesday Anna',
    { title: 'bins', due: '2026-09-15', memberIds: [1], repeat: { weekdays: [2] } },
  ],
  ['feed the cat daily at 7am for ben', { title: 'feed the cat', time: '07:00', memberIds: [2] }],
  ['vacuum @Anna', { title: 'vacuum', due: null, memberIds: [1] }],
  ['call Anna', { title: 'call Anna', memberIds: [] }],
  ['tomorrow call Anna', { title: 'call Anna', due: '2026-09-15', memberIds: [] }],
  ['sacar la basura los lunes Anna y Ben', { title: 'sacar la basura', memberIds: [1, 2] }],
  ['đổ rác thứ sáu Mai', { title: 'đổ rác', due: '2026-09-18', memberIds: [3] }],
  ['每周一倒垃圾，Ben', { title: '倒垃圾', due: '2026-09-14', memberIds: [2] }],
])('the line “%s”', async (text, draft) => {
  expect(await (await household()).call('chores.read', { text })).toMatchObject(draft);
});

describe('by asking', () => {
  test('a chore is added, listed, changed, done, skipped and deleted', async () => {
    const { said } = await household();
    expect(await said('add', { chore: 'bins', when: 'every Tuesday', who: 'Anna and Ben' })).toBe(
      'Added: bins (Tomorrow, Every Tuesday, Anna)',
    );
    expect(await said('list', { when: 'today' })).toBe('To do: nothing');
    expect(await said('list', { when: 'next week', who: 'Ben' })).toBe(
      'To do: bins (Tue 22 Sept, Every Tuesday, Ben)',
    );
    expect(await said('change', { chore: 'the bins', when: 'today', who: 'Ben' })).toBe(
      'Changed: bins (Today, Every Tuesday, Ben)',
    );
    expect(await said('done', { chore: 'took out the bins', who: 'me' })).toBe(
      'Done. Next: bins (Tomorrow, Every Tuesday, Anna)',
    );
    expect(await said('done', { chore: 'bins' })).toMatch(/already done today/);
    expect(await said('skip', { chore: 'bins' })).toBe(
      'Skipped. Next: bins (Tue 22 Sept, Every Tuesday, Anna)',
    );
    expect(await said('delete', { chore: 'bins' })).toBe('Deleted: bins');
    expect(await said('list')).toBe('To do: nothing');
  });

  test('a chore holds each time, the nth weekday and a shift', async () => {
    const { said } = await household();
    expect(await said('add', { chore: 'feed', when: 'every day at 8am and 6pm' })).toBe(
      'Added: feed 08:00 (Today, 08:00, Every day); feed 18:00 (Today, 18:00, Every day)',
    );
    expect(await said('add', { chore: 'oven', when: '2nd Saturday of each month' })).toContain('Sat 10 Oct');
    expect(await said('skip', { chore: 'oven' })).toContain('Sat 14 Nov, The second Saturday of each month');
    await said('add', { chore: 'mop', when: 'friday' });
    expect(await said('change', { chore: 'mop', when: 'a week later' })).toBe('Changed: mop (Fri 25 Sept)');
  });

  test('a length stays in the title of a typed line', async () => {
    const { call } = await household();
    expect(await call('chores.read', { text: 'walk for 30 minutes tomorrow at 5' })).toMatchObject({
      title: 'walk for 30 minutes',
      time: '17:00',
    });
  });

  test('a day gone by gives what was done', async () => {
    const { add, close, said } = await household();
    await close(await add('mop, Ben'));
    await close(await add('dust'), '2026-09-15');
    expect(await said('list', { when: 'yesterday' })).toBe('Done: mop (Yesterday, Ben)');
  });

  test.each([
    ['done', { chore: 'clean' }, /clean oven or clean windows/],
    ['done', { chore: 'ironing' }, /No chore called “ironing”/],
    ['skip', { chore: 'oven' }, /does not repeat/],
    ['add', { chore: 'mop', who: 'Zoe' }, /called “Zoe”/],
    ['add', { chore: 'mop', when: '30 February' }, /“30 February” is not a day/],
    ['add', { chore: 'mop', when: 'soonish' }, /“soonish” is not a day/],
    ['add', { chore: 'mop', when: 'friday after school' }, /did not understand “after school”/],
    ['add', { chore: 'mop', when: 'every day until June' }, /only an event can have/],
    ['change', { chore: 'oven', when: 'a day later' }, /no day or time to move it from/],
    ['change', { chore: 'oven', when: 'at 8am and 8pm' }, /only one fits/],
    ['add', { chore: 'x'.repeat(301) }, /over 300 characters/],
    ['change', { chore: 'oven', who: 'me' }, /does not know who “me” is/],
  ])('%s %j is refused and changes nothing', async (name, args, message) => {
    const { add, call, said } = await household();
    for (const line of ['clean oven', 'clean windows']) await add(line);
    const before = await call('chores.list', {});
    expect(await said(name, args)).toMatch(message);
    expect(await call('chores.list', {})).toEqual(before);
  });

  test.each(['done', 'delete'])('chores_%s is undone whole', async (name) => {
    const { add, call, close, tool } = await household();
    await close(await add('dishes daily Anna and Ben'), '2026-09-14', 'skipped');
    const everything = () => Promise.all([call('chores.list', {}), call('chores.history', {})]);
    const before = await everything();
    const { runId, ok } = await tool(`chores_${name}`, { chore: 'dishes' }, 'allow');
    expect(ok).toBe(true);
    await call('activity.undo', { runId });
    expect(await everything()).toEqual(before);
  });
});
