import type { Services } from '#main/tools/services.ts';
import { addDays } from '#shared/dates/index.ts';
import { happeningsOn } from './calendar/occurrences.ts';
import { openChores } from './chores/chores.ts';
import { listMembers } from './members/index.ts';
import { mealsFrom } from './menu/rows.ts';
import { todayOf } from './today.ts';

const COMING_DAYS = 31;

/** The names that people are likely to say: of members, and of the events, chores and meals that are to come. */
export function namesInUse(services: Pick<Services, 'store' | 'config' | 'now'>): {
  members: string[];
  titles: string[];
} {
  const { store } = services;
  const { date } = todayOf(services);
  const events = happeningsOn(services, { from: date, to: addDays(date, COMING_DAYS) }).map(
    ({ event }) => event,
  );
  return {
    members: listMembers(store).map(({ name }) => name),
    titles: [
      ...new Set([...events, ...openChores(store), ...mealsFrom(store, date)].map(({ title }) => title)),
    ],
  };
}
