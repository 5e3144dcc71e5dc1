import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '#shared/dates/index.ts';
import { SCOPES } from '#shared/calendar.ts';
import { household } from '../support.ts';
import { connected, LOGIN, useServer } from './support.ts';

const server = useServer('Radicale');

const step = fc.record({
  side: fc.constantFrom(0, 1),
  action: fc.constantFrom('add', 'repeat', 'note', 'note', 'note', 'move', 'delete', 'sync', 'sync', 'cut'),
  pick: fc.nat(40),
  scope: fc.constantFrom(...SCOPES),
});

test('after any edits on two devices, and syncs that are cut off, both are alike and no edit is lost', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 24, maxLength: 24 }), async (steps) => {
      const first = await connected(server);
      const second = household();
      await second.call('settings.set', {
        changes: [{ path: ['calendars', 'family'], value: { url: first.relay.url, ...LOGIN } }],
      });
      const sides = [first, second];
      type Side = (typeof sides)[number];
      const sync = (side: Side) => side.call('sync.run', {});
      async function shown(side: Side) {
        const drafts = (await side.occurrences('2026-09-01', '2027-01-01')).map((one) =>
          side.call('calendar.draft', one),
        );
        return (await Promise.all(drafts))
          .map(({ date, time, title, notes }) => `${date} ${time} ${title} ${notes}`)
          .sort();
      }
      const marksOn = async (side: Side) => new Set((await shown(side)).join().match(/#\d+/g));
      const series = { time: '17:00', endTime: '18:00', rule: 'FREQ=WEEKLY', until: '2026-11-10' };
      await first.add({ date: '2026-10-19', ...series });
      await first.add({ title: 'Fair', date: '2026-10-20' });
      for (const side of sides) await sync(side);

      // Each edit leaves a mark. Only someone who can see a mark may take it away, by writing over it or deleting it.
      const wanted = new Set<string>();
      for (const [number, { side: place, action, pick, scope }] of steps.entries()) {
        const side = sides[place];
        if (action === 'sync' || action === 'cut') {
          let left = action === 'cut' ? (pick % 4) + 1 : Infinity;
          first.relay.meddle = async ({ forward, response }) =>
            left-- > 0 ? undefined : (await forward(), response.destroy(), null);
          await sync(side);
          first.relay.meddle = undefined;
          continue;
        }
        const [notes, before] = [`#${number}`, await marksOn(side)];
        const all = await side.occurrences('2026-09-01', '2027-01-01');
        const target = all[pick % all.length];
        if (action === 'add' || action === 'repeat' || !target)
          await side.add({
            title: `Event ${number}`,
            notes,
            date: addDays('2026-10-15', pick % 9),
            ...(action === 'repeat' && series),
          });
        else if (action === 'delete') await side.call('calendar.delete', { ...target, scope });
        else {
          const draft = await side.call('calendar.draft', target);
          const moved = action === 'move' && {
            date: addDays(draft.date, -1),
            endDate: addDays(draft.endDate, -1),
          };
          await side.call('calendar.change', { ...target, scope, draft: { ...draft, ...moved, notes } });
        }
        const after = await marksOn(side);
        for (const mark of before.difference(after)) wanted.delete(mark);
        if (after.has(notes)) wanted.add(notes);
      }

      for (const side of [...sides, ...sides]) {
        for (const where of ['here', 'there'] as const)
          await side.call('sync.answer', { url: first.relay.url, side: where, allow: true });
        await sync(side);
      }
      for (const side of sides) expect(await sync(side)).toMatchObject([{ problem: null, waiting: 0 }]);
      expect(await shown(second)).toEqual(await shown(first));
      expect([...wanted.difference(await marksOn(first))]).toEqual([]);
      for (const side of sides) await side.close();
    }),
    { seed: 19, numRuns: 6, endOnFailure: true },
  );
});
