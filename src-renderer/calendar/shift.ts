import type { EventDraft, Occurrence } from '#shared/calendar.ts';
import { DAY_MINUTES } from './overlaps.ts';

/** Minutes by which a drag moves each end, on the household's clock. */
export interface Shift {
  start: number;
  end: number;
}

/** A place in a view. Only the hours of the week have `minutes`. */
export interface Spot {
  day: string;
  minutes: number | null;
}

export type Grip = 'whole' | 'end';

const STEP_MINUTES = 15;

const minutesAt = (iso: string): number =>
  Date.parse(`${iso.slice(0, 10)}T${iso.slice(11, 16) || '00:00'}Z`) / 60_000;

function later(iso: string, minutes: number): string {
  return (
    new Date((minutesAt(iso) + minutes) * 60_000).toISOString().slice(0, Math.min(iso.length, 16)) +
    iso.slice(16)
  );
}

/** An end stops at the last step before it would reach the start. */
export function shiftBetween({ start, end }: Occurrence, grip: Grip, from: Spot, to: Spot): Shift {
  const within = from.minutes === null || to.minutes === null ? 0 : to.minutes - from.minutes;
  const moved = minutesAt(to.day) - minutesAt(from.day) + Math.round(within / STEP_MINUTES) * STEP_MINUTES;
  if (grip === 'whole') return { start: moved, end: moved };
  const step = from.minutes === null ? DAY_MINUTES : STEP_MINUTES;
  const spare = Math.max(0, Math.ceil((minutesAt(end) - minutesAt(start)) / step) - 1) * step;
  return { start: 0, end: Math.max(moved, 0 - spare) };
}

export function shiftedOccurrence(occurrence: Occurrence, shift: Shift): Occurrence {
  return {
    ...occurrence,
    start: later(occurrence.start, shift.start),
    end: later(occurrence.end, shift.end),
  };
}

export function shiftedDraft(draft: EventDraft, shift: Shift): EventDraft {
  const start = later(`${draft.date}T${draft.time ?? '00:00'}`, shift.start);
  const end = later(`${draft.endDate}T${draft.endTime ?? '00:00'}`, shift.end);
  return {
    ...draft,
    ...{ date: start.slice(0, 10), time: draft.time && start.slice(11) },
    ...{ endDate: end.slice(0, 10), endTime: draft.time && end.slice(11) },
  };
}
