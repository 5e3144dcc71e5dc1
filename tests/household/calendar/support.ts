import { onTestFinished } from 'vitest';
import type { Door } from '#main/core.ts';
import { createEvents } from '#main/events/index.ts';
import { readCalendar } from '#main/household/calendar/ics/read.ts';
import { saveSeries } from '#main/household/calendar/import.ts';
import { openStore } from '#main/storage/index.ts';
import { blankDraft, type EventDraft, type Scope } from '#shared/calendar.ts';
import { testCore } from '#tests/support/core.ts';

/** A Wednesday, 10:00 in Berlin. */
export const NOW = Date.parse('2026-10-14T08:00Z');

export const vevent = (...lines: string[]) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT'].join('\r\n');
export const vcalendar = (...parts: string[]) =>
  ['BEGIN:VCALENDAR', 'VERSION:2.0', ...parts, 'END:VCALENDAR', ''].join('\r\n');

export function household({
  timeZone = 'Europe/Berlin',
  ...door
}: Door & { timeZone?: string; home?: string } = {}) {
  const core = testCore({ settings: { timeZone }, now: () => NOW, ...door });
  const services = {
    store: openStore(core.home, createEvents()),
    config: { get: () => ({ calendars: {} }) },
    now: () => NOW,
  };
  onTestFinished(services.store.close);
  const occurrences = (from = '2026-10-01', to = '2026-12-01') =>
    core.call('calendar.occurrences', { from, to });

  async function on(day: string) {
    const found = (await occurrences('2026-01-01', '2028-01-01')).find(({ start }) => start.startsWith(day));
    if (!found) throw new Error(`Nothing is on ${day}`);
    return { eventId: found.eventId, at: found.at };
  }

  return {
    ...core,
    occurrences,
    starts: async (from?: string, to?: string) => (await occurrences(from, to)).map(({ start }) => start),
    /** `10-19 17:00 Judo`. */
    lines: async (from?: string, to?: string) =>
      (await occurrences(from, to)).map(
        ({ start, title }) => `${start.slice(5, 16).replace('T', ' ')} ${title}`,
      ),
    add: (draft: Partial<EventDraft> & { date: string }) =>
      core.call('calendar.add', { draft: { ...blankDraft(draft.date), title: 'Judo', ...draft } }),
    async change(day: string, scope: Scope, changes: Partial<EventDraft>) {
      const target = await on(day);
      const draft = { ...(await core.call('calendar.draft', target)), ...changes };
      return core.call('calendar.change', { ...target, scope, draft });
    },
    remove: async (day: string, scope: Scope) => core.call('calendar.delete', { ...(await on(day)), scope }),
    services,
    /** An import without its worker thread. */
    load(content: string | Uint8Array) {
      const { series, skipped } = readCalendar({ bytes: Buffer.from(content), name: 'family.ics' });
      return { ...services.store.transaction(() => saveSeries(services, series, {})), skipped };
    },
  };
}
