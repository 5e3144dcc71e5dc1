import type { Services } from '#main/tools/services.ts';
import { addDays } from '#shared/dates/index.ts';
import { asOccurrences, happeningsOn } from './calendar/occurrences.ts';
import { openChores } from './chores/chores.ts';
import { listMembers } from './members/index.ts';
import { mealsFrom } from './menu/rows.ts';
import { allLists } from './shopping/lists.ts';
import { todayOf } from './today.ts';

const COMING_DAYS = 31;

/** The names that people are likely to say: of members and lists, and of the events, chores and meals that are to come. */
export function namesInUse(services: Pick<Services, 'store' | 'config' | 'now'>): {
  members: string[];
  lists: string[];
  titles: string[];
  events: { title: string; date: string; time: string | null; endTime: string | null }[];
} {
  const { store } = services;
  const { date } = todayOf(services);
  const coming = asOccurrences(
    services,
    happeningsOn(services, { from: date, to: addDays(date, COMING_DAYS) }),
  );
  return {
    members: listMembers(store).map(({ name }) => name),
    lists: allLists(store).map(({ name }) => name),
    titles: [
      ...new Set([...coming, ...openChores(store), ...mealsFrom(store, date)].map(({ title }) => title)),
    ],
    events: coming.map(({ title, start, end }) => ({
      title,
      date: start.slice(0, 10),
      time: start.slice(11, 16) || null,
      endTime: end.slice(11, 16) || null,
    })),
  };
}
