import { formatWhen } from '#shared/calendar.ts';
import {
  addDays,
  comingWeekday,
  dateWords,
  type Period,
  readPeriod,
  readRepeat,
  readWhen,
} from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import { matching, resembling, tellingWords, which, withoutArticle } from '../names.ts';
import { todayOf } from '../today.ts';
import { asOccurrences, type Ground, type Happening, happeningsOn, searchHappenings } from './occurrences.ts';
import { readDays } from './spoken.ts';

export interface Found extends Happening {
  /** The request named a day, and so one occurrence rather than its series. */
  dated: boolean;
}

const COMING_DAYS = 60;

function titled(happenings: Happening[], name: string): Happening[] {
  return resembling(happenings, ({ event }) => event.title, name);
}

function onDay(ground: Ground, name: string, day: string): Happening[] {
  const today = todayOf(ground);
  const found = eventsCalled(ground, name, readDays(day, today));
  const time = found.length > 1 ? readWhen(day, today)?.time : null;
  const starts = asOccurrences(ground, found).map(({ start }) => start.slice(11, 16));
  return time && starts.includes(time) ? found.filter((_, index) => starts[index] === time) : found;
}

/** The next occurrence of each series. The past counts only when nothing of that name is to come. */
function anyDay(ground: Ground, name: string): Happening[] {
  const { date } = todayOf(ground);
  const found = searchHappenings(ground, tellingWords(withoutArticle(name)).join(' ') || name);
  const toCome = (all: Happening[]): Happening[] =>
    titled(
      all.filter(({ end }) => end >= ground.now()),
      name,
    );
  // The search finds only the title's own words.
  const byWords = toCome(found);
  const coming =
    byWords.length > 0
      ? byWords
      : toCome(happeningsOn(ground, { from: date, to: addDays(date, COMING_DAYS) }));
  const bySeries = Map.groupBy(
    coming.length > 0 ? coming : titled(found, name),
    ({ event }) => `${event.subscriptionId} ${event.uid}`,
  );
  return [...bySeries.values()].flatMap(([first]) => first ?? []);
}

/** The events of a name on some days, or on any day those that hold its words anywhere. */
export function eventsCalled(ground: Ground, name: string, period: Period | null): Happening[] {
  if (period)
    return tellingWords(name).length > 0
      ? titled(happeningsOn(ground, period), name)
      : happeningsOn(ground, period);
  const found = searchHappenings(ground, name);
  return found.length > 0 ? found : anyDay(ground, name);
}

/** The one occurrence that "the dentist" or "swimming on Friday" means. With several it asks which. */
export function findOccurrence(ground: Ground, name: string, day?: string): Found {
  const today = todayOf(ground);
  // "Fridays lunch" has lost its apostrophe, and "judo on Fridays" is the series that has one on Friday.
  const [weekday, another] = (day && readRepeat(day)?.weekdays) || [];
  if (weekday && !another)
    return { ...findOccurrence(ground, name, comingWeekday(today.date, weekday)), dated: false };
  // In "the car service, still at 8.30" the time tells no day.
  if (
    day &&
    tellingWords(name).length > 0 &&
    readWhen(day, today)?.date === null &&
    onDay(ground, name, day).length === 0
  )
    return findOccurrence(ground, name);
  const found = day ? onDay(ground, name, day) : anyDay(ground, name);
  // "Judo on 26 October" is one day's judo, unless an event has all that for its title.
  const rest = !day && readPeriod(name, today) && readWhen(name, today)?.rest;
  if (rest && matching(found, ({ event }) => event.title, withoutArticle(name)).length === 0)
    return findOccurrence(ground, rest, dateWords(name, today));
  const [first] = found;
  if (!first)
    throw new HearthError(day ? 'calendar.errors.noneOn' : 'calendar.errors.none', { name, day: day ?? '' });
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
