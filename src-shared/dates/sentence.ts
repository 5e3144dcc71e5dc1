import { HearthError } from '../errors.ts';
import { partOf } from './clock-rules.ts';
import { timesOf, usualClock } from './clock.ts';
import {
  addDays,
  daysBetween,
  startOfMonth,
  startOfWeek,
  type Length,
  type Period,
  type Today,
} from './days.ts';
import type { Piece, Reading, Role } from './pieces.ts';
import { BARE, factsOf, SURE, type Clock, type Facts } from './rule.ts';

const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];

/** What the pieces of a text say together. A piece that contradicts the others, or adds nothing, is not `used`. */
export interface Sentence extends Omit<Facts, 'clock' | 'endClock' | 'weekdays' | 'loose' | 'often'> {
  times: { clock: Clock; endClock?: Clock }[];
  /** The time that a correction took back. */
  replaced?: number;
  /** The last day of a repeat. */
  until?: string;
  shift?: Length;
  /** The only day or time came after "until". */
  endOnly?: 'day' | 'clock';
  flags: Set<Role>;
  used: Set<Piece>;
}

function spanOf({ date, endDate, period }: Facts): Period | undefined {
  return period ?? (date ? { from: date, to: addDays(endDate ?? date, 1) } : undefined);
}

/** In "Friday 10pm to Saturday 1am" the "to" is also the last hour's, and in "8, 2 and 8" the "and" is the 2's. */
function linked(pieces: Piece[]): Piece[] {
  for (const [index, piece] of pieces.entries()) {
    const [before, earlier] = [pieces[index - 1], pieces.slice(0, index)];
    if (piece.link || !piece.joined || !before || !earlier.some(({ role }) => role === piece.role)) continue;
    if (before.role !== piece.role) {
      const ranges = before.link === 'to' || before.link === 'until';
      if (
        before.link === 'sorry' ||
        (ranges && earlier.some((one) => one !== before && one.role === before.role))
      )
        piece.link = before.link;
    } else {
      const after = pieces.slice(index + 1);
      const next = after.find(({ role, joined, link }) => role !== piece.role || !joined || link);
      if (next?.role === piece.role && next.link === 'and') piece.link = 'and';
    }
  }
  return pieces;
}

