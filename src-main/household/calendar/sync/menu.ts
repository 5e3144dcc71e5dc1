import { t } from '#shared/text.ts';
import { mealsFrom } from '../../menu/rows.ts';
import { todayOf } from '../../today.ts';
import type { StoredEvent } from '../events.ts';
import { DAY, wallAt } from '../wall.ts';
import { newObject, objectsWhere, saveObject } from './objects.ts';
import { ownFamily, queue } from './outbox.ts';
import type { Round } from './round.ts';
import { sameEvents } from './versions.ts';

const PREFIX = 'hearth-menu-';

export function isMenuUid(uid: string): boolean {
  return uid.startsWith(PREFIX);
}

/** The meals from today on as all-day events, one for each slot, by uid. */
export function menuEvents(round: Round): Map<string, StoredEvent[]> {
  const { store, calendar, now } = round;
  const meals = calendar.menu ? mealsFrom(store, todayOf(round).date) : [];
  const events = new Map<string, StoredEvent[]>();
  for (const [uid, [first, ...others]] of Map.groupBy(
    meals,
    ({ date, slot }) => `${PREFIX}${date}-${slot}`,
  )) {
    if (!first) continue;
    const dishes = [first, ...others].map(({ title }) => title).join(', ');
    const title = t('sync.meal', { slot: t(`menu.slots.${first.slot}`), dishes });
    events.set(uid, [
      {
        ...{ title, place: '', notes: '', allDay: true, start: wallAt(first.date), length: DAY, zone: null },
        ...{ repeat: null, replaces: null, reminders: [], memberIds: [], outside: false, savedAt: now() },
        ...{ id: 0, uid, sequence: 0, subscriptionId: null, calendar: calendar.url },
      },
    ]);
  }
  return events;
}

/**
 * Queues the meals that have changed since they were published. The menu goes one way: what another device does to
 * a meal's event stands until that meal changes, and past days are left alone.
 */
export function queueMenu(round: Round, meals: Map<string, StoredEvent[]>): void {
  const { store, calendar, now } = round;
  const first = PREFIX + todayOf(round).date;
  const published = objectsWhere(store, 'calendar = ? AND menu AND uid >= ?', calendar.url, first);
  for (const object of published)
    if (!sameEvents(meals.get(object.uid) ?? [], object.agreed)) queue(store, object);
  for (const uid of meals.keys()) {
    if (published.some((object) => object.uid === uid) || ownFamily(store, uid).length > 0) continue;
    const object = { ...newObject(calendar.url, uid, now()), menu: true };
    saveObject(store, object);
    queue(store, object);
  }
}
