import { createHash } from 'node:crypto';
import { decodeText } from '#main/decode.ts';
import { HearthError, messageOf } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { instantOf } from '../clock.ts';
import type { Series } from '../series.ts';
import { markedUid } from '../uids.ts';
import { childrenOf, type Component, parseComponents, textOf, valuesOf } from './ical.ts';
import { readEvent, type Surroundings, titleOf } from './read-event.ts';
import { readMoment } from './values.ts';
import { zonesOf } from './zones.ts';

export interface CalendarFile {
  bytes: Uint8Array;
  name: string;
}

export interface Calendar {
  name: string;
  series: Series[];
  /** How many distinct UIDs those were written with. */
  uids: number;
  /** What was left out or had to be guessed, a sentence each. */
  skipped: string[];
}

interface Entry {
  component: Component;
  around: Surroundings;
}

/** The entries that are one event. */
interface Versions {
  uid: string;
  /** The UID as the file has it. */
  written: string;
  entries: Entry[];
}

/** Long lines are often folded in the middle of a character, so they are joined before they are decoded. */
function textIn(bytes: Uint8Array): string {
  if (bytes.includes(0)) return decodeText(bytes);
  const unfolded = Buffer.from(bytes)
    .toString('latin1')
    .replace(/\r?\n[ \t]/g, '');
  return decodeText(Buffer.from(unfolded, 'latin1'));
}

function parse({ bytes, name }: CalendarFile): Component[] {
  const text = textIn(bytes)
    .replace(/\r\n?/g, '\n')
    .replace(/^((?:BEGIN|END):\w+)[ \t]+$/gim, '$1')
    .trim();
  if (text.startsWith('<')) throw new HearthError('calendar.errors.webPage', { name });
  if (!/^BEGIN:VCALENDAR/i.test(text)) throw new HearthError('calendar.errors.notCalendar', { name });
  const end = [...text.matchAll(/^END:VCALENDAR/gim)].at(-1);
  if (!end || /^BEGIN:/im.test(text.slice(end.index)))
    throw new HearthError('calendar.errors.cutShort', { name });
  try {
    return parseComponents(text.slice(0, end.index + end[0].length));
  } catch (cause) {
    throw new HearthError(
      'calendar.errors.damaged',
      { name, detail: messageOf(cause).slice(0, 120) },
      { cause },
    );
  }
}

export function surroundingsOf(calendar: Component, skipped: Set<string>): Surroundings {
  const findZone = zonesOf(calendar);
  const named = textOf(calendar, 'x-wr-timezone');
  const zone = named ? findZone(named) : null;
  return {
    zone,
    momentOf({ text, parameters: { tzid } }) {
      const own = tzid ? findZone(tzid) : zone;
      if (tzid && !own) skipped.add(t('calendar.skipped.zone', { zone: tzid }));
      return readMoment(text, own ?? zone);
    },
  };
}

function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32);
}

/** An event with no UID is known by what it says, so that a second import finds it again. */
function uidOf(component: Component): string {
  const said = component[1].filter(([name]) => !['dtstamp', 'created', 'last-modified'].includes(name));
  return textOf(component, 'uid') || digestOf(said);
}

function sequenceOf({ component }: Entry): number {
  return Math.min(Number(textOf(component, 'sequence')) || 0, 2 ** 31);
}

/**
 * Sorts the entries of one UID into events, each with its lowest SEQUENCE first. An entry is a version of an earlier
 * one that has its title and start. With a higher SEQUENCE, either is enough, and so is being the only other.
 */
