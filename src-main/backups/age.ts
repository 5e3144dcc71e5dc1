import { join } from 'node:path';
import { z } from 'zod';
import { listBackups } from '#main/storage/backups.ts';
import { readNote, writeNote } from '#main/storage/notes.ts';

const DAY = 24 * 3_600_000;
/** What the clock showed on each of the last days on which Hearth ran, the latest first. */
const READINGS = '.days.json';
const READINGS_KEPT = 31;

/** Whatever is dated outside these times is old enough to go. */
export interface Span {
  from: number;
  to: number;
}

/** Notes what the clock shows, if it is another day than at the last reading. Gives all the readings. */
export function noteDay(home: string, now: number): number[] {
  const path = join(home, READINGS);
  const noted = readNote(path, z.array(z.number()));
  const earlier = noted ?? listBackups(home).map(({ at }) => at);
  if (noted?.[0] !== undefined && Math.floor(noted[0] / DAY) === Math.floor(now / DAY)) return noted;
  const readings = [now, ...earlier].slice(0, READINGS_KEPT);
  writeNote(path, readings);
  return readings;
}

/**
 * The times that may be less than `days` old. Each reading says how late it is at least, a day having passed for every
 * reading since, and the most modest one is believed. So a jump of the clock counts only once it has held for a month.
 */
export function recentSpan(readings: number[], days: number): Span {
  const earliestNow = Math.min(...readings.map((at, daysSince) => at + daysSince * DAY));
  // What is later than every reading was dated by a wrong clock, before the first of them.
  const to =
    readings.length >= READINGS_KEPT && days < READINGS_KEPT ? Math.max(...readings) + DAY : Infinity;
  return { from: earliestNow - days * DAY, to };
}
