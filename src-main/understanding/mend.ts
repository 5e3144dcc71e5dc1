// The reader's spans are hints. Code puts them right by what it can read itself: dates, foods and the household's names.
import { readWhen, whenPhrases, type Today } from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import { fold } from '#shared/fold.ts';
import { exactFood } from '#shared/food/index.ts';
import { anyWord, dropsWords } from '#shared/language/index.ts';
import { rivalsOf } from './actions.ts';
import type { Part, Span } from './reading.ts';

type Stretch = Pick<Span, 'start' | 'end'>;

export interface Known {
  today: Today;
  members: string[];
  titles: string[];
}

const WORD = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}'’])+/gu;
const UNCHANGED = new RegExp(
  anyWord(({ names }) => names.unchanged),
  'giu',
);
const withoutMore = dropsWords(({ names }) => names.more);
/** Between two halves of one food's name, such as "salt and vinegar", there is at most a word this long. */
const LONGEST_JOINT = 5;

function overlap(one: Stretch, other: Stretch): boolean {
  return one.start < other.end && other.start < one.end;
}

/** A date that cannot be, such as 31 February, is for the tool to ask about. */
function unlessImpossible<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof HearthError) return undefined;
    throw error;
  }
}

function timesIn(text: string, today: Today): Stretch[] {
  return unlessImpossible(() => whenPhrases(text, today)) ?? [];
}

/** A span without a stretch at either end of it. There is none if nothing is left. */
function without(span: Span, cut: Stretch, text: string): Span[] {
  if (!overlap(span, cut)) return [span];
  const [start, end] = cut.start > span.start ? [span.start, cut.start] : [cut.end, span.end];
  const [, before = '', kept = ''] =
    /^([\s,]*)(.*?)[\s,]*$/.exec(text.slice(start, Math.max(start, end))) ?? [];
  return kept ? [{ ...span, start: start + before.length, end: start + before.length + kept.length }] : [];
}

function isTime({ role }: Span): boolean {
  return role === 'when' || role === 'to';
}

/** The reader can cut a date short, as when it takes "tomorrow" from "the day after tomorrow". */
function withWholeDates({ text, spans }: Part, { today }: Known): Span[] {
  return timesIn(text, today).reduce((mended, time) => {
    const touched = mended.filter((span) => overlap(span, time));
    const [dated, ...others] = touched.filter(isTime);
    // A thing that lies wholly inside it, or is taken back, is no part of the date.
    const isShared = touched.some(
      (span) => !isTime(span) && (span.role !== 'what' || span.start >= time.start === span.end <= time.end),
    );
    if (!dated || isShared || others.some(({ role }) => role !== dated.role)) return mended;
    const last = others.at(-1) ?? dated;
    const whole = { ...dated, start: Math.min(time.start, dated.start), end: Math.max(time.end, last.end) };
    return mended.flatMap((span) => (span === dated ? whole : without(span, whole, text)));
  }, spans);
}

/** "Same time" changes nothing, and so needs no argument. */
function withoutUnchanged({ text, spans }: Part): Span[] {
  return [...text.matchAll(UNCHANGED)].reduce(
    (mended, { 0: words, index }) =>
      mended.flatMap((span) =>
        isTime(span) ? without(span, { start: index, end: index + words.length }, text) : span,
      ),
    spans,
  );
}

/** With no thing marked, the last word of one title names it: "put Tom on the kettle". */
function withAllusion({ text, spans, odds }: Part, { titles }: Known): Span[] {
  if (spans.some(({ role }) => role === 'what') || rivalsOf(odds[0]?.[0] ?? '').length === 0) return spans;
  const endings = titles.map((title) => keyOf(title.match(WORD)?.at(-1) ?? ''));
  const [found, another] = [...text.matchAll(WORD)]
    .filter(([word]) => word.length > 2 && endings.includes(keyOf(word)))
    .map(({ 0: word, index }): Span => ({ role: 'what', start: index, end: index + word.length }))
    .filter((word) => !spans.some((span) => overlap(span, word)));
  return found && !another ? [...spans, found].sort((a, b) => a.start - b.start) : spans;
}

