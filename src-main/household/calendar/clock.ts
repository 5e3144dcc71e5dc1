import { Temporal } from 'temporal-polyfill';
import type { ClockChange, Zone } from './event.ts';
import { ruleStarts } from './rules.ts';
import { DAY, formatOffset, type Wall } from './wall.ts';

/** Converts between a zone's wall clock and instants, which are milliseconds since 1970. */
export interface Clock {
  wallOf: (instant: number) => Wall;
  /** A time that happens twice means the first. One that is skipped moves on by the gap. */
  instantOf: (wall: Wall) => number;
  /** `2026-10-25T06:45:00+01:00`. */
  isoOf: (instant: number) => string;
}

interface Transition {
  at: number;
  from: number;
  to: number;
}

/** The offset at the start of a stretch of time, and each change within it. */
interface Offsets {
  first: number;
  transitions: Transition[];
}

const STRETCH = 365 * DAY;
const clocks = new Map<string, Clock>();

export function namedOffsets(zone: string, from: number, to: number): Offsets {
  const offsetOf = (time: Temporal.ZonedDateTime): number => time.offsetNanoseconds / 1e6;
  const start = Temporal.Instant.fromEpochMilliseconds(from).toZonedDateTimeISO(zone);
  const transitions: Transition[] = [];
  for (let time = start; ;) {
    const next = time.getTimeZoneTransition('next');
    if (!next || next.epochMilliseconds > to) return { first: offsetOf(start), transitions };
    transitions.push({ at: next.epochMilliseconds, from: offsetOf(time), to: offsetOf(next) });
    time = next;
  }
}

function customOffsets(changes: ClockChange[], from: number, to: number): Offsets {
  const transitions = changes
    .flatMap((change) => {
      const last = Math.min(change.until ?? Infinity, to + DAY);
      const repeats = change.rule
        ? ruleStarts(change.rule, change.start, Math.min(from, last) - 2 * STRETCH, last)
        : [];
      return [change.start, ...repeats].map((wall) => ({
        at: wall - change.from,
        from: change.from,
        to: change.to,
      }));
    })
    .sort((a, b) => a.at - b.at);
  return { first: transitions[0]?.from ?? 0, transitions };
}

/** Offsets are looked up a year at a time, since asking for each occurrence would be most of a listing's cost. */
function createClock(zone: Zone): Clock {
  const stretches = new Map<number, Offsets>();

  function offsetAt(instant: number): number {
    const from = Math.floor(instant / STRETCH) * STRETCH;
    const offsets =
      stretches.get(from) ??
      (typeof zone === 'string'
        ? namedOffsets(zone, from, from + STRETCH)
        : customOffsets(zone, from, from + STRETCH));
    stretches.set(from, offsets);
    return offsets.transitions.findLast(({ at }) => at <= instant)?.to ?? offsets.first;
  }

  return {
    wallOf: (instant) => instant + offsetAt(instant),
    instantOf(wall) {
      const [before, after] = [offsetAt(wall - DAY), offsetAt(wall + DAY)];
      const changed = offsetAt(wall - before) !== before && offsetAt(wall - after) === after;
      return wall - (changed ? after : before);
    },
    isoOf(instant) {
      // ISO offsets have no seconds, which those of the 19th century had.
      const offset = Math.round(offsetAt(instant) / 60_000) * 60_000;
      return new Date(instant + offset).toISOString().slice(0, 19) + formatOffset(offset);
    },
  };
}

export function clockOf(zone: Zone): Clock {
  const key = typeof zone === 'string' ? zone : JSON.stringify(zone);
  const clock = clocks.get(key) ?? createClock(zone);
  clocks.set(key, clock);
  return clock;
}

/** A time as it was written somewhere. */
export interface Moment {
  wall: Wall;
  zone: Zone | null;
  allDay: boolean;
}

/** The same moment on another zone's wall. Where either has no zone, the time stands as written. */
export function wallIn(zone: Zone | null, moment: Moment): Wall {
  if (!zone || !moment.zone || zone === moment.zone) return moment.wall;
  return clockOf(zone).wallOf(clockOf(moment.zone).instantOf(moment.wall));
}

/** A day, or a time with no zone, is taken to be in UTC. */
export function instantOf({ wall, zone }: Pick<Moment, 'wall' | 'zone'>): number {
  return zone ? clockOf(zone).instantOf(wall) : wall;
}
