import { findIana } from 'windows-iana';
import { HearthError } from '#shared/errors.ts';
import type { ClockChange, Zone } from '../event.ts';
import { readRule } from '../read-rule.ts';
import { childrenOf, type Component, textOf, valuesOf } from './ical.ts';
import { zoneShownAs } from './shown-zones.ts';
import { readMoment, readOffset } from './values.ts';

/** Finds what a TZID means in one file. Null when nothing says. */
export type FindZone = (name: string) => Zone | null;

function isKnown(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

/** Some programs put a path of their own before the name: `/mozilla.org/20050126_1/Europe/Berlin`. */
function databaseName(name: string): string | undefined {
  const steps = name.split('/');
  return [3, 2]
    .map((count) => steps.slice(-count).join('/'))
    .find((end) => end.includes('/') && isKnown(end));
}

function readChanges(observance: Component): ClockChange[] {
  const from = readOffset(textOf(observance, 'tzoffsetfrom'));
  const to = readOffset(textOf(observance, 'tzoffsetto'));
  const wallOf = (text: string): number => readMoment(text, null).wall + (text.endsWith('Z') ? from : 0);
  const start = wallOf(textOf(observance, 'dtstart'));
  const rule = textOf(observance, 'rrule');
  if (rule && !/FREQ=YEARLY/i.test(rule)) throw new HearthError('calendar.errors.rule', { part: rule });
  const once = { rule: null, until: null };
  return [
    { start, from, to, ...(rule ? readRule(rule, { start, length: 0, allDay: true }, wallOf) : once) },
    ...valuesOf(observance, 'rdate').map(({ text }) => ({ start: wallOf(text), from, to, ...once })),
  ];
}

/** A name from the time zone database wins over the file's own rules, which are often out of date. */
export function zonesOf(calendar: Component): FindZone {
  const found = new Map<string, Zone | null>();

  function find(name: string): Zone | null {
    const named = databaseName(name) ?? findIana(name, '001')[0];
    if (named) return named;
    const own = childrenOf(calendar, 'vtimezone').find((zone) => textOf(zone, 'tzid') === name);
    const changes = own?.[2]
      .filter(([kind]) => kind === 'standard' || kind === 'daylight')
      .flatMap(readChanges);
    if (changes?.length) return changes;
    return isKnown(name) ? name : zoneShownAs(name);
  }

  return (name) => {
    if (!found.has(name)) found.set(name, /^(etc\/)?utc$/i.test(name) ? 'UTC' : find(name));
    return found.get(name) ?? null;
  };
}
