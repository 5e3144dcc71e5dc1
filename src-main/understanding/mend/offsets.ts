// Reads how far a time is from something else: "an hour before", "the day after", "that night".
import { withoutArticle } from '#main/household/index.ts';
import { DAY_MINUTES, readDuration, type Today } from '#shared/dates/index.ts';
import { holdsWord, isWord } from '#shared/language/index.ts';
import type { Span } from '../reading.ts';
import { finderOf, overlap, wordsIn, type Stretch, type Word } from './stretch.ts';
import { timesIn, whenIn } from './times.ts';

export interface Offset extends Stretch {
  /** A count of whole days gives a day and no time. */
  days?: number;
  /** From the start of the other thing if below zero, and else from its end. */
  minutes?: number;
  /** It says "night" or "evening". */
  late: boolean;
}

/** In words. */
const LONGEST_LENGTH = 5;

const relationsIn = finderOf(({ names }) => [names.before, names.after].join());
const sameDaysIn = finderOf(({ names }) => names.sameDay);
const isBefore = isWord(({ names }) => names.before);
const isDay = isWord(({ dates }) => [dates.unit.day, dates.part.evening, dates.part.night].join());
const isLate = holdsWord(({ dates }) => [dates.part.evening, dates.part.night].join());

/** With the longest length that stands before the word, or after it as in Vietnamese. */
function offsetAt(text: string, relation: Word): Offset | undefined {
  const words = wordsIn(text);
  const leading = words.filter(({ end }) => end <= relation.start).slice(-LONGEST_LENGTH);
  const trailing = words.filter(({ start }) => start >= relation.end).slice(0, LONGEST_LENGTH);
  const sign = isBefore(relation.word) ? -1 : 1;
  for (const length of [
    ...leading.map(({ start }) => ({ start, end: relation.start })),
    ...trailing.map(({ end }) => ({ start: relation.end, end })).toReversed(),
  ]) {
    const said = text.slice(length.start, length.end).trim();
    const minutes = isDay(withoutArticle(said)) ? DAY_MINUTES : readDuration(said);
    if (!minutes) continue;
    return {
      start: Math.min(length.start, relation.start),
      end: Math.max(length.end, relation.end),
      ...(minutes % DAY_MINUTES === 0
        ? { days: (sign * minutes) / DAY_MINUTES }
        : { minutes: sign * minutes }),
      late: isLate(said),
    };
  }
  // "Straight after" is a time, and "before" by itself is none.
  return sign > 0 ? { start: relation.start, end: relation.end, minutes: 0, late: false } : undefined;
}

/** The offset in or next to one of these spans. "The day after tomorrow" and "after 5" are the date reader's. */
export function offsetIn(text: string, marked: Span[], today: Today): Offset | undefined {
  const isRead = ({ start, end }: Stretch): boolean =>
    timesIn(text, today).some(
      (time) =>
        time.start <= start && time.end > end && !whenIn(text.slice(start, time.end), today)?.leftOver,
    );
  // In Vietnamese, "Monday next week" ends in the words for "two weeks after".
  const endsADay = ({ start, end }: Stretch): boolean =>
    timesIn(text, today).some((time) => {
      const when = time.start < start && time.end >= end && whenIn(text.slice(time.start, time.end), today);
      return when && when.date && !when.leftOver && !when.shift;
    });
  const offset = relationsIn(text)
    .filter((relation) => !isRead(relation))
    .flatMap((relation) => offsetAt(text, relation) ?? [])
    .filter((each) => !endsADay(each))
    .find((each) => marked.some((span) => overlap(span, each)));
  const [same] = sameDaysIn(text);
  return offset ?? (same && { start: same.start, end: same.end, days: 0, late: isLate(same.word) });
}
