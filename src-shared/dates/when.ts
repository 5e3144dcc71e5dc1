import { HearthError } from '../errors.ts';
import { CLOCK_RULES, PART_RULE } from './clock-rules.ts';
import { checked, DAY_MINUTES, timesOf, timeText } from './clock.ts';
import { DAY_RULES } from './day-rules.ts';
import { addDays, addUnits, type Period, type Today } from './days.ts';
import { withPlainDays } from './format.ts';
import type { Language } from './language.ts';
import type { Facts, Rule } from './rule.ts';
import { bestReading, has, lower, piecesOf, tidy, without, type Piece } from './scan.ts';
import type { DayPart } from '../language/date-words.ts';

export interface When {
  date: string | null;
  /** For a part of the day with no hour, a usual one: 09:00, 12:00, 15:00, 19:00 or 20:00. */
  time: string | null;
  /** The last day, included. Null when it ends on the day it starts. */
  endDate: string | null;
  endTime: string | null;
  /** The text without the date and time. */
  rest: string;
}

const RULES: Rule[] = [
  { role: 'idiom', pattern: '<idiom>', read: () => ({}) },
  PART_RULE,
  ...DAY_RULES,
  ...CLOCK_RULES,
];

function withSmallWords(pattern: string): string {
  return `(?:(?<until><to>) |<from> )?(?:<lead> ){0,2}(?:${pattern})<trail>?`;
}

function datePieces(text: string, language: Language): Piece<Rule>[] {
  const pieces = piecesOf(text, language, RULES, withSmallWords).filter(({ rule }) => rule.role !== 'idiom');
  const touch = (a?: Piece<Rule>, b?: Piece<Rule>): boolean => !!a && !!b && b.start - a.end <= 1;
  return pieces.filter((piece, index) => {
    if (piece.said === text || !has(language, '^<unsure>$', piece.said)) return true;
    const mayLead = piece.rule.role !== 'part' || language.words.partFirst === true;
    return touch(pieces[index - 1], piece) || (mayLead && touch(piece, pieces[index + 1]));
  });
}

/** The piece that starts a range and the one that ends it. Of rival starts ("Sunday roast on Friday"), the fuller. */
function ends(pieces: Piece<Rule>[], role: Rule['role']): [start?: Piece<Rule>, end?: Piece<Rule>] {
  const own = pieces.filter(({ rule }) => rule.role === role);
  const follows = (piece: Piece<Rule>): boolean => {
    const before = pieces[pieces.indexOf(piece) - 1];
    if (!before || piece.start - before.end > 1) return false;
    return (
      piece.groups.until !== undefined || (role === 'clock' && before.rule.role !== role && follows(before))
    );
  };
  const end = own.slice(1).find(follows);
  const starts = end ? own.slice(0, own.indexOf(end)) : own;
  return [starts.toSorted((a, b) => b.said.length - a.said.length)[0], end];
}

function factsIn(said: string, today: Today): (Facts & { rest: string }) | null {
  const text = tidy(withPlainDays(said, today));
  const reading = bestReading(text, (language) => datePieces(text, language));
  if (!reading) return null;
  const { language, pieces } = reading;
  const used: Piece<Rule>[] = [];
  const read = (piece?: Piece<Rule>, earliest = today.date): Facts => {
    if (!piece) return {};
    used.push(piece);
    const facts = piece.rule.read(piece.groups, { ...language, today, earliest, said: piece.said });
    for (const clock of [facts.clock, facts.endClock]) if (clock) checked(clock, piece.said);
    return facts;
  };

  const [firstDay, lastDay] = ends(pieces, 'day');
  const [firstClock, lastClock] = ends(pieces, 'clock');
  const [firstPart, lastPart] = ends(pieces, 'part');
  const facts = {
    ...read(firstPart),
    ...read(ends(pieces, 'length')[0]),
    ...read(firstClock),
    ...read(firstDay),
  };
  const endClock = read(lastClock).clock;
  const endPart = read(lastPart).part;
  if (endClock) facts.endClock = { ...endClock, part: endClock.part ?? endPart };

  const start = facts.date ?? facts.period?.from;
  const last = read(lastDay, start);
  const endDate = last.period ? addDays(last.period.to, -1) : last.date;
  if (start && endDate) {
    if (endDate < start) throw new HearthError('dates.errors.backwards', { said: text });
    Object.assign(facts, { date: start, endDate, period: undefined });
  }

  // "Walk for 30 minutes" keeps its length when there is no time to add it to.
  const idle = facts.minutes !== undefined && !facts.clock && !facts.part;
  const rest = without(
    text,
    used.filter(({ rule }) => !idle || rule.role !== 'length'),
  );
  const [hint] = lower(rest).match(language.pattern('<hint>')) ?? [];
  if (facts.clock && !facts.endClock) facts.part ??= language.meaning('hint', hint) as DayPart | undefined;
  return { ...facts, rest };
}

/**
 * Finds a day, a time and their ends anywhere in a text, in any of the five languages. A weekday is the coming one,
 * today included, and "next Friday" is the Friday of next week. A week or month gives its first day that has not gone by.
 * Throws when a date is impossible or could be read two ways.
 */
export function readWhen(text: string, today: Today): When | null {
  const facts = factsIn(text, today);
  if (!facts) return null;
  const { period, minutes, days, rest } = facts;
  const day =
    period && period.from < today.date && today.date < period.to ? today.date : (facts.date ?? period?.from);
  const [start, until] = timesOf(facts.clock, facts.endClock, facts.part);
  if (day === undefined && start === undefined) return null;

  const end = until ?? (start !== undefined && minutes !== undefined ? start + minutes : undefined);
  const dayAt = (time = 0): string | undefined => day && addDays(day, Math.floor(time / DAY_MINUTES));
  const date = dayAt(start) ?? null;
  const lastOfDays =
    date && days && days.count > 0 ? addDays(addUnits(date, days.count, days.unit), -1) : undefined;
  const endDate =
    (period && start !== undefined ? undefined : facts.endDate) ?? lastOfDays ?? dayAt(end ?? start);
  return {
    date,
    time: start === undefined ? null : timeText(start),
    endDate: date && endDate && endDate > date ? endDate : null,
    endTime: end === undefined ? null : timeText(end),
    rest,
  };
}

/** The days that a text asks about: one day, a range, a week, the weekend, a month or "the next 3 days". */
export function readPeriod(text: string, today: Today): Period | null {
  const { period, date, endDate, days } = factsIn(text, today) ?? {};
  if (period) return period;
  const from = date ?? (days ? today.date : undefined);
  if (from === undefined) return null;
  return { from, to: days && !endDate ? addUnits(from, days.count, days.unit) : addDays(endDate ?? from, 1) };
}