function keyOf(word: string): string {
  return fold(word).replace(/['’]/g, '');
}

/** A title of the household's own is one thing, though a word of it may look like a time: "parents evening". */
function withWholeTitles({ text, spans }: Part, { titles }: Known): Span[] {
  const words = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    key: keyOf(word),
    start: index,
    end: index + word.length,
  }));
  return titles.reduce((mended, title) => {
    const keys = (title.match(WORD) ?? []).map(keyOf);
    const at =
      keys.length > 1
        ? words.findIndex((_, from) => keys.every((key, place) => words[from + place]?.key === key))
        : -1;
    const whole = { start: words[at]?.start ?? 0, end: words[at + keys.length - 1]?.end ?? 0 };
    const within = at < 0 ? [] : mended.filter((span) => overlap(span, whole));
    const isCut =
      (within.some(({ role }) => role === 'what') || (at >= 0 && spans.length === 0)) &&
      within.every(({ start, end }) => start >= whole.start && end <= whole.end);
    if (!isCut) return mended;
    return [...mended.filter((span) => !within.includes(span)), { role: 'what' as const, ...whole }].sort(
      (a, b) => a.start - b.start,
    );
  }, spans);
}

/** A member is no time or place, and a day is no member. */
function withTrueRoles({ text, spans }: Part, { members, today }: Known): Span[] {
  return spans.map((span) => {
    const said = text.slice(span.start, span.end);
    if (members.some((name) => fold(name) === fold(said)))
      return ['to', 'when', 'where'].includes(span.role) ? { ...span, role: 'who' } : span;
    const when = span.role === 'who' ? unlessImpossible(() => readWhen(said, today)) : undefined;
    return when?.date && !when.leftOver && said.length > 5 ? { ...span, role: 'when' } : span;
  });
}

/** A number just before a thing is its amount, and two things that together are one food are one. */
function withWholeThings({ text, spans }: Part): Span[] {
  const mended: Span[] = [];
  for (const span of spans) {
    const before = mended.at(-1);
    const gap = text.slice(before?.end ?? 0, span.start);
    const joins = before?.role === 'what' && gap.length <= LONGEST_JOINT && !/\p{P}/u.test(gap);
    if (span.role !== 'what') mended.push(span);
    else if (joins && exactFood(text.slice(before.start, span.end)))
      mended.splice(-1, 1, { ...before, end: span.end });
    else mended.push({ ...span, start: span.start - (/(?<![\d:.]\S*)\b\d+ $/.exec(gap)?.[0].length ?? 0) });
  }
  return mended;
}

function withBareThings({ text, spans }: Part): Span[] {
  return spans.flatMap((span) => {
    const said = text.slice(span.start, span.end);
    const bare = span.role === 'what' ? withoutMore(said) : said;
    if (!bare) return [];
    return said.endsWith(bare) ? { ...span, start: span.end - bare.length } : span;
  });
}

export function mended(part: Part, known: Known): Part {
  const steps = [
    withWholeTitles,
    withTrueRoles,
    withoutUnchanged,
    withWholeDates,
    withBareThings,
    withWholeThings,
    withAllusion,
  ];
  return steps.reduce((each, step) => ({ ...each, spans: step(each, known) }), part);
}

/** Days and times that lie in no span. */
export function strayTimes({ text, spans }: Part, today: Today): string[] {
  return timesIn(text, today)
    .filter((time) => !spans.some((span) => overlap(time, span)))
    .map(({ start, end }) => text.slice(start, end))
    .filter((said) => {
      const when = unlessImpossible(() => readWhen(said, today));
      return when?.date ?? when?.repeat ?? /\d/.test(said);
    });
}

/** Numbers that lie in no span. */
export function strayNumbers({ text, spans }: Part): string[] {
  const numbers = [...text.matchAll(/\S*\d\S*/g)];
  return numbers
    .filter(
      ({ 0: word, index }) =>
        !spans.some((span) => overlap(span, { start: index, end: index + word.length })),
    )
    .map(([word]) => word);
}

/** The words that the date reader leaves over, of what was marked as one time. */
export function unreadIn(said: string, today: Today): string[] {
  const leftOver = unlessImpossible(() => readWhen(said, today))?.leftOver;
  return leftOver ? [leftOver] : [];
}
