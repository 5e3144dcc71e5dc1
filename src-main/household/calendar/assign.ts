import type { Store } from '#main/storage/index.ts';
import { remindersOf } from '#shared/calendar.ts';
import { eventsWhere, updateEvent } from './events.ts';

/** Gives the events of an import to members, and a reminder to those that have none. It is undone with the import. */
export function assignImport(
  store: Store,
  { id, memberIds, reminder }: { id: string; memberIds: number[]; reminder: number | null },
): void {
  const events = eventsWhere(
    store,
    "id IN (SELECT row_id FROM undo_log WHERE tag = ? AND table_name = 'calendar_events') AND subscription_id IS NULL",
    id,
  );
  store.undo.record(id, () =>
    store.transaction(() => {
      for (const event of events) {
        const reminders = event.reminders.length > 0 ? event.reminders : remindersOf(event, reminder);
        updateEvent(store, {
          ...event,
          reminders,
          memberIds: memberIds.length > 0 ? memberIds : event.memberIds,
        });
      }
    }),
  );
}
