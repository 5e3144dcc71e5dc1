import type { Services } from '#main/tools/services.ts';
import { formatWhen, MAX_REMINDER_MINUTES, remindersOf, type Subscription } from '#shared/calendar.ts';
import { t } from '#shared/text.ts';
import { todayOf } from '../today.ts';
import { asOccurrences, eventsNear, type Ground, type Happening, happeningsOf } from './occurrences.ts';
import { DAY, MINUTE } from './wall.ts';

/** A reminder older than this is of no more use. */
const LOOK_BACK = 7 * DAY;
/** More than this at once, as after a long sleep, become one notification. */
const MOST_AT_ONCE = 3;

const REMINDED = `iif(subscription_id IS NULL, reminders != '[]',
  subscription_id IN (SELECT id FROM calendar_subscriptions WHERE reminder IS NOT NULL))`;

interface Due extends Happening {
  dueAt: number;
}

/** A subscription's alarms are its publisher's wish, so it gives the reminders that the user chose for it. */
function dueReminders({ store, config, now }: Ground): Due[] {
  const until = now();
  const since = until - LOOK_BACK;
  const events = eventsNear(store, since - DAY, until + MAX_REMINDER_MINUTES * MINUTE, REMINDED);
  const chosen = store.all<Pick<Subscription, 'id' | 'reminder'>>(
    'SELECT id, reminder FROM calendar_subscriptions',
  );
  return events
    .map((event) => {
      const { reminder = 'own' } = chosen.find(({ id }) => id === event.subscriptionId) ?? {};
      return reminder === 'own' ? event : { ...event, reminders: remindersOf(event, reminder) };
    })
    .flatMap((event) =>
      happeningsOf(
        [event],
        since - DAY,
        until + Math.max(0, ...event.reminders) * MINUTE + 1,
        config.timeZone(),
      ),
    )
    .flatMap((one) => one.event.reminders.map((minutes) => ({ ...one, dueAt: one.start - minutes * MINUTE })))
    .filter(({ dueAt }) => dueAt > since && dueAt <= until)
    .sort((a, b) => a.start - b.start);
}

function onceEach(due: Due[]): Due[] {
  return [...new Map(due.map((one) => [`${one.event.id} ${one.at}`, one])).values()];
}

/**
 * Gives each reminder that has come due, once. One that came due before `openedAt` was missed, and is only
 * announced if its event is still to start.
 */
export function remind(services: Ground & Pick<Services, 'events'>, openedAt: number): void {
  const { store, events, now } = services;
  const fresh = store.transaction(() => {
    store.run('DELETE FROM reminders WHERE due_at < ?', now() - 2 * LOOK_BACK);
    return dueReminders(services).filter(({ event, start, dueAt }) => {
      if (dueAt < event.savedAt) return false;
      const row = [event.uid, start, dueAt, Number(dueAt < openedAt)];
      return (
        store.run(
          'INSERT OR IGNORE INTO reminders (uid, starts_at, due_at, missed) VALUES (?, ?, ?, ?)',
          ...row,
        ).changes > 0
      );
    });
  });
  const timely = asOccurrences(
    services,
    onceEach(fresh.filter(({ dueAt, start }) => dueAt >= openedAt || start > now())),
  );
  const notices =
    timely.length > MOST_AT_ONCE
      ? [
          {
            title: t('calendar.reminders.several', { count: timely.length }),
            body: [...new Set(timely.map(({ title }) => title))].join(', '),
          },
        ]
      : timely.map((one) => ({
          title: one.title,
          body: [formatWhen(one, todayOf(services)), one.place].filter(Boolean).join('\n'),
        }));
  for (const notice of notices) events.emit({ type: 'notify', ...notice, screen: 'calendar' });
}

/** The occurrences whose reminders came due while Hearth was closed. */
export function missedReminders(ground: Ground): Happening[] {
  const rows = ground.store.all<{ key: string }>(
    "SELECT uid || ' ' || starts_at AS key FROM reminders WHERE missed",
  );
  const missed = new Set(rows.map(({ key }) => key));
  return missed.size > 0
    ? onceEach(dueReminders(ground).filter(({ event, start }) => missed.has(`${event.uid} ${start}`)))
    : [];
}
