// Days and times that are told by something else: "an hour before the dentist", "that night", "on Jo's birthday".
import { mentions } from '#main/household/index.ts';
import { addDays, movedBy, type Today } from '#shared/dates/index.ts';
import type { Part, Span } from '../reading.ts';
import { offsetIn, type Offset } from './offsets.ts';
import {
  actionOf,
  finderOf,
  including,
  isThing,
  overlap,
  textOf,
  wordsIn,
  type Before,
  type Dated,
  type Known,
} from './stretch.ts';
import { isChange, isTime, whenIn } from './times.ts';

const PLANNING = ['calendar_add', 'calendar_remind', 'chores_add', 'menu_plan'];
const ASKING = ['calendar_list', 'calendar_free', 'chores_list', 'menu_show'];
/** In words. */
const LONGEST_TITLE = 5;

const onsIn = finderOf(({ names }) => names.onDayOf);
const weeksIn = finderOf(({ dates }) => [dates.nearWeek[1], dates.nearWeek[2]].join());

/** The words for next week, or the one after. */
export function weekIn(text: string): string | undefined {
  return weeksIn(text)[0]?.word;
}

/** The one coming event whose title these words hold. */
function eventIn(words: string, { events }: Known): Dated | undefined {
  const named = events.filter(({ title }) => mentions(words, title));
  return new Set(named.map(({ title }) => title)).size === 1 ? named[0] : undefined;
}

/** In a form that the date reader takes in any language. There is no hour before a whole day. */
function momentOf(anchor: Partial<Dated>, { days, minutes = 0, late }: Offset): string | undefined {
  const { date } = anchor;
  if (date && days !== undefined) return addDays(date, days) + (late ? ' evening' : '');
  const time = minutes < 0 ? anchor.time : (anchor.endTime ?? anchor.time);
  const moved = date && time ? movedBy({ date, time }, { months: 0, days: 0, minutes }) : undefined;
  return moved && `${moved.date} ${moved.time}`;
}

/** The spans with a time that was worked out, and without those that only lead up to it or name its anchor. */
function placed(part: Part, time: Span, today: Today, anchor = ''): Span[] {
  const spans = including(part, time).filter(
    (span) => !isTime(span) || span.means !== undefined || whenIn(textOf(part, span), today) !== undefined,
  );
  const others = spans.filter((span) => span.role === 'who' || !mentions(anchor, textOf(part, span)));
  return others.some(isThing) ? others : spans;
}

function withOffset(part: Part, offset: Offset, known: Known, before: Before): Span[] {
  const { start, end, days, minutes } = offset;
  const { today } = known;
  if (isChange(part)) {
    const count = days ?? minutes ?? 0;
    const shift = `${Math.abs(count)} ${days ? 'days' : 'minutes'} ${count < 0 ? 'earlier' : 'later'}`;
    return count === 0 ? part.spans : placed(part, { role: 'to', start, end, means: shift }, today);
  }
  const own = part.spans.filter((span) => span.role === 'when' && !overlap(span, offset));
  const when = whenIn(own.map((span) => textOf(part, span)).join(' '), today);
  if (when?.date) {
    // "Saturday 9am, remind me five minutes before".
    const moment = minutes && !when.repeat && momentOf({ ...when, date: when.date }, offset);
    const spans = part.spans.map((span): Span => (own.includes(span) ? { ...span, role: 'wrong' } : span));
    return moment
      ? placed({ ...part, spans }, { role: 'when', start, end, means: moment }, today)
      : part.spans;
  }
  const meant = eventIn(before.subject?.what.join(' ') ?? '', known);
  const event = eventIn(part.text, known) ?? (meant?.date === before.day ? meant : undefined);
  const moment = momentOf(event ?? { date: before.day }, offset);
  return moment ? placed(part, { role: 'when', start, end, means: moment }, today, event?.title) : part.spans;
}

/** "Roast pork on Grandma's birthday". */
function withDayOf(part: Part, known: Known): Span[] {
  const { text, spans } = part;
  const thing = spans.find(isThing);
  const times = spans.filter(isTime).map((span) => textOf(part, span));
  if (!thing || whenIn(times.join(' '), known.today)?.date) return spans;
  for (const on of onsIn(text)) {
    const following = wordsIn(text).filter(({ start }) => start >= on.end);
    for (const { end } of following.slice(0, LONGEST_TITLE)) {
      const event = eventIn(text.slice(on.end, end), known);
      const stretch = { start: on.start, end };
      if (event && !overlap(thing, stretch))
        return including(part, { role: 'when', ...stretch, means: event.date });
    }
  }
  return spans;
}

/** In "Monday stew, Tuesday pie, Wednesday tacos" each day follows the one before, even if today is Wednesday. */
function withNextDay(part: Part, { today }: Known, { day, action }: Before): Span[] {
  if (!day || action !== actionOf(part)) return part.spans;
  return part.spans.map((span) => {
    const [now, then] = [today.date, day].map((date) =>
      span.role === 'when' ? whenIn(textOf(part, span), { ...today, date }) : undefined,
    );
    // A weekday, unlike "tomorrow", falls whole weeks later when it is counted from another day.
    const isNext = then?.date === addDays(day, 1) && now?.date === addDays(day, -6) && !then.repeat;
    return isNext ? { ...span, means: `${then.date} ${then.rest || (then.time ?? '')}`.trim() } : span;
  });
}

/** In "next week: Monday stew, Friday pie" the week holds for every day. */
function withWeek(part: Part, { today }: Known, { week, action }: Before): Span[] {
  if (!week || action !== actionOf(part) || weekIn(part.text)) return part.spans;
  return part.spans.map((span) => {
    const means = `${week} ${textOf(part, span)}`;
    const [alone, within] =
      span.role === 'when' ? [textOf(part, span), means].map((said) => whenIn(said, today)) : [];
    return alone?.date && within?.date && !within.leftOver && within.others.length === 0 && !within.endDate
      ? { ...span, means }
      : span;
  });
}

export function withAnchors(part: Part, known: Known, before: Before): Span[] {
  const action = actionOf(part);
  if (![...PLANNING, ...ASKING].includes(action) && !isChange(part)) return part.spans;
  // For an event, "an hour before" is the notice that it gives. A reminder has no other time.
  const marked = part.spans.filter(
    (span) => isTime(span) || (span.role === 'alert' && action === 'calendar_remind'),
  );
  const offset = offsetIn(part.text, marked, known.today);
  if (offset) return withOffset(part, offset, known, before);
  if (!PLANNING.includes(action)) return part.spans;
  return (before.week ? withWeek : withNextDay)({ ...part, spans: withDayOf(part, known) }, known, before);
}
