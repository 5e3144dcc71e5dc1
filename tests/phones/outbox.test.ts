import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatItem } from '#shared/shopping.ts';
import { toNumber } from '#shared/units/index.ts';
import { withPhones } from '#tests/support/phones.ts';

const NOW = Date.parse('2026-03-04T12:00Z');

const linesOf = (items) =>
  items
    .map((item) => `${item.done ? '✓ ' : ''}${formatItem(item)}${item.note ? ` (${item.note})` : ''}`)
    .sort();

async function shop(text: string) {
  const house = await withPhones({ now: () => NOW });
  const { core } = house;
  await core.call('shopping.add', { listId: 1, text });
  const [annas, toms] = [await house.pair(house.anna), await house.pair(house.tom)];
  const items = () => core.call('shopping.items', { listId: 1 });
  const [item] = await items();
  return { ...house, annas, toms, item: { ...item, listId: 1 }, lines: () => items().then(linesOf) };
}

const TICK = { kind: 'tick', done: true };
const add = (text: string) => () => ['shopping.add', { listId: 1, text }];
const edit =
  (changes: object) =>
  ({ ids }) => ['shopping.edit', { ids, ...changes }];
const tick = ({ ids }) => ['shopping.tick', { ids, done: true }];
const remove = ({ ids }) => ['shopping.remove', { ids }];

test.each([
  ['more was added', add('1 l milk'), TICK, 'more', ['milk: 1 l', '✓ milk: 2 l']],
  ['the amount rose', edit({ amount: '3 l' }), TICK, 'more', ['milk: 1 l', '✓ milk: 2 l']],
  ['the amount fell', edit({ amount: '500 ml' }), TICK, undefined, ['✓ milk: 500 ml']],
  ['the amount is of another kind', edit({ amount: '6' }), TICK, 'changed', ['milk: 6']],
  ['it became another thing', edit({ name: 'cream' }), TICK, 'itemGone', ['cream: 2 l']],
  ['it was bought', tick, TICK, 'alreadyTicked', ['✓ milk: 2 l']],
  ['it was removed', remove, TICK, 'itemGone', []],
  ['more was added', add('1 l milk'), { kind: 'remove' }, 'more', ['milk: 1 l']],
  ['the amount rose', edit({ amount: '3 l' }), { kind: 'remove' }, 'changed', ['milk: 3 l']],
  ['it was removed', remove, { kind: 'remove' }, undefined, []],
  ['the amount rose', edit({ amount: '3 l' }), { kind: 'edit', amount: '4 l' }, 'changed', ['milk: 3 l']],
  [
    'the amount rose',
    edit({ amount: '3 l' }),
    { kind: 'edit', note: 'whole' },
    undefined,
    ['milk: 3 l (whole)'],
  ],
  ['it got a note', edit({ note: 'oat' }), { kind: 'edit', note: 'whole' }, 'changed', ['milk: 2 l (oat)']],
  ['it was bought', tick, { kind: 'edit', amount: '4 l' }, 'changed', ['✓ milk: 2 l']],
  ['more was added', add('1 l milk'), { kind: 'edit', amount: '4 l' }, undefined, ['milk: 5 l']],
])('2 l of milk were seen, and then %s: case %#', async (_, meanwhile, operation, conflict, left) => {
  const { core, annas, item, lines } = await shop('2 l milk');
  await core.call(...(meanwhile(item) as [never, never]));
  const { results } = await annas.sync({ ...operation, item });
  expect([results[0].conflict?.kind, await lines()]).toEqual([conflict, left]);
});

