import type { EventDraft } from '#shared/calendar.ts';
import { HearthError } from '#shared/errors.ts';
import { clockOf, wallIn } from './clock.ts';
import type { CalendarEvent, Repeat } from './event.ts';
import { familyOf, getEvent, type StoredEvent } from './events.ts';
import { type Ground, happeningAt } from './occurrences.ts';
import { readRule } from './read-rule.ts';
import { nextStart } from './rules.ts';
import { DAY, dateOf, endOfDay, timeOf, type Wall, wallAt } from './wall.ts';

/** Names one occurrence. */
export interface Target {
  eventId: number;
  at: Wall;
}

export type Timing = Pick<CalendarEvent, 'allDay' | 'start' | 'length' | 'zone'>;
export type Details = Pick<StoredEvent, 'title' | 'place' | 'notes' | 'reminders' | 'memberIds'>;

/** The series that an event is, or is a changed occurrence of. */
export function seriesOf({ store }: Ground, event: StoredEvent): StoredEvent | undefined {
  return familyOf(store, event).find(({ repeat }) => repeat);
}

/** The series' time of day, on the last day that its end allows. */
export function latestStart({ start, repeat }: CalendarEvent): Wall | null {
  const until = repeat?.until ?? null;
  return until === null ? null : start + Math.floor((until - start) / DAY) * DAY;
}

export function draftOf(ground: Ground, { eventId, at }: Target): EventDraft {
  const zone = ground.config.timeZone();
  const event = getEvent(ground.store, eventId);
  const happening = happeningAt(event, at, zone);
  const start = clockOf(zone).wallOf(happening.start);
  const end = clockOf(zone).wallOf(happening.end);
  const series = seriesOf(ground, event);
  const until = series ? latestStart(series) : null;
  const { title, place, notes, reminders, memberIds, calendar, allDay } = event;
  return {
    ...{ title, place, notes, reminders, memberIds, calendar },
    date: dateOf(start),
    time: allDay ? null : timeOf(start),
    endDate: dateOf(allDay ? end - DAY : end),
    endTime: allDay ? null : timeOf(end),
    rule: series?.repeat?.rule ?? null,
    until: series && until !== null ? dateOf(wallIn(zone, { ...series, wall: until })) : null,
  };
}

export function detailsOf({ title, place, notes, reminders, memberIds }: EventDraft): Details {
  if (!title.trim()) throw new HearthError('calendar.errors.noTitle');
  return {
    title: title.trim().replace(/\s+/g, ' '),
    place: place.trim(),
    notes: notes.trim(),
    reminders: [...new Set(reminders)].sort((a, b) => a - b),
    memberIds: memberIds.toSorted((a, b) => a - b),
  };
}

export function timingOf({ date, time, endDate, endTime }: EventDraft, zone: string): Timing {
  const allDay = time === null;
  const start = wallAt(date, time ?? undefined);
  const end = wallAt(endDate, allDay ? undefined : (endTime ?? time));
  if (end < start) throw new HearthError('calendar.errors.endsFirst');
  if (allDay) return { allDay, start, length: end + DAY - start, zone: null };
  const { instantOf } = clockOf(zone);
  // A start in the hour that clocks skip moves on, and can pass its own end.
  const elapsed = instantOf(end) - instantOf(start);
  return { allDay, start, length: elapsed > 0 ? elapsed : end - start, zone };
}

export function untilOf({ date, until }: EventDraft): Wall | null {
  if (until && until < date) throw new HearthError('calendar.errors.untilFirst');
  return until ? endOfDay(wallAt(until)) : null;
}

/** A series begins on the first day that its rule gives: "every Friday", said on a Monday, is not on that Monday. */
export function repeatOf(draft: EventDraft, timing: Timing): { start: Wall; repeat: Repeat | null } {
  if (!draft.rule) return { start: timing.start, repeat: null };
  const until = untilOf(draft);
  const { rule } = readRule(draft.rule, timing, () => timing.start);
  const start = nextStart(rule, timing.start, timing.start) ?? timing.start;
  return { start, repeat: { rule, until, extra: [], except: [] } };
}
