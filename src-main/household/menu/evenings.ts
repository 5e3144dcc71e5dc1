import type { Services } from '#main/tools/services.ts';
import type { Occurrence } from '#shared/calendar.ts';
import { addDays, type Period } from '#shared/dates/index.ts';
import { asOccurrences, happeningsOn } from '../calendar/index.ts';
import { listMembers } from '../members/index.ts';
import { daysOf } from './when.ts';

/** Someone is out for dinner when an event takes at least an hour between these times. */
const EVENING = { from: '18:00', to: '22:00' };
const HOUR = 3_600_000;

/** The days on which the calendar has everyone out in the evening. */
export function eveningsOut(services: Pick<Services, 'store' | 'config' | 'now'>, period: Period): string[] {
  const events = asOccurrences(services, happeningsOn(services, period));
  const members = listMembers(services.store);
  return daysOf(period).filter((date) => {
    const during = events.filter((event) => takesEvening(event, date));
    const isOut = (id: number): boolean => during.some(({ memberIds }) => memberIds.includes(id));
    return during.some(isEveryones) || (members.length > 0 && members.every(({ id }) => isOut(id)));
  });
}

/** An all-day event of one day, such as a birthday, takes nobody away. A longer one is a trip. */
function takesEvening({ allDay, start, end }: Occurrence, date: string): boolean {
  if (allDay) return end > addDays(start, 1) && start <= date && date < end;
  const onTheClock = (iso: string): number => Date.parse(`${iso.slice(0, 16)}Z`);
  const from = Math.max(onTheClock(start), onTheClock(`${date}T${EVENING.from}`));
  const to = Math.min(onTheClock(end), onTheClock(`${date}T${EVENING.to}`));
  return to - from >= HOUR;
}

/** An outing that names nobody is the household's. Bin night and a football fixture name nobody either. */
function isEveryones({ memberIds, allDay, repeats, subscription }: Occurrence): boolean {
  return memberIds.length === 0 && !allDay && !repeats && subscription === null;
}
