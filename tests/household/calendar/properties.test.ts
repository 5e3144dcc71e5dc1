import * as fc from 'fast-check';
import { RRuleTemporal } from 'rrule-temporal';
import { expect, test } from 'vitest';
import { ruleStarts } from '#main/household/calendar/rules.ts';
import { DAY, stampOf } from '#main/household/calendar/wall.ts';
import { RULE_WEEKDAYS, SCOPES } from '#shared/calendar.ts';
import { addDays } from '#shared/dates/index.ts';
import { household } from './support.ts';

const weekday = fc.constantFrom(...RULE_WEEKDAYS);
const plainRule = fc
  .tuple(
    fc.constantFrom('DAILY', 'WEEKLY', 'MONTHLY', 'YEARLY'),
    fc.integer({ min: 1, max: 4 }),
    fc.subarray(RULE_WEEKDAYS),
    weekday,
  )
  .map(
    ([unit, every, days, first]) =>
      `FREQ=${unit};INTERVAL=${every}${unit === 'WEEKLY' && days.length > 0 ? `;BYDAY=${days.join()};WKST=${first}` : ''}`,
  );

const nthWeekday = fc
  .tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 5 }), weekday)
  .map(([every, nth, day]) => `FREQ=MONTHLY;INTERVAL=${every};BYDAY=${nth}${day}`);

test('the quick way with plain rules agrees with the library', async () => {
  const day = fc.integer({ min: 0, max: 1500 }).map((days) => Date.UTC(2023, 0, 1, 9) + days * DAY);
  await fc.assert(
    fc.property(fc.oneof(plainRule, nthWeekday), day, day, (rule, start, from) => {
      const to = from + 400 * DAY;
      const library = new RRuleTemporal({ rruleString: `DTSTART:${stampOf(start)}Z\nRRULE:${rule}` });
      const expected = library
        .between(new Date(from), new Date(to), true)
        .map((time) => time.epochMilliseconds);
      expect(ruleStarts(rule, start, from, to)).toEqual(expected);
    }),
    { seed: 6, numRuns: 300 },
  );
});

const words = fc.string({ unit: fc.constantFrom(...'aZ é,;:"\\n\n晚🎂<'), maxLength: 90 });
const event = fc
  .record({
    title: words.map((text) => `E${text}`),
    place: words,
    notes: words,
    date: fc.integer({ min: 0, max: 40 }).map((days) => addDays('2026-10-01', days)),
    time: fc.constantFrom(null, '00:00', '01:30', '02:30', '23:00'),
    days: fc.integer({ min: 0, max: 2 }),
    rule: fc.option(fc.oneof(plainRule, fc.constant('FREQ=MONTHLY;BYDAY=-1SU'))),
    until: fc.constantFrom(null, '2027-01-15'),
    reminders: fc.subarray([-540, 0, 15, 1440]),
  })
  .map(({ days, ...draft }) => ({
    ...draft,
    endDate: addDays(draft.date, days),
    endTime: draft.time && '23:30',
  }));
const edit = fc.record({
  pick: fc.nat(),
  scope: fc.constantFrom(...SCOPES),
  remove: fc.boolean(),
  time: fc.constantFrom(null, '08:15'),
});

test('what is exported comes back the same, and is no news to the calendar it came from', async () => {
  const zone = fc.constantFrom('Europe/Berlin', 'America/New_York', 'Australia/Lord_Howe', 'UTC');
  const everything = async (home: ReturnType<typeof household>) => {
    const all = await home.occurrences('2026-09-01', '2027-02-01');
    const drafts = await Promise.all(
      all.map(({ eventId, at }) => home.call('calendar.draft', { eventId, at })),
    );
    return all.map(({ start, end }, at) => JSON.stringify([start, end, drafts[at]])).sort();
  };
  await fc.assert(
    fc.asyncProperty(
      zone,
      fc.array(event, { minLength: 2, maxLength: 5 }),
      fc.array(edit, { maxLength: 4 }),
      async (timeZone, events, edits) => {
        const [home, other] = [household({ timeZone }), household({ timeZone })];
        for (const draft of events) await home.add(draft);
        for (const { pick, scope, remove, time } of edits) {
          const starts = await home.starts();
          const day = starts[pick % starts.length]?.slice(0, 10);
          if (day)
            await (remove
              ? home.remove(day, scope)
              : home.change(day, scope, { title: 'Moved', time, endTime: time && '09:00' }));
        }
        const file = await home.call('calendar.export', {});
        expect(other.load(file).skipped).toEqual([]);
        expect(await everything(other)).toEqual(await everything(home));
        expect(home.load(file)).toMatchObject({ added: 0, updated: 0 });
      },
    ),
    { seed: 6, numRuns: 15 },
  );
}, 60_000);