function separate(written: string, entries: Entry[]): Versions[] {
  const said = (entry: Entry | undefined, name: string): string =>
    entry ? textOf(entry.component, name) : '';
  const keyOf = (entry: Entry): string => digestOf([said(entry, 'summary'), said(entry, 'dtstart')]);
  const { main = [], exception = [] } = Object.groupBy(
    entries.toSorted((a, b) => sequenceOf(a) - sequenceOf(b)),
    (entry) => (said(entry, 'recurrence-id') ? 'exception' : 'main'),
  );
  const events: Entry[][] = [];
  const byKey = new Map<string, Entry[]>();
  for (const sameSequence of Map.groupBy(main, sequenceOf).values()) {
    const older = new Set(events);
    for (const entry of sameSequence) {
      const alike = (name: string): Entry[] | undefined =>
        older.values().find((versions) => said(versions.at(-1), name) === said(entry, name));
      const only = events.length === 1 && sameSequence.length === 1 ? events[0] : undefined;
      const versions = byKey.get(keyOf(entry)) ?? alike('dtstart') ?? alike('summary') ?? only ?? [];
      if (versions.push(entry) === 1) events.push(versions);
      older.delete(versions);
      byKey.set(keyOf(entry), versions);
    }
  }
  if (events.length === 0) return [{ uid: written, written, entries: exception }];
  const repeating = events.filter((versions) => said(versions.at(-1), 'rrule'));
  const owners = Map.groupBy(
    exception,
    (entry) =>
      repeating.find((versions) => said(versions.at(-1), 'summary') === said(entry, 'summary')) ??
      repeating[0] ??
      events[0],
  );
  return events.map((versions, place) => ({
    uid: place === 0 ? written : markedUid(written, digestOf([written, ...versions.slice(0, 1).map(keyOf)])),
    written,
    entries: [...versions, ...(owners.get(versions) ?? [])],
  }));
}

/** A cancellation needs no start, so one that cannot be read counts as none. */
function startOfCancelled({ component, around }: Entry): number | null {
  try {
    return valuesOf(component, 'dtstart').map((value) => instantOf(around.momentOf(value)))[0] ?? null;
  } catch {
    return null;
  }
}

/** Of several versions of an event, the last wins. */
function readSeries({ uid, entries }: Versions, skipped: Set<string>): Series {
  const series: Series = { uid, sequence: 0, title: null, start: null, main: null, exceptions: [] };
  for (const entry of entries) {
    const { component, around } = entry;
    const event =
      textOf(component, 'status').toUpperCase() === 'CANCELLED' ? null : readEvent(component, around);
    const [id] = valuesOf(component, 'recurrence-id');
    if (id) series.exceptions.push({ of: around.momentOf(id), event });
    else {
      series.main = event ?? 'cancelled';
      series.title = event || textOf(component, 'summary') ? titleOf(component) : null;
      series.start = event ? instantOf({ ...event, wall: event.start }) : startOfCancelled(entry);
    }
    if (id?.parameters.range) skipped.add(t('calendar.skipped.range', { title: titleOf(component) }));
    series.sequence = Math.max(series.sequence, sequenceOf(entry));
  }
  return series;
}

/** An event that makes no sense is left out and named. A file that is damaged, or has no other event, is refused. */
export function readCalendar(file: CalendarFile): Calendar {
  const calendars = parse(file);
  const skipped = new Set<string>();
  const entries = calendars.flatMap((calendar) => {
    const around = surroundingsOf(calendar, skipped);
    return childrenOf(calendar, 'vevent').map((component) => ({ component, around }));
  });
  const faults: string[] = [];
  const uids = new Set<string>();
  const byUid = Map.groupBy(entries, ({ component }) => uidOf(component));
  const series = [...byUid]
    .flatMap(([uid, shared]) => separate(uid, shared))
    .flatMap((versions) => {
      try {
        const read = readSeries(versions, skipped);
        uids.add(versions.written);
        return read;
      } catch (error) {
        const title = versions.entries[0] ? titleOf(versions.entries[0].component) : versions.written;
        faults.push(t('calendar.skipped.event', { title, cause: messageOf(error) }));
        return [];
      }
    });
  const [cause] = faults;
  if (cause && series.length === 0)
    throw new HearthError('calendar.errors.noneRead', { name: file.name, cause });
  const count = calendars
    .flatMap(([, , parts]) => parts)
    .filter(([kind]) => /^v(todo|journal)$/.test(kind)).length;
  if (count > 0) skipped.add(t('calendar.skipped.tasks', { count }));
  const name =
    calendars.map((calendar) => textOf(calendar, 'x-wr-calname') || textOf(calendar, 'name'))[0] ?? '';
  return { name, series, uids: uids.size, skipped: [...faults, ...skipped] };
}
