import { wallIn } from '../clock.ts';
import type { CalendarEvent } from '../event.ts';
import type { StoredEvent } from '../events.ts';
import { childrenOf, type Component, parseComponents, textOf, valuesOf } from '../ics/ical.ts';
import { readEvent } from '../ics/read-event.ts';
import { surroundingsOf } from '../ics/read.ts';
import { writeCalendar } from '../ics/write.ts';
import { startNamedBy } from '../series.ts';
import { stampOf, type Wall } from '../wall.ts';
import { type Block, blocksNamed, linesNamed, readBlock, replaceLines, writeBlock } from './blocks.ts';
import type { ServerObject } from './objects.ts';
import { same } from './versions.ts';

/** One VEVENT of the server's text. */
interface Part {
  block: Block;
  replaces: Wall | null;
  cancelled: boolean;
  sequence: number;
  /** The reminder that each of the block's children gives, if any. */
  alarms: (number | undefined)[];
}

type Reading = (event: CalendarEvent, family: CalendarEvent[]) => unknown;

const clock = ({ allDay, zone }: CalendarEvent): unknown => [allDay, zone];

/** Lines that are written anew when what they say has changed. The `X-` ones repeat another, and would be out of date. */
const FIELDS: [names: string[], reading: Reading][] = [
  [['SUMMARY'], ({ title }) => title],
  [['LOCATION', 'GEO', 'X-APPLE-STRUCTURED-LOCATION'], ({ place }) => place],
  [['DESCRIPTION', 'X-ALT-DESC'], ({ notes }) => notes],
  [['DTSTART', 'DTEND', 'DURATION'], (event) => [clock(event), event.start, event.length]],
  [['RRULE'], (event) => event.repeat && [clock(event), event.start, event.repeat.rule, event.repeat.until]],
  [['RDATE'], (event) => event.repeat && [clock(event), event.length, event.repeat.extra]],
  [
    ['EXDATE'],
    (event, family) =>
      event.repeat && [
        clock(event),
        event.repeat.except.filter((start) => !family.some(({ replaces }) => replaces === start)),
      ],
  ],
  [['RECURRENCE-ID'], ({ replaces }, [series]) => replaces !== null && [replaces, series && clock(series)]],
];

function partsOf(calendar: Block, series: CalendarEvent | undefined): Part[] {
  const [parsed = ['', [], []]] = parseComponents(writeBlock(calendar));
  const around = surroundingsOf(parsed, new Set());
  const components = childrenOf(parsed, 'vevent');
  return blocksNamed(calendar, 'VEVENT').map((block, place) => {
    const component: Component = components[place] ?? ['', [], []];
    const [kind, properties, children] = component;
    const cancelled = textOf(component, 'status').toUpperCase() === 'CANCELLED';
    const [id] = valuesOf(component, 'recurrence-id').map(around.momentOf);
    const zone = cancelled ? null : readEvent(component, around).zone;
    return {
      block,
      replaces: id ? (series ? startNamedBy(series, id) : wallIn(zone, id)) : null,
      cancelled,
      sequence: Number(textOf(component, 'sequence')) || 0,
      alarms: cancelled
        ? []
        : children.map((child) => readEvent([kind, properties, [child]], around).reminders[0]),
    };
  });
}

/** An alarm that is still wanted stays as it is, as does one that Hearth does not give. */
function alarmsOf(part: Part, fresh: Block, before: number[], after: number[]): Block[] {
  const dropped = before.filter((minutes) => !after.includes(minutes));
  return [
    ...part.block.children.filter((_, place) => !dropped.includes(part.alarms[place] ?? NaN)),
    ...fresh.children.filter((_, place) => !before.includes(after[place] ?? NaN)),
  ];
}

function addZones(calendar: Block, fresh: Block, events: Block[]): Block[] {
  const idOf = (zone: Block): string => linesNamed(zone, 'TZID')[0]?.replace(/^[^:]*:/, '') ?? '';
  const known = blocksNamed(calendar, 'VTIMEZONE').map(idOf);
  const used = events.map(writeBlock).join('');
  return blocksNamed(fresh, 'VTIMEZONE').filter(
    (zone) => !known.includes(idOf(zone)) && used.includes(`TZID=${idOf(zone)}`),
  );
}

/** The server's own text, with only what has changed here written anew. */
export function patchedText(
  { text, agreed, serverUid }: ServerObject,
  events: StoredEvent[],
  now: number,
): string {
  const written = writeCalendar(
    events.map((event) => ({ ...event, uid: serverUid, savedAt: now })),
    now,
  );
  if (!text) return written;
  const [calendar, fresh] = [readBlock(text), readBlock(written)];
  const series = agreed.find(({ replaces }) => replaces === null);
  const parts = partsOf(calendar, series);
  const stamp = `${stampOf(now)}Z`;

  const patched = blocksNamed(fresh, 'VEVENT').map((wanted, place) => {
    const event = events[place] as StoredEvent;
    // A row keeps its id when its series moves. A newly changed occurrence starts as a copy of its series.
    const before =
      agreed.find(({ id }) => id === event.id) ??
      agreed.find(({ replaces }) => replaces === event.replaces) ??
      series;
    const part = parts.findLast(({ replaces, cancelled }) => replaces === before?.replaces && !cancelled);
    if (!before || !part) return wanted;
    const block = { ...part.block, children: alarmsOf(part, wanted, before.reminders, event.reminders) };
    const changed = FIELDS.filter(([, reading]) => !same(reading(before, agreed), reading(event, events)));
    const names = changed.flatMap(([lines]) => lines);
    if (!same(linesNamed(block, 'UID'), linesNamed(wanted, 'UID')))
      replaceLines(block, ['UID'], linesNamed(wanted, 'UID'));
    if (names.length === 0 && same(before.reminders, event.reminders)) return block;
    replaceLines(
      block,
      [...names, 'SEQUENCE', 'DTSTAMP', 'LAST-MODIFIED'],
      [
        ...linesNamed(wanted, ...names),
        `SEQUENCE:${part.sequence + 1}`,
        `DTSTAMP:${stamp}`,
        `LAST-MODIFIED:${stamp}`,
      ],
    );
    return block;
  });

  const isStillOff = (start: Wall): boolean =>
    events[0]?.repeat?.except.includes(start) === true && !events.some(({ replaces }) => replaces === start);
  const cancellations = parts
    .filter(({ cancelled, replaces }) => cancelled && replaces !== null && isStillOff(replaces))
    .map(({ block }) => block);
  for (const block of cancellations)
    replaceLines(block, ['UID'], patched.flatMap((each) => linesNamed(each, 'UID')).slice(0, 1));
  const others = calendar.children.filter(({ name }) => name !== 'VEVENT');
  return writeBlock({
    ...calendar,
    children: [...others, ...addZones(calendar, fresh, patched), ...patched, ...cancellations],
  });
}
