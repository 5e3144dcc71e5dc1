import { clockOf, namedOffsets } from '../clock.ts';
import type { ClockChange, Zone } from '../event.ts';
import type { StoredEvent } from '../events.ts';
import { DAY, formatOffset, stampOf, type Wall } from '../wall.ts';
import { type Component, type Property, writeComponent } from './ical.ts';

type NameZone = (zone: Zone) => string;

/** How far ahead a zone's clock changes are written out, for programs that do not know it by name. */
const ZONE_HORIZON = 30 * 365 * DAY;

/** The format has one kind of line break, and no other control character but the tab. */
function text(name: string, given: string): Property[] {
  const value = given.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n').replace(/[^\P{Cc}\n\t]/gu, '');
  return value ? [[name, {}, 'text', value]] : [];
}

function time(name: string, wall: Wall, { allDay, zone }: StoredEvent, nameZone: NameZone): Property {
  if (allDay) return [name, {}, 'date', stampOf(wall).slice(0, 8)];
  if (zone === 'UTC') return [name, {}, 'date-time', `${stampOf(wall)}Z`];
  return [name, zone ? { tzid: nameZone(zone) } : {}, 'date-time', stampOf(wall)];
}

function endOf(event: StoredEvent, nameZone: NameZone): Property {
  const { start, length, zone } = event;
  if (!zone) return time('dtend', start + length, event, nameZone);
  const clock = clockOf(zone);
  const end = clock.instantOf(start) + length;
  // The second 02:30 of a night on which clocks go back can only be written in UTC.
  if (clock.instantOf(clock.wallOf(end)) !== end) return ['dtend', {}, 'date-time', `${stampOf(end)}Z`];
  return time('dtend', clock.wallOf(end), event, nameZone);
}

function ruleOf(rule: string, until: string | null): Property {
  return ['rrule', {}, 'recur', until ? `${rule};UNTIL=${until}` : rule];
}

function repeatOf(event: StoredEvent, family: StoredEvent[], nameZone: NameZone): Property[] {
  if (!event.repeat) return [];
  const { rule, until, extra, except } = event.repeat;
  const stamp = (wall: Wall): string =>
    event.zone
      ? `${stampOf(clockOf(event.zone).instantOf(wall))}Z`
      : stampOf(wall).slice(0, event.allDay ? 8 : 15);
  const replaced = new Set(family.map(({ replaces }) => replaces));
  return [
    ...(rule ? [ruleOf(rule, until === null ? null : stamp(until))] : []),
    ...extra.map(({ start, length }): Property => {
      const date = time('rdate', start, event, nameZone);
      return length === event.length
        ? date
        : ['rdate', date[1], 'period', `${String(date[3])}/PT${length / 1000}S`];
    }),
    ...except.filter((start) => !replaced.has(start)).map((start) => time('exdate', start, event, nameZone)),
  ];
}

function eventComponent(event: StoredEvent, family: StoredEvent[], nameZone: NameZone): Component {
  const series = family.find(({ replaces }) => replaces === null) ?? event;
  const properties: Property[] = [
    ...text('uid', event.uid),
    ['dtstamp', {}, 'date-time', `${stampOf(event.savedAt)}Z`],
    ['sequence', {}, 'integer', Math.max(...family.map(({ sequence }) => sequence))],
    ...text('summary', event.title),
    ...text('location', event.place),
    ...text('description', event.notes),
    time('dtstart', event.start, event, nameZone),
    ...(event.length > 0 ? [endOf(event, nameZone)] : []),
    ...(event.replaces === null ? [] : [time('recurrence-id', event.replaces, series, nameZone)]),
    ...repeatOf(event, family, nameZone),
  ];
  const alarms = event.reminders.map((minutes): Component => {
    const trigger: Property = ['trigger', {}, 'duration', `${minutes > 0 ? '-' : ''}PT${Math.abs(minutes)}M`];
    return ['valarm', [...text('action', 'DISPLAY'), ...text('description', event.title), trigger], []];
  });
  return ['vevent', properties, alarms];
}

function changesOf(zone: string, since: Wall, now: number): ClockChange[] {
  const { first, transitions } = namedOffsets(zone, since, now + ZONE_HORIZON);
  return [{ at: since, from: first, to: first }, ...transitions].map(({ at, from, to }) => ({
    ...{ start: at + from, from, to },
    ...{ rule: null, until: null },
  }));
}

function zoneComponent(name: string, changes: ClockChange[]): Component {
  const offset = (property: string, value: number): Property => [
    property,
    {},
    'utc-offset',
    formatOffset(value).replace(':', ''),
  ];
  const observances = changes.map(({ start, from, to, rule, until }): Component => [
    to > from ? 'daylight' : 'standard',
    [
      ['dtstart', {}, 'date-time', stampOf(start)],
      offset('tzoffsetfrom', from),
      offset('tzoffsetto', to),
      ...(rule ? [ruleOf(rule, until === null ? null : `${stampOf(until - from)}Z`)] : []),
    ],
    [],
  ]);
  return ['vtimezone', text('tzid', name), observances];
}

export function writeCalendar(events: StoredEvent[], now: number): string {
  const zones = new Map<string, { name: string; zone: Zone }>();
  const nameZone: NameZone = (zone) => {
    const key = JSON.stringify(zone);
    const known = zones.get(key) ?? {
      name: typeof zone === 'string' ? zone : `Custom ${zones.size + 1}`,
      zone,
    };
    zones.set(key, known);
    return known.name;
  };
  const written = [...Map.groupBy(events, ({ uid }) => uid).values()].flatMap((family) =>
    family.map((event) => eventComponent(event, family, nameZone)),
  );
  const since =
    events.reduce((first, { start, zone }) => (zone ? Math.min(first, start) : first), now) - 2 * DAY;
  const timeZones = [...zones.values()].map(({ name, zone }) =>
    zoneComponent(name, typeof zone === 'string' ? changesOf(zone, since, now) : zone),
  );
  const properties = [...text('version', '2.0'), ...text('prodid', '-//Hearth//Calendar//EN')];
  return writeComponent(['vcalendar', properties, [...timeZones, ...written]]);
}