export function sentenceOf(text: string, { words, pieces: all }: Reading, today: Today): Sentence {
  const sentence: Sentence = { times: [], flags: new Set(), used: new Set() };
  const { used } = sentence;
  const read = ({ match, start, end }: Piece, earliest = today.date): Facts =>
    factsOf(match, { words, today, earliest, said: text.slice(start, end) });
  let pieces = linked(all).filter(({ link }) => link !== 'denial' && link !== 'except');
  let earliest = today.date;
  const of = (role: Role): Piece[] => pieces.filter((piece) => piece.role === role);
  const drop = (dropped: Piece[]): void => {
    pieces = pieces.filter((piece) => !dropped.includes(piece));
  };
  const take = (piece: Piece, from?: string): Facts => {
    used.add(piece);
    return read(piece, from);
  };
  const follows = (piece: Piece, ...links: Piece['link'][]): boolean =>
    piece.joined && links.includes(piece.link);

  /** "Monday, sorry Tuesday" and "Tuesday, not Monday". A correction stays in the week or month that was named. */
  function correct(): void {
    for (const piece of all.filter(({ link }) => link === 'denial'))
      if (of(piece.role).length > 0) used.add(piece);
    for (const piece of pieces.filter(({ link }) => link === 'sorry')) {
      const earlier = pieces.filter(({ start }) => start < piece.start);
      const isTime = ({ role }: Piece): boolean => role === 'clock' || role === 'part';
      const wrong = earlier.filter(
        (one) => one.role === piece.role || (piece.role === 'part' && isTime(one)),
      );
      const [first] = wrong;
      if (!first && earlier.some(({ role }) => piece.doubt !== SURE || role === 'repeat')) drop([piece]);
      if (!first) continue;
      drop(wrong);
      for (const one of wrong) used.add(one);
      const { date, loose, clock } = read(first);
      if (clock) [sentence.replaced] = timesOf(clock, undefined, {});
      if (!date || loose) continue;
      const from = read(piece).loose ? startOfWeek(date, today.firstWeekday) : startOfMonth(date);
      if (from > today.date) earliest = from;
    }
    // "1st and 3rd Monday of the month": what "and" joins must be of one kind.
    drop(
      pieces.filter(
        (piece) =>
          follows(piece, 'and') &&
          of(piece.role)[0] === piece &&
          piece.role !== 'clock' &&
          piece.role !== 'part',
      ),
    );
  }

  function readRepeat(): number | undefined {
    const [piece, second] = of('repeat').toSorted((a, b) => b.end - b.start - (a.end - a.start));
    if (!piece) return undefined;
    const { often, ...facts } = take(piece);
    Object.assign(sentence, facts);
    // "Thursdays at 6, fortnightly": one says which days, and the other how often.
    const [one, other] = [facts.repeat, second && read(second).repeat];
    if (
      second &&
      one?.unit === 'week' &&
      other?.unit === 'week' &&
      !one.weekdays.length !== !other.weekdays.length
    ) {
      used.add(second);
      const weekdays = [...one.weekdays, ...other.weekdays];
      sentence.repeat = { ...one, every: Math.max(one.every, other.every), weekdays };
    }
    for (const exception of of('exception')) {
      const { repeat } = sentence;
      const daily = repeat?.unit === 'day' && repeat.every === 1;
      const days = daily ? EVERY_DAY : repeat?.unit === 'week' ? repeat.weekdays : [];
      const weekdays = days.filter((day) => !read(exception).weekdays?.includes(day));
      if (!repeat || weekdays.length === 0) continue;
      used.add(exception);
      sentence.repeat = { ...repeat, unit: 'week', weekdays };
    }
    return often;
  }

  /** The day that fits both of two pieces, as with "Thursday" and "next week". */
  function narrowed(outer: Facts, inner: Piece): Facts | undefined {
    const frame = spanOf(outer);
    const facts = frame && read(inner, frame.from);
    const span = facts && spanOf(facts);
    if (!span || span.from < frame.from || span.to > frame.to) return undefined;
    return facts.loose && daysBetween(frame.from, frame.to) > 7
      ? undefined
      : { ...outer, period: undefined, endDate: undefined, ...facts };
  }

  function readDays(): void {
    const days = of('day');
    const { repeat } = sentence;
    const last = days.find(
      (piece, index) => (index > 0 || repeat) && (follows(piece, 'to') || piece.link === 'until'),
    );
    const further = days.slice(1).filter((piece) => follows(piece, 'and'));
    // Of rivals, as in "Sunday roast on Friday", the surer and fuller is meant.
    const [first, ...others] = days
      .filter((piece) => piece !== last && !further.includes(piece))
      .sort((a, b) => a.doubt - b.doubt || b.end - b.start - (a.end - a.start));
    if (first && !sentence.date) {
      let facts = take(first, earliest);
      for (const other of others) {
        const both = narrowed(facts, other) ?? narrowed(read(other), first);
        if (both) used.add(other);
        facts = both ? { part: facts.part, clock: facts.clock, ...both } : facts;
      }
      const { clock, loose, part = sentence.part, ...day } = facts;
      Object.assign(sentence, day, { part });
      if (clock) sentence.times.push({ clock });
      if (first.link === 'until') sentence.endOnly = 'day';
    }
    const start = spanOf(sentence);
    for (const piece of further) {
      const { date, part = sentence.part, period, endDate } = read(piece, start?.from);
      if (!date || !sentence.date || period || endDate || part !== sentence.part) continue;
      used.add(piece);
      if (date !== sentence.date) sentence.also = [...(sentence.also ?? []), date];
    }
    const end = last && spanOf(take(last, start?.from));
    if (end && start && end.to <= start.from) throw new HearthError('dates.errors.backwards', { said: text });
    if (end && start)
      Object.assign(sentence, { date: start.from, endDate: addDays(end.to, -1), period: undefined });
    if (!repeat) return;
    const within = !first?.from && (repeat.unit === 'day' || repeat.unit === 'week') && sentence.period;
    const bound = end ?? (within || (sentence.endDate && !sentence.period ? start : undefined));
    Object.assign(sentence, { until: bound && addDays(bound.to, -1), endDate: undefined });
  }

  function readTimes(): void {
    const { times } = sentence;
    const [part, ...parts] = of('part');
    const clocks = of('clock');
    if (times.length > 0) return;
    const [first] = clocks
      .filter((piece, index) => index === 0 || !follows(piece, 'to', 'until', 'and'))
      .sort((a, b) => a.doubt - b.doubt);
    // "Every morning and evening".
    if (!first && sentence.part && part && follows(part, 'and', 'to', 'until'))
      times.push({ clock: usualClock(sentence.part) });
    if (
      part &&
      first &&
      read(part).part === 'noon' &&
      follows(first, 'to', 'until') &&
      part.start < first.start
    )
      times.push({ clock: usualClock('noon') });
    if (part && !(first && parts.length > 0 && !follows(parts[0] ?? part, 'to', 'until')))
      sentence.part = take(part).part;
    const named = first ? clocks.slice(clocks.indexOf(first)) : part ? [part, ...parts] : [];
    for (const piece of named) {
      const { clock, endClock, part: own } = read(piece);
      const said = clock ?? (own && usualClock(own));
      const previous = times.at(-1);
      if (!said) continue;
      if (!previous || follows(piece, 'and')) times.push({ clock: said, endClock });
      else if (follows(piece, 'to', 'until') && !previous.endClock && !endClock) previous.endClock = said;
      else continue;
      used.add(piece);
    }
    if (first?.link === 'until' && times[0]?.endClock === undefined) sentence.endOnly = 'clock';
    const [meal] = of('meal');
    if (meal) used.add(meal);
    const usual = sentence.part ?? (meal && partOf(meal.match));
    if (times.length === 0 && usual) times.push({ clock: usualClock(usual) });
  }

  correct();
  const often = readRepeat();
  readDays();
  readTimes();

  const { repeat, times } = sentence;
  const [duration] = of('duration');
  const [shift] = of('shift');
  const hasStart = times.length > 0 || spanOf(sentence) !== undefined || repeat !== undefined;
  // A length by itself could as well be a shift.
  const isAnchored = hasStart && [...used].some(({ doubt }) => doubt !== BARE);
  if (duration && (duration.doubt === SURE || isAnchored) && !times.some(({ endClock }) => endClock)) {
    const { length } = read(duration);
    if (length?.minutes || !(sentence.endDate ?? sentence.until)) sentence.length = take(duration).length;
  }
  if (shift && times.length === 0 && !repeat) {
    const { length } = read(shift);
    if (!hasStart || (length?.days === 0 && length.months === 0)) sentence.shift = take(shift).length;
  }
  for (const piece of [
    ...(repeat ? of('afterDone') : []),
    ...(times.length === 0 || repeat ? of('sameTime') : []),
    ...(times.length === 0 ? [...of('allDay'), ...of('bound')] : []),
  ]) {
    used.add(piece);
    sentence.flags.add(piece.role);
  }
  // "Twice a day" is read only with its two times.
  const rounds =
    repeat?.unit === 'day' ? times.length : repeat?.weekdays.length || 1 + (sentence.also?.length ?? 0);
  if (often !== undefined && often > 1 && often !== rounds)
    for (const piece of of('repeat')) used.delete(piece);

  // "Monday to Friday, 9 to 5" is on each of those days.
  if (!repeat && sentence.endDate && !sentence.period && times[0]?.endClock && of('clock').length === 1) {
    const daily = { every: 1, unit: 'day', weekdays: [] };
    Object.assign(sentence, { repeat: daily, until: sentence.endDate, endDate: undefined });
  }
  return sentence;
}
