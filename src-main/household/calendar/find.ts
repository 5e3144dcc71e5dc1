import { WHEN_OR_WHERE } from '#main/tools/cues.ts';
import { formatWhen } from '#shared/calendar.ts';
import { addDays, dateWords, readPeriod, readWhen } from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import { fold } from '#shared/fold.ts';
import { alludesTo, matching, mentions, nameMeant, tellingWords, which, withoutArticle } from '../names.ts';
import { todayOf } from '../today.ts';
import { asOccurrences, type Ground, type Happening, happeningsOn, searchHappenings } from './occurrences.ts';
import { readDays } from './spoken.ts';

export interface Found extends Happening {
  /** The request named a day, and so one occurrence rather than its series. */
  dated: boolean;
}

const COMING_DAYS = 60;

function comingTitles(ground: Ground): string[] {
  const { date } = todayOf(ground);
  const coming = happeningsOn(ground, { from: date, to: addDays(date, COMING_DAYS) });
  return [...new Set(coming.map(({ event }) => event.title))];
}

/** "When is the car service?" reads like general knowledge, unless one is coming up. */
export function asksAfterEvent(ground: Ground, request: string): boolean {
  return WHEN_OR_WHERE.test(fold(request)) && comingTitles(ground).some((title) => mentions(request, title));
}

/** People call an event by either end of its title: "swimming", "the service". */
export function namesEvent(ground: Ground, request: string): boolean {
  return alludesTo(
    request,
    comingTitles(ground).flatMap((title) => [title, tellingWords(title)[0] ?? '']),
  );
}

export function eventMeant(ground: Ground, request: string, chose: string): string {
  return nameMeant(request, chose, comingTitles(ground));
}

function titled(happenings: Happening[], name: string): Happening[] {
  const titleOf = ({ event }: Happening): string => event.title;
  const asSaid = matching(happenings, titleOf, name);
  return asSaid.length > 0 ? asSaid : matching(happenings, titleOf, withoutArticle(name));
}

function onDay(ground: Ground, name: string, day: string): Happening[] {
  const today = todayOf(ground);
  const found = titled(happeningsOn(ground, readDays(day, today)), name);
  const time = found.length > 1 ? readWhen(day, today)?.time : null;
  const starts = asOccurrences(ground, found).map(({ start }) => start.slice(11, 16));
  return time && starts.includes(time) ? found.filter((_, index) => starts[index] === time) : found;
}

/** The next occurrence of each series. The past counts only when nothing of that name is to come. */
function anyDay(ground: Ground, name: string): Happening[] {
  const found = searchHappenings(ground, tellingWords(withoutArticle(name)).join(' ') || name);
  const coming = titled(
    found.filter(({ end }) => end >= ground.now()),
    name,
  );
  const bySeries = Map.groupBy(
    coming.length > 0 ? coming : titled(found, name),
    ({ event }) => `${event.subscriptionId} ${event.uid}`,
  );
  return [...bySeries.values()].flatMap(([first]) => first ?? []);
}

/** Whether any event, on any day, goes by that name. */
export function isKnown(ground: Ground, name: string): boolean {
  return searchHappenings(ground, withoutArticle(name)).length > 0;
}

/** The day given as the event's own is one that it is not on, and no other day is named: so that is where it should go. */
export function isDestination(
  ground: Ground,
  { event, on, when = '' }: { event: string; on?: string; when?: string },
): boolean {
  const today = todayOf(ground);
  const day = on && readWhen(on, today)?.date;
  return Boolean(day && !readWhen(when, today)?.date && onDay(ground, event, day).length === 0);
}

/** The one occurrence that "the dentist" or "swimming on Friday" means. With several it asks which. */
export function findOccurrence(ground: Ground, name: string, day?: string): Found {
  const today = todayOf(ground);
  const found = day ? onDay(ground, name, day) : anyDay(ground, name);
  const [first] = found;
  if (!first) {
    const rest = !day && readPeriod(name, today) && readWhen(name, today)?.rest;
    if (rest) return findOccurrence(ground, rest, dateWords(name, today));
    throw new HearthError(day ? 'calendar.errors.noneOn' : 'calendar.errors.none', { name, day: day ?? '' });
  }
  if (found.length === 1) return { ...first, dated: Boolean(day) };
  // A failure is not marked as outside text, so it repeats no title that someone else wrote.
  const choices = asOccurrences(ground, found).map((one) => {
    const title = one.outside ? name : one.title;
    return {
      label: `${title} (${formatWhen(one, today)})`,
      name: day ? title : `${title} ${one.start.slice(0, 10)}`,
    };
  });
  throw which(name, choices);
}
