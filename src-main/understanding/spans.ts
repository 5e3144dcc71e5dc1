// Hands a part's spans to a tool, and keeps count of those that it takes.
import type { Role, Said, Subject } from '#main/tools/said.ts';
import type { Today } from '#shared/dates/index.ts';
import { isWord } from '#shared/language/index.ts';
import {
  isTime,
  isUnmarked,
  overlap,
  saysNothing,
  strayTimes,
  textOf,
  timesIn,
  whenIn,
  wordsIn,
} from './mend/index.ts';
import type { Part, Span } from './reading.ts';

/** A part's words, and afterwards what nobody took from them. */
export interface Offered {
  said: Said;
  leftOver: () => string[];
  /** Those of them that may well be background: a name, or a time or a number that the reader did not mark. */
  aside: () => string[];
}

const isKind = isWord(({ names }) => names.kinds);

/** Numbers that lie in no span. */
function strayNumbers({ text, spans }: Part): string[] {
  return wordsIn(text, /\S*\d\S*/g)
    .filter((number) => isUnmarked(number, spans))
    .map(({ word }) => word);
}

/** The spans at the start that are pieces of one, by what stands between them. */
function leadingRun(spans: Span[], joins: (before: Span, span: Span) => boolean): Span[] {
  const end = spans.findIndex((span, place) => place > 0 && !joins(spans[place - 1] ?? span, span));
  return end < 0 ? spans : spans.slice(0, end);
}

export function offer(part: Part, subject: Subject | undefined, today: Today): Offered {
  const { text, spans } = part;
  const taken = new Set(spans.filter(({ role }) => role === 'wrong'));
  const asked = new Set<Role>();
  let isWhole = false;
  const unread: string[] = [];
  let strays: string[] | undefined;
  const wordsOf = (span: Span): string => textOf(part, span);

  function take(roles: Role[], choose = (found: Span[]): Span[] => found): Span[] {
    const found = choose(spans.filter(({ role }) => roles.includes(role)));
    for (const role of roles) asked.add(role);
    for (const span of found) taken.add(span);
    return found;
  }

  /** The reader can cut a title in two, or leave off the "appointment" that ends it. */
  function title(): string | undefined {
    const run = take(['what'], (things) =>
      leadingRun(things, (before, span) => {
        const gap = text.slice(before.end, span.start).trim();
        return !before.means && !span.means && (!gap || saysNothing(gap));
      }),
    );
    const [first, last] = [run[0], run.at(-1)];
    if (!first || !last || first.means) return first?.means;
    const [next = ''] = /^ \p{L}+/u.exec(text.slice(last.end)) ?? [];
    const isFree = isUnmarked({ start: last.end, end: last.end + next.length }, spans);
    return text.slice(first.start, last.end) + (isFree && isKind(next) ? next : '');
  }

  /** Within one date, what stands between two spans says how they go together: "at 8, actually make it 10". */
  function joined(found: Span[]): string {
    const dates = found.length > 1 && found.every(isTime) ? timesIn(text, today) : [];
    return found
      .map((span, place) => {
        const before = found[place - 1];
        if (!before) return wordsOf(span);
        const isOne = dates.some((date) => overlap(date, before) && overlap(date, span));
        const isClear = isUnmarked({ start: before.end, end: span.start }, spans);
        return (
          (isOne && isClear && !before.means && !span.means ? text.slice(before.end, span.start) : ' ') +
          wordsOf(span)
        );
      })
      .join('');
  }

  const said: Said = {
    text,
    follows: part.follows > 0.5,
    whole() {
      isWhole = true;
      return text;
    },
    skipping(...roles) {
      for (const span of spans) if (roles.includes(span.role)) taken.add(span);
      return said;
    },
    one: (role) => take([role], (found) => found.slice(0, 1)).map(wordsOf)[0],
    title,
    all: (...roles) => take(roles).map(wordsOf),
    joined(...roles) {
      const words = joined(take(roles));
      const isDate = asked.has('when') && roles.every((role) => role === 'when' || role === 'to');
      const leftOver = isDate && whenIn(words, today)?.leftOver;
      if (leftOver) unread.push(leftOver);
      return words || undefined;
    },
    subject,
    read(role, reader) {
      const span = spans.find((each) => each.role === role);
      const value = (span && reader(wordsOf(span))) ?? undefined;
      if (span && value !== undefined) taken.add(span);
      return value;
    },
    things() {
      const what = take(['what']).map(wordsOf);
      return what.length > 0 ? { what } : (subject ?? { what });
    },
  };

  function untaken(counts: (role: Role) => boolean): string[] {
    return spans.filter((span) => !taken.has(span) && counts(span.role)).map(wordsOf);
  }

  function aside(): string[] {
    if (isWhole) return [];
    const times = asked.has('when') ? (strays ??= strayTimes(part, today)) : [];
    const numbers = asked.has('what') && times.length === 0 ? strayNumbers(part) : [];
    return [...untaken((role) => role === 'who'), ...times, ...numbers];
  }

  function leftOver(): string[] {
    return isWhole ? [] : [...untaken((role) => role !== 'who'), ...unread, ...aside()];
  }

  return { said, leftOver, aside };
}
