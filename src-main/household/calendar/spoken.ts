import { type EventDraft, MAX_REMINDER_MINUTES, ruleFor, startingAt } from '#shared/calendar.ts';
import {
  addDays,
  checkHeld,
  type Extra,
  type Length,
  movedBy,
  type Period,
  readNotice,
  readNumber,
  readWhen,
  readWhole,
  readWholePeriod,
  type Span,
  type Today,
  type When,
} from '#shared/dates/index.ts';
import { HearthError, Question } from '#shared/errors.ts';
import { dateOf, wallAt } from './wall.ts';

const ISO_DAY = /^\d{4}-\d\d-\d\d$/;
const HELD: Extra[] = ['repeat', 'until', 'end'];

export function readDays(said: string, today: Today): Period {
  const day = said.trim();
  if (!ISO_DAY.test(day)) {
    const period = readWholePeriod(said, today);
    if (period) return period;
  } else if (!Number.isNaN(wallAt(day)) && dateOf(wallAt(day)) === day)
    return { from: day, to: addDays(day, 1) };
  throw new Question('calendar.errors.when', { text: said });
}

/** With neither, the next seven days. A `to` written as a date is left out; a spoken one, such as "Friday", is included. */
export function periodOf(said: { from?: string; to?: string }, today: Today): Period {
  const first = said.from ? readDays(said.from, today) : { from: today.date, to: addDays(today.date, 7) };
  if (!said.to) return first;
  const last = readDays(said.to, today);
  if (ISO_DAY.test(said.to.trim())) {
    if (last.from < first.from)
      throw new HearthError('calendar.errors.backwards', { from: first.from, to: last.from });
    return { from: first.from, to: last.from };
  }
  return {
    from: first.from,
    to: (last.to > first.from ? last : readDays(said.to, { ...today, date: first.from })).to,
  };
}

function read(draft: EventDraft, said: string, today: Today, holds: Extra[]): When {
  const when = readWhole(said, today, [...HELD, ...holds], {
    about: draft.title,
    time: draft.time,
    isEvent: true,
  });
  if (!when) throw new Question('calendar.errors.when', { text: said });
  if (when.endOnly === 'clock') throw new Question('dates.cannotHold.start', { said });
  return when;
}

function placed(draft: EventDraft, { repeat, until, allDay }: When, span: Span): EventDraft {
  const moved = startingAt(draft, span.date ?? draft.date, allDay ? null : (span.time ?? draft.time));
  if (span.endTime && moved.time) {
    moved.endTime = span.endTime;
    moved.endDate = span.endTime <= moved.time ? addDays(moved.date, 1) : moved.date;
  }
  return {
    ...moved,
    endDate: span.endDate ?? moved.endDate,
    rule: repeat ? ruleFor(repeat) : draft.rule,
    until: until ?? draft.until,
  };
}

function lasting(draft: EventDraft, length: Length | null, said: string): EventDraft {
  if (!length) return draft;
  if (length.minutes && !draft.time) throw new Question('dates.cannotHold.start', { said });
  const end = movedBy(draft, length);
  return draft.time
    ? { ...draft, endDate: end.date, endTime: end.time }
    : { ...draft, endDate: addDays(end.date, -1) };
}

/** The new events that "Friday", "3 to 7 March" or "every day at 8am and 8pm" makes: one for each day and time. */
export function scheduled(blank: EventDraft, said: string, today: Today): EventDraft[] {
  const when = read(blank, said, today, ['several']);
  // "Away until Friday" starts today.
  const first =
    when.endOnly && !when.time ? { ...when, date: today.date, endDate: when.endDate ?? when.date } : when;
  return [first, ...when.others].map((span) => lasting(placed(blank, when, span), when.length, said));
}

/** Applies "at 5pm", "for two hours", "an hour earlier" or "every Monday until June". What is not said stays. */
export function rescheduled(draft: EventDraft, said: string, today: Today): EventDraft {
  const when = read(draft, said, today, ['shift']);
  // "Until Friday" lengthens a stay, and puts off anything shorter.
  if (when.endOnly && when.date && !when.time && !draft.time && draft.endDate > draft.date)
    return { ...draft, endDate: when.endDate ?? when.date };
  if (when.endOnly && draft.rule) throw new Question('dates.cannotHold.start', { said });
  const moved = lasting(placed(draft, when, when), when.length, said);
  if (!when.shift) return moved;
  if (when.shift.minutes && !moved.time) checkHeld(when, said, HELD);
  const { date, time } = movedBy(moved, when.shift);
  return startingAt(moved, date, moved.time && time);
}

/** Whether a change takes an event to another day, and so is about one occurrence and not its series. */
export function changesDay(said: string, today: Today): boolean {
  const { date, shift } = readWhen(said, today) ?? {};
  return Boolean(date ?? (shift && shift.minutes === 0));
}

/** "30 minutes before", "an hour", "the day before". Gives minutes, which is also what a bare number means. */
export function readReminder(said: string): number {
  const minutes = Math.round(readNotice(said) ?? readNumber(said) ?? NaN);
  if (!(minutes <= MAX_REMINDER_MINUTES)) throw new HearthError('calendar.errors.reminder', { text: said });
  return minutes;
}
