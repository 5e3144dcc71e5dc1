import { MAX_REMINDER_MINUTES } from '#shared/calendar.ts';
import { HearthError } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { instantOf, type Moment, wallIn } from '../clock.ts';
import { type CalendarEvent, type Repeat, type Span, withExceptions } from '../event.ts';
import { readRule } from '../read-rule.ts';
import { startNamedBy } from '../series.ts';
import { DAY, endOfDay, LAST_WALL, midnightOf, MINUTE } from '../wall.ts';
import { childrenOf, type Component, textOf, type Value, valuesOf } from './ical.ts';
import { readDuration, readMoment } from './values.ts';

/** What an event takes from the file around it. */
export interface Surroundings {
  momentOf: (value: Value) => Moment;
  /** X-WR-TIMEZONE. */
  zone: Moment['zone'];
}

function lengthOf(start: Moment, end: Value | undefined, around: Surroundings): number {
  if (!end) return 0;
  if (/^[+-]?P/i.test(end.text)) {
    const { days, time } = readDuration(end.text);
    return instantOf({ ...start, wall: start.wall + days }) + time - instantOf(start);
  }
  const moment = around.momentOf(end);
  return instantOf({ ...moment, zone: start.zone && (moment.zone ?? start.zone) }) - instantOf(start);
}

/** An end before the start is read as the two being swapped. */
function spanOf(start: Moment, length: number): Span {
  const first = start.wall + Math.min(length, 0);
  if (!start.allDay) return { start: first, length: Math.abs(length) };
  return { start: midnightOf(first), length: Math.max(1, Math.ceil(Math.abs(length) / DAY)) * DAY };
}

function readRepeat(component: Component, event: CalendarEvent, around: Surroundings): Repeat | null {
  const rules = [...new Set(valuesOf(component, 'rrule').map(({ text }) => text))];
  if (rules.length > 1 || textOf(component, 'exrule')) throw new HearthError('calendar.errors.severalRules');
  const extra = valuesOf(component, 'rdate').map(({ text, parameters }) => {
    const [first = '', last] = text.split('/');
    const moment = around.momentOf({ text: first, parameters });
    const length =
      last && !event.allDay ? lengthOf(moment, { text: last, parameters }, around) : event.length;
    return { start: startNamedBy(event, moment), length: Math.abs(length) };
  });
  const [rule] = rules;
  if (!rule) return extra.length > 0 ? { rule: null, until: null, extra, except: [] } : null;
  const readUntil = (text: string): number => {
    const until = readMoment(text, event.zone);
    return Math.min(LAST_WALL, until.allDay ? endOfDay(until.wall) : wallIn(event.zone, until));
  };
  return { ...readRule(rule, event, readUntil), extra, except: [] };
}

/** An alarm that cannot be read is no reason to lose its event. */
function readReminders(component: Component, event: CalendarEvent): number[] {
  const minutes = childrenOf(component, 'valarm')
    .filter((alarm) => textOf(alarm, 'action').toUpperCase() !== 'NONE')
    .flatMap((alarm) => valuesOf(alarm, 'trigger'))
    .flatMap(({ text, parameters }) => {
      try {
        if (/^\d/.test(text)) return event.start - wallIn(event.zone, readMoment(text, null));
        const { days, time } = readDuration(text);
        return 0 - days - time - (parameters.related?.toUpperCase() === 'END' ? event.length : 0);
      } catch {
        return [];
      }
    })
    .map((before) => Math.round(before / MINUTE))
    .filter((before) => before > -DAY / MINUTE && before <= MAX_REMINDER_MINUTES);
  return [...new Set(minutes)].sort((a, b) => a - b);
}

export function titleOf(component: Component): string {
  return textOf(component, 'summary').replace(/\s+/g, ' ') || t('calendar.untitled');
}

/** Outlook writes a whole day as from midnight to midnight in its own zone, and says so beside it. */
function inWholeDays(component: Component, around: Surroundings): Surroundings {
  const flags = ['x-microsoft-cdo-alldayevent', 'x-microsoft-msncalendar-alldayevent'];
  if (!flags.some((flag) => textOf(component, flag).toUpperCase() === 'TRUE')) return around;
  return {
    ...around,
    // Written in UTC, that midnight is some hours off, so the nearest one is meant.
    momentOf: ({ text }) => ({
      wall: midnightOf(readMoment(text, null).wall + DAY / 2),
      zone: null,
      allDay: true,
    }),
  };
}

export function readEvent(component: Component, inFile: Surroundings): CalendarEvent {
  const around = inWholeDays(component, inFile);
  const [first] = [...valuesOf(component, 'dtstart'), ...valuesOf(component, 'recurrence-id')];
  if (!first) throw new HearthError('calendar.errors.noStart');
  const written = around.momentOf(first);
  // A series written in UTC is meant to follow the clock of its calendar.
  const zone = written.zone === 'UTC' && textOf(component, 'rrule') ? (around.zone ?? 'UTC') : written.zone;
  const start = { ...written, zone, wall: wallIn(zone, written) };
  const [end] = [...valuesOf(component, 'dtend'), ...valuesOf(component, 'duration')];
  const event: CalendarEvent = {
    title: titleOf(component),
    place: textOf(component, 'location'),
    notes: textOf(component, 'description'),
    allDay: start.allDay,
    ...spanOf(start, lengthOf(start, end, around)),
    zone,
    repeat: null,
    replaces: null,
    reminders: [],
  };
  if (event.start + event.length > LAST_WALL)
    throw new HearthError('calendar.errors.date', { text: (end ?? first).text });
  event.reminders = readReminders(component, event);
  if (textOf(component, 'recurrence-id')) return event;
  return withExceptions(
    { ...event, repeat: readRepeat(component, event, around) },
    valuesOf(component, 'exdate').map((value) => startNamedBy(event, around.momentOf(value))),
  );
}