test('operations follow the item that earlier ones made, and a bad one is refused alone', async () => {
  const { core, annas, item, lines } = await shop('2 l milk');
  const [added, bad, edited] = [crypto.randomUUID(), crypto.randomUUID(), crypto.randomUUID()];
  const listId = await core.call('shopping.createList', { name: 'Market' });
  await core.call('shopping.deleteList', { listId });
  const { results } = await annas.sync(
    { id: added, kind: 'add', listId, text: '6 eggs' },
    { id: bad, kind: 'edit', item: { madeBy: added }, amount: 'lots and lots' },
    { kind: 'juggle' },
    { id: edited, kind: 'edit', item: { madeBy: bad }, amount: '12' },
    { ...TICK, item: { madeBy: edited } },
    { kind: 'add', listId: 1, text: '1 l milk' },
    { ...TICK, item },
  );
  expect(results.map(({ conflict }) => conflict?.kind)).toEqual([
    'listGone',
    'refused',
    'refused',
    ...Array(4).fill(undefined),
  ]);
  expect(await lines()).toEqual(['milk: 1 l', '✓ eggs: 12', '✓ milk: 2 l']);
});

test('a tick covers what a meal needed when it was seen, though the meal has grown', async () => {
  const { core, annas, lines } = await shop('tea');
  await core.tool('recipes_add', {
    title: 'Mash',
    servings: 2,
    ingredients: ['500 g potatoes'],
    steps: ['Mash.'],
  });
  const [{ id: dish }] = (await core.call('recipes.search', {})).recipes;
  const id = await core.call('menu.plan', { date: '2026-03-05', slot: 'dinner', dish, servings: 2 });
  await core.call('menu.shop', { ids: [id] });
  const seen = (await annas.sync()).state.lists[0].items.find(({ name }) => name === 'potatoes');
  await core.call('menu.edit', { id, servings: 6 });
  await annas.sync({ ...TICK, item: { ...seen, listId: 1 } });
  expect(await lines()).toEqual(['potatoes: 1 kg', 'tea', '✓ potatoes: 500 g']);
});

test('a chore is finished once, by the phone’s member and on the day that they did it', async () => {
  const { core, tom, annas, toms } = await shop('tea');
  const due = '2026-03-02';
  const choreId = await core.call('chores.save', {
    title: 'Bins',
    due,
    repeat: { every: 1, unit: 'week', weekdays: [] },
  });
  const finish = { kind: 'finish', choreId, due, date: '2026-03-03' };
  expect((await toms.sync(finish)).state.chores).toMatchObject([{ due: '2026-03-09' }]);
  expect((await annas.sync(finish)).results).toMatchObject([
    { applied: false, conflict: { kind: 'choreMovedOn', by: 'Tom' } },
  ]);
  expect(await core.call('chores.history', {})).toMatchObject([{ memberId: tom, date: '2026-03-03' }]);
});

const THINGS = ['apples', 'eggs', 'lemons'];
const step = fc.record({
  kind: fc.constantFrom('add', 'tick', 'untick', 'edit', 'note', 'remove'),
  row: fc.nat(20),
  count: fc.integer({ min: 1, max: 9 }),
});
/** A request that a phone makes: how much of its outbox it holds, and what the network does with it and its answer. */
const request = fc.record({
  phone: fc.nat(1),
  length: fc.integer({ min: 1, max: 6 }),
  fate: fc.constantFrom('answered', 'answer lost', 'held up', 'repeated later'),
});

/** What a phone that is away makes of these steps, each on a row that it shows. */
function outboxOf(steps, seen, listId: number) {
  const rows = seen.map((item) => ({ ...item, listId }));
  return steps.map(({ kind, row, count }) => {
    const [id, at] = [crypto.randomUUID(), row % rows.length];
    const item = rows[at];
    if (kind === 'add' || !item) {
      rows.push({ madeBy: id });
      return { id, kind: 'add', listId, text: `${count} ${THINGS[row % THINGS.length]}` };
    }
    if (kind === 'remove') return rows.splice(at, 1) && { id, kind, item };
    const done = kind === 'tick';
    if (done || kind === 'untick')
      return (rows[at] = item.madeBy ? item : { ...item, done }) && { id, kind: 'tick', item, done };
    rows[at] = { madeBy: id };
    return {
      id,
      kind: 'edit',
      item,
      ...(kind === 'edit' ? { amount: String(count) } : { note: `note ${count}` }),
    };
  });
}

