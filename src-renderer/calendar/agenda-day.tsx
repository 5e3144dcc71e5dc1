import { clsx } from 'clsx';
import { Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { clockTime, daysOf, type Occurrence } from '#shared/calendar.ts';
import { formatDay } from '#shared/dates/index.ts';
import { t } from '#shared/text.ts';
import { MemberBadge } from '../members/index.ts';
import { coloursOf, membersOf, Stripe, type ViewProps } from './event-chip.tsx';
import { keyOf } from './periods.ts';

function hoursOn(day: string, occurrence: Occurrence): string {
  const { start, end, allDay } = occurrence;
  const { first, last } = daysOf(occurrence);
  if (allDay || (first < day && day < last)) return t('calendar.allDay');
  if (first < day) return t('calendar.until', { time: clockTime(end) });
  if (day < last) return t('calendar.from', { time: clockTime(start) });
  return start === end ? clockTime(start) : `${clockTime(start)}–${clockTime(end)}`;
}

interface AgendaDayProps extends Pick<ViewProps, 'today' | 'members' | 'onOpen'> {
  day: string;
  occurrences: Occurrence[];
}

export function AgendaDay({ day, occurrences, today, members, onOpen }: AgendaDayProps): ReactNode {
  return (
    <section aria-label={formatDay(day, today)} className="flex gap-2 py-1.5 phone:flex-col phone:gap-0">
      <h3
        className={clsx(
          'w-32 shrink-0 py-1.5 font-medium phone:w-auto phone:pb-0',
          day === today.date && 'text-accent',
        )}
      >
        {formatDay(day, today)}
      </h3>
      <ul className="min-w-0 flex-1 phone:-ml-2">
        {occurrences.map((occurrence) => {
          const { last } = daysOf(occurrence);
          const until = last > day && t('calendar.until', { time: formatDay(last, today) });
          const aside = [until, occurrence.place, occurrence.subscription].filter(Boolean).join(' · ');
          return (
            <li key={keyOf(occurrence)}>
              <button
                type="button"
                onClick={() => onOpen(occurrence)}
                style={coloursOf(occurrence, members)}
                className="flex w-full items-center gap-2 rounded-lg px-2 py-1.5 text-left -outline-offset-2 hover:bg-hover phone:py-2.5"
              >
                <span className="w-24 shrink-0 self-start text-muted phone:w-19 phone:self-center phone:text-xs tabular-nums">
                  {hoursOn(day, occurrence)}
                </span>
                <Stripe />
                <span className="min-w-0 flex-1">
                  <span className="block truncate">{occurrence.title}</span>
                  {aside && <span className="block truncate text-xs text-muted">{aside}</span>}
                </span>
                {membersOf(occurrence, members).map((member) => (
                  <MemberBadge key={member.id} member={member} compact />
                ))}
                <Repeat
                  aria-hidden
                  className={clsx('size-3.5 text-muted', !occurrence.repeats && 'invisible phone:hidden')}
                />
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
