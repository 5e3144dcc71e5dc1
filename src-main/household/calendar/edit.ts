import { randomUUID } from 'node:crypto';
import type { EventDraft, Scope } from '#shared/calendar.ts';
import { HearthError } from '#shared/errors.ts';
import { changeOccurrence, changeSingle, revise } from './change-one.ts';
import { changeSeries, splitSeries } from './change-series.ts';
import { detailsOf, draftOf, repeatOf, seriesOf, type Target, timingOf } from './drafts.ts';
import { withExceptions } from './event.ts';
import { familyOf, getEvent, insertEvent, removeEvents, type StoredEvent } from './events.ts';
import type { Ground } from './occurrences.ts';
import { calendarForNewEvents, connections, isLocked, stateOf } from './sync/calendars.ts';

export function ownEvent({ store }: Ground, id: number): StoredEvent {
  const event = getEvent(store, id);
  if (event.subscriptionId !== null) throw new HearthError('calendar.errors.readOnly');
  if (isLocked(store, event)) throw new HearthError('sync.errors.locked');
  return event;
}

function chosenCalendar({ store, config }: Ground, url: string | null): string | null {
  if (url === null) return null;
  const { name } = connections(config).find((calendar) => calendar.url === url) ?? {};
  if (name === undefined) throw new HearthError('sync.errors.notConnected');
  if (stateOf(store, url).readOnly) throw new HearthError('sync.errors.readOnly', { name });
  return url;
}

export function addEvent(ground: Ground, draft: EventDraft): Target {
  const { store, config, now } = ground;
  const calendar =
    draft.calendar === undefined ? calendarForNewEvents(config) : chosenCalendar(ground, draft.calendar);
  const timing = timingOf(draft, config.timeZone());
  const event = { ...detailsOf(draft), ...timing, ...repeatOf(draft, timing), replaces: null };
  const identity = {
    uid: randomUUID(),
    sequence: 0,
    subscriptionId: null,
    calendar,
    outside: false,
    savedAt: now(),
  };
  return { eventId: store.transaction(() => insertEvent(store, { ...event, ...identity })), at: event.start };
}

/** Gives the occurrence as it now is. A series moves to another calendar whole. */
export function changeEvent(ground: Ground, target: Target, scope: Scope, draft: EventDraft): Target {
  return ground.store.transaction(() => {
    const event = ownEvent(ground, target.eventId);
    const series = seriesOf(ground, event);
    const change = { event, at: event.replaces ?? target.at, before: draftOf(ground, target), draft };
    const changed =
      !series || scope === 'this'
        ? (event.repeat ? changeOccurrence : changeSingle)(ground, change)
        : changeSeries(ground, scope === 'all' ? series : splitSeries(ground, series, change.at), change);
    if (draft.calendar !== undefined && draft.calendar !== event.calendar) {
      const calendar = chosenCalendar(ground, draft.calendar);
      for (const each of familyOf(ground.store, getEvent(ground.store, changed.eventId)))
        revise(ground, { ...each, calendar });
    }
    return changed;
  });
}

export function deleteEvent(ground: Ground, target: Target, scope: Scope): void {
  const { store } = ground;
  const event = ownEvent(ground, target.eventId);
  store.deleted.keep('event', event.title, () => {
    const series = seriesOf(ground, event);
    const at = event.replaces ?? target.at;
    if (scope === 'all') return removeEvents(store, familyOf(store, event));
    if (series && scope === 'following')
      return removeEvents(store, familyOf(store, splitSeries(ground, series, at)));
    if (series) revise(ground, withExceptions(series, [at]));
    if (!event.repeat) removeEvents(store, [event]);
  });
}
