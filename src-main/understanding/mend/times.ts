// The date reader extends and checks what the reader marked as a time.
import {
  DAY_MINUTES,
  readDuration,
  readRepeat,
  readWhen,
  whenPhrases,
  type Today,
  type When,
} from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import { holdsWord } from '#shared/language/index.ts';
import { agentOf } from '../actions.ts';
import type { Part, Span } from '../reading.ts';
import {
  actionOf,
  finderOf,
  including,
  isUnmarked,
  overlap,
  textOf,
  without,
  wordsIn,
  type Known,
  type Stretch,
} from './stretch.ts';

const unchangedIn = finderOf(({ names }) => names.unchanged);
const putsOff = holdsWord(({ dates }) => [dates.delayed, dates.later].join());
const bringsForward = holdsWord(({ dates }) => [dates.advanced, dates.earlier].join());
/** For these agents, "make that 4" is about an amount. */
const TIMELESS = ['shopping', 'utility', 'files'];

/** A date that cannot be, such as 31 February, is for the tool to ask about. */
function unlessImpossible<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof HearthError) return undefined;
    throw error;
  }
}

export function whenIn(said: string, today: Today): When | undefined {
  return unlessImpossible(() => readWhen(said, today)) ?? undefined;
}

export function timesIn(text: string, today: Today): Stretch[] {
  return unlessImpossible(() => whenPhrases(text, today)) ?? [];
}

export function isTime({ role }: Span): boolean {
  return role === 'when' || role === 'to';
}

export function isChange(part: Part): boolean {
  return ['calendar_change', 'chores_change'].includes(actionOf(part));
}

/**
 * One date that was marked in pieces of several roles, where the date reader takes all of it: a correction that keeps
 * the day, as in "Sunday at 3, no, 4", or a new time that was cut from its "in the morning".
 */
export function withMixedDates(part: Part, { today }: Known): Span[] {
  if (agentOf(actionOf(part)) !== 'calendar') return part.spans;
  return timesIn(part.text, today).reduce((spans, time) => {
    const touched = spans.filter((span) => overlap(span, time));
    const [first, last] = [touched.find(isTime), touched.at(-1)];
    const isMixed = touched.some(({ role }) => role !== first?.role);
    if (!first || !last || !isMixed) return spans;
    if (touched.some((span) => span.role !== first.role && span.role !== 'wrong' && span !== last))
      return spans;
    const whole = whenIn(part.text.slice(time.start, time.end), today);
    const ending = whenIn(textOf(part, last), today);
    const isOne = whole?.date && !whole.leftOver && whole.others.length === 0;
    const fits = [first.role, 'wrong'].includes(last.role) || (first.role === 'to' && isTime(last));
    const isItsTime = fits && ending?.time && !ending.date;
    return isOne && isItsTime ? including({ ...part, spans }, { ...first, ...time }) : spans;
  }, part.spans);
}

/** The day that begins the reason for a change is not the new one: "to Tuesday, Friday is no good". */
function withoutReason(part: Part, time: Stretch, marked: Span, today: Today): Stretch {
  const { text } = part;
  const comma = marked.end + text.slice(marked.end, time.end).search(/[,，]/);
  if (!isChange(part) || comma < marked.end) return time;
  const [clause = ''] = text.slice(time.end).split(/[,.;，。；]/);
  const isReason =
    wordsIn(clause).length > 1 &&
    whenIn(text.slice(comma + 1, time.end), today)?.date &&
    whenIn(text.slice(time.start, time.end), today)?.leftOver;
  return isReason ? { ...time, end: comma } : time;
}

/** The reader can cut a date short, as when it takes "tomorrow" from "the day after tomorrow". */
export function withWholeDates(part: Part, { today }: Known): Span[] {
  const { text, spans } = part;
  if (TIMELESS.includes(agentOf(actionOf(part)))) return spans;
  return timesIn(text, today).reduce((mended, time) => {
    const touched = mended.filter((span) => overlap(span, time));
    const [dated, ...others] = touched.filter(isTime);
    // A thing that lies wholly inside it, or is taken back, is no part of the date.
    const isShared = touched.some(
      (span) => !isTime(span) && (span.role !== 'what' || span.start >= time.start === span.end <= time.end),
    );
    if (!dated || isShared || others.some(({ role }) => role !== dated.role)) return mended;
    const last = others.at(-1) ?? dated;
    const { start, end } = withoutReason(part, time, last, today);
    const whole = { ...dated, start: Math.min(start, dated.start), end: Math.max(end, last.end) };
    return mended.flatMap((span) => (span === dated ? whole : without(span, whole, text)));
  }, spans);
}

/** "Same time" changes nothing, and so needs no argument. */
export function withoutUnchanged({ text, spans }: Part): Span[] {
  return unchangedIn(text).reduce(
    (mended, words) => mended.flatMap((span) => (isTime(span) ? without(span, words, text) : span)),
    spans,
  );
}

/** A bare length is how long an event lasts, unless a word elsewhere in the request says which way it moves. */
export function withLengths(part: Part): Span[] {
  if (!isChange(part) && actionOf(part) !== 'calendar_add') return part.spans;
  const way = !isChange(part) ? '' : putsOff(part.text) ? 'later' : bringsForward(part.text) ? 'earlier' : '';
  return part.spans.map((span) => {
    const minutes = isTime(span) || span.role === 'limit' ? readDuration(textOf(part, span)) : null;
    if (!minutes) return span;
    if (!isChange(part)) return { ...span, role: 'when' };
    const length = minutes % DAY_MINUTES === 0 ? `${minutes / DAY_MINUTES} days` : `${minutes} minutes`;
    return { ...span, role: 'to', means: way ? `${length} ${way}` : `for ${length}` };
  });
}

/** "Thursdays curry" has lost its apostrophe: a meal is on one day. */
export function withPossessiveDays(part: Part): Span[] {
  if (agentOf(actionOf(part)) !== 'menu') return part.spans;
  return part.spans.map((span, place) => {
    const [said, next] = [textOf(part, span), part.spans[place + 1]];
    const isOwner = isTime(span) && next?.start === span.end + 1 && !said.includes(' ');
    return isOwner && unlessImpossible(() => readRepeat(said))?.weekdays.length === 1
      ? { ...span, means: said.slice(0, -1) }
      : span;
  });
}

/** Days and times that lie in no span. */
export function strayTimes({ text, spans }: Part, today: Today): string[] {
  return timesIn(text, today)
    .filter((time) => isUnmarked(time, spans))
    .map(({ start, end }) => text.slice(start, end))
    .filter((said) => {
      const when = whenIn(said, today);
      return when?.date ?? when?.repeat ?? /\d/.test(said);
    });
}
