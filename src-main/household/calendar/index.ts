import type { Services } from '#main/tools/services.ts';
import type { calendarCommands } from '#shared/commands/calendar.ts';
import type { Handlers } from '#shared/commands/define.ts';
import { assignImport } from './assign.ts';
import { draftOf } from './drafts.ts';
import { addEvent, changeEvent, deleteEvent } from './edit.ts';
import { eventsWhere } from './events.ts';
import { asOccurrences, happeningsOn, searchHappenings } from './occurrences.ts';
import { missedReminders } from './reminders.ts';
import { adjustSubscription, listSubscriptions, refresh, subscribe, unsubscribe } from './subscriptions.ts';

export { keepCalendar } from './background.ts';
export { readCalendars } from './import.ts';
export { openSync } from './sync/index.ts';
export { asOccurrences, happeningsOn };

export function calendarHandlers(services: Services): Handlers<typeof calendarCommands> {
  const { store, now } = services;
  const { undoably } = store.undo;

  return {
    'calendar.occurrences': (days) => asOccurrences(services, happeningsOn(services, days)),
    'calendar.search': ({ text }) => asOccurrences(services, searchHappenings(services, text)),
    'calendar.draft': (target) => draftOf(services, target),
    'calendar.add': ({ draft }) => undoably(() => addEvent(services, draft)),
    'calendar.change': ({ scope, draft, ...target }) =>
      undoably(() => changeEvent(services, target, scope, draft)),
    'calendar.delete': ({ scope, ...target }) => undoably(() => deleteEvent(services, target, scope)),
    async 'calendar.export'() {
      const { writeCalendar } = await import('./ics/write.ts');
      return writeCalendar(eventsWhere(store, 'subscription_id IS NULL ORDER BY replaces, id'), now());
    },
    'calendar.assignImport': (chosen) => assignImport(store, chosen),
    'calendar.subscriptions': () => listSubscriptions(store),
    'calendar.subscribe': async (given, { signal }) => ({
      skipped: await subscribe(services, given, signal),
    }),
    'calendar.adjustSubscription': (chosen) => adjustSubscription(store, chosen),
    'calendar.refresh': ({ id }, { signal }) => refresh(services, id, signal),
    'calendar.unsubscribe': ({ id }) => undoably(() => unsubscribe(store, id)),
    'calendar.missedReminders': () => asOccurrences(services, missedReminders(services)),
    'calendar.dismissReminders': () => void store.run('UPDATE reminders SET missed = 0 WHERE missed'),
  };
}
