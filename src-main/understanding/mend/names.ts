// The household's own names, and the food catalogue, put right what the reader marked as a thing or a person.
import { mentions, tellingWords } from '#main/household/index.ts';
import { fold } from '#shared/fold.ts';
import { exactFood } from '#shared/food/index.ts';
import { isWord } from '#shared/language/index.ts';
import { agentOf, rivalsOf } from '../actions.ts';
import type { Part, Span } from '../reading.ts';
import {
  actionOf,
  including,
  isThing,
  isUnmarked,
  overlap,
  saysNothing,
  textOf,
  WORD,
  wordsIn,
  type Before,
  type Known,
} from './stretch.ts';
import { whenIn } from './times.ts';

const isArticle = isWord(({ names }) => names.articles);
/** Between two halves of one food's name, such as "salt and vinegar", there is at most a word this long. */
const LONGEST_JOINT = 5;

function keyOf(word: string): string {
  return fold(word).replace(/['’]/g, '');
}

/** A title does not end in an article, so the place that follows is part of it: "meeting in the", "bank". */
export function withPlacesInTitles(part: Part): Span[] {
  const at = part.spans.findIndex(isThing);
  const [thing, place] = [part.spans[at], part.spans[at + 1]];
  if (actionOf(part) !== 'calendar_add' || !thing || place?.role !== 'where') return part.spans;
  const isCut = place.start === thing.end + 1 && isArticle(wordsIn(textOf(part, thing)).at(-1)?.word ?? '');
  return isCut ? including(part, { ...thing, end: place.end }) : part.spans;
}

/** With no thing marked, the last word of one title names it: "put Tom on the kettle". */
export function withAllusion(part: Part, { titles }: Known): Span[] {
  const { text, spans } = part;
  if (spans.some(isThing) || rivalsOf(actionOf(part)).length === 0) return spans;
  const endings = titles.map((title) => keyOf(title.match(WORD)?.at(-1) ?? ''));
  const [found, another] = wordsIn(text)
    .filter(({ word }) => word.length > 2 && endings.includes(keyOf(word)))
    .filter((word) => isUnmarked(word, spans));
  return found && !another ? including(part, { role: 'what', start: found.start, end: found.end }) : spans;
}

/** A title of the household's own is one thing, though a word of it may look like a time: "parents evening". */
export function withWholeTitles({ text, spans }: Part, { titles }: Known): Span[] {
  const words = wordsIn(text).map((each) => ({ ...each, key: keyOf(each.word) }));
  return titles.reduce((mended, title) => {
    const keys = (title.match(WORD) ?? []).map(keyOf);
    const at =
      keys.length > 1
        ? words.findIndex((_, from) => keys.every((key, place) => words[from + place]?.key === key))
        : -1;
    const whole = { start: words[at]?.start ?? 0, end: words[at + keys.length - 1]?.end ?? 0 };
    const within = at < 0 ? [] : mended.filter((span) => overlap(span, whole));
    const isCut =
      (within.some(isThing) || (at >= 0 && spans.length === 0)) &&
      within.every(({ start, end }) => start >= whole.start && end <= whole.end);
    return isCut ? including({ text, spans: mended }, { role: 'what', ...whole }) : mended;
  }, spans);
}

/** The part with one title for its thing, if it holds all that title's words and marks one of them: "the car, for its service". */
export function withScatteredTitle(part: Part, { titles }: Known): Part | undefined {
  const things = part.spans.filter(isThing);
  const marked = things.flatMap((span) => tellingWords(textOf(part, span)));
  const [title, another] = titles.filter(
    (each) => mentions(part.text, each) && marked.some((word) => mentions(each, word)),
  );
  const [first, ...others] = things;
  if (!title || another || !first) return undefined;
  const isOfTitle = (span: Span): boolean => span.role === 'when' && mentions(title, textOf(part, span));
  const spans = part.spans.filter((span) => !others.includes(span) && !isOfTitle(span));
  return { ...part, spans: spans.map((span) => (span === first ? { ...span, means: title } : span)) };
}

/** A member is no time or place, a day is no member, "Toms" is Tom, and "she" is whoever was just named. */
export function withMembers(part: Part, { members, today }: Known, before: Before): Span[] {
  const spans = part.spans.map((span): Span => {
    const said = textOf(part, span);
    if (members.some((name) => fold(name) === fold(said)))
      return ['to', 'when', 'where'].includes(span.role) ? { ...span, role: 'who' } : span;
    if (span.role !== 'who') return span;
    const owner = members.find((name) => `${keyOf(name)}s` === keyOf(said));
    const when = whenIn(said, today);
    if (owner) return { ...span, means: owner };
    return when?.date && !when.leftOver && said.length > 5 ? { ...span, role: 'when' } : span;
  });
  const lacksMember = actionOf(part).startsWith('members_') && !spans.some(({ role }) => role === 'who');
  return lacksMember && before.who && before.action?.startsWith('members_')
    ? [{ role: 'who', start: 0, end: 0, means: before.who }, ...spans]
    : spans;
}

/** The name of a list, other than the usual one, says which is meant wherever it stands outside an item. */
export function withLists(part: Part, { lists }: Known): Span[] {
  const { text, spans } = part;
  if (!actionOf(part).startsWith('shopping_') || spans.some(({ role }) => role === 'where')) return spans;
  const others = lists.slice(1).map(keyOf);
  const [named, another] = wordsIn(text)
    .filter(({ word }) => others.includes(keyOf(word)))
    .filter((word) => !spans.some((span) => span.role !== 'to' && overlap(span, word)));
  return named && !another ? including(part, { role: 'where', start: named.start, end: named.end }) : spans;
}

/** A number just before a thing is its amount, and two things that together are one food are one. */
export function withWholeThings(part: Part): Span[] {
  const { text, spans } = part;
  const mended: Span[] = [];
  for (const span of spans) {
    const before = mended.at(-1);
    const gap = text.slice(before?.end ?? 0, span.start);
    const joins = before?.role === 'what' && gap.length <= LONGEST_JOINT && !/\p{P}/u.test(gap);
    const amount = agentOf(actionOf(part)) === 'chores' ? null : /(?<![\d:.]\S*)\b\d+ $/.exec(gap);
    if (!isThing(span)) mended.push(span);
    else if (joins && exactFood(text.slice(before.start, span.end)))
      mended.splice(-1, 1, { ...before, end: span.end });
    else mended.push({ ...span, start: span.start - (amount?.[0].length ?? 0) });
  }
  return mended;
}

/** A number before a thing was not taken back, if no other is given. */
export function withKeptAmounts(part: Part): Span[] {
  const { text, spans } = part;
  const isOnlyNumber = text.match(/\d+/g)?.length === 1 && !spans.some(({ role }) => role === 'to');
  if (actionOf(part) !== 'shopping_add' || !isOnlyNumber) return spans;
  return spans.filter((span) => span.role !== 'wrong' || !/^\d+$/.test(textOf(part, span)));
}

export function withoutEmptyThings(part: Part): Span[] {
  return part.spans.filter((span) => !isThing(span) || !saysNothing(textOf(part, span)));
}