async function twoPhones() {
  const { core, annas, toms } = await shop('tea');
  const items = (listId: number) => core.call('shopping.items', { listId });

  async function newList(steps) {
    const listId = await core.call('shopping.createList', { name: crypto.randomUUID() });
    await core.call('shopping.add', { listId, text: THINGS.map((thing) => `4 ${thing}`).join(', ') });
    const seen = await items(listId);
    return { listId, outboxes: steps.map((each) => outboxOf(each, seen, listId)) };
  }

  /** Plays the requests, then empties both outboxes. Gives each operation's place in the order of first arrival. */
  async function deliver(outboxes, requests) {
    const [answered, late, arrived, results] = [[0, 0], [], [], new Map()];
    async function arrive(phone: number, operations) {
      for (const result of (await [annas, toms][phone].sync(...operations)).results) {
        if (!results.has(result.id))
          arrived.push([phone, outboxes[phone].findIndex(({ id }) => id === result.id)]);
        expect(result).toEqual(results.get(result.id) ?? result);
        results.set(result.id, result);
      }
    }
    const rest = [0, 1].map((phone) => ({ phone, length: Infinity, fate: 'answered' }));
    for (const { phone, length, fate } of [...requests, ...rest]) {
      const operations = outboxes[phone].slice(answered[phone], answered[phone] + length);
      if (fate !== 'held up') await arrive(phone, operations);
      if (fate === 'answered') answered[phone] += operations.length;
      if (fate === 'answer lost' && late.length > 0) await arrive(...(late.pop() as [number, unknown]));
      if (fate === 'held up' || fate === 'repeated later') late.push([phone, operations]);
    }
    for (const [phone, operations] of late.reverse()) await arrive(phone, operations);
    return { arrived, results: outboxes.flat().map(({ id }) => results.get(id)) };
  }

  async function finish(listId: number) {
    const left = await items(listId);
    await core.call('shopping.deleteList', { listId });
    return left;
  }
  return { phones: [annas, toms], newList, deliver, finish };
}

test('outboxes that are cut, repeated and overtaken end as if each operation had come once', async () => {
  const { phones, newList, deliver, finish } = await twoPhones();
  const steps = fc.array(step, { minLength: 3, maxLength: 10 });
  await fc.assert(
    fc.asyncProperty(
      fc.tuple(steps, steps),
      fc.array(request, { minLength: 4, maxLength: 12 }),
      async (both, requests) => {
        const [rough, calm] = [await newList(both), await newList(both)];
        const { arrived, results } = await deliver(rough.outboxes, requests);
        for (const [phone, at] of arrived) await phones[phone].sync(calm.outboxes[phone][at]);
        expect(linesOf(await finish(rough.listId))).toEqual(linesOf(await finish(calm.listId)));
        expect(
          results.filter(({ applied, conflict }) => !applied && !conflict),
          'dropped in silence',
        ).toEqual([]);
      },
    ),
    { seed: 18, numRuns: 25 },
  );
});

test('adds and ticks end the same whichever phone comes home first, with nothing lost or doubled', async () => {
  const { newList, deliver, finish } = await twoPhones();
  const steps = fc.array(
    step.map((each) => ({ ...each, kind: each.count % 2 ? 'add' : 'tick' })),
    { minLength: 3, maxLength: 8 },
  );
  const requests = fc.array(request, { minLength: 2, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(fc.tuple(steps, steps), fc.tuple(requests, requests), async (both, ways) => {
      const ends = [];
      for (const way of ways) {
        const { listId, outboxes } = await newList(both);
        await deliver(outboxes, way);
        ends.push(await finish(listId));
      }
      expect(linesOf(ends[0])).toEqual(linesOf(ends[1]));
      const added = both
        .flat()
        .reduce((sum, { kind, count }) => sum + (kind === 'add' ? count : 0), 4 * THINGS.length);
      expect(ends[0].reduce((sum, { amounts }) => sum + toNumber(amounts[0].quantity), 0)).toBe(added);
    }),
    { seed: 18, numRuns: 20 },
  );
});
