import { BellRing, CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { clockTime, daysOf, formatWhen, type Occurrence } from '#shared/calendar.ts';
import { addDays, formatDay, type Today } from '#shared/dates/index.ts';
import { t } from '#shared/text.ts';
import { byDay, keyOf } from '../calendar/periods.ts';
import { attempt, useQuery } from '../core/index.ts';
import { MemberBadge, useMembers } from '../members/index.ts';
import { Banner, Button } from '../ui/index.ts';
import { Panel } from './panel.tsx';

function hoursOn(date: string, event: Occurrence): string {
  const { first, last } = daysOf(event);
  if (event.allDay || (first < date && last > date)) return t('today.calendar.allDay');
  return first < date ? t('today.calendar.until', { time: clockTime(event.end) }) : clockTime(event.start);
}

function EventList({ date, events }: { date: string; events: Occurrence[] }): ReactNode {
  const members = useMembers();
  return (
    <ul className="divide-y">
      {events.map((event) => (
        <li key={keyOf(event)} className="flex items-start gap-3 py-2">
          <span className="w-14 shrink-0 text-muted tabular-nums">{hoursOn(date, event)}</span>
          <span className="min-w-0 flex-1 wrap-anywhere">
            <span className="line-clamp-2 font-medium">{event.title}</span>
            <span className="line-clamp-1 text-xs text-muted">{event.place}</span>
          </span>
          <span className="flex gap-1">
            {members
              .filter(({ id }) => event.memberIds.includes(id))
              .map((member) => (
                <MemberBadge key={member.id} member={member} compact />
              ))}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Events({ today }: { today: Today }): ReactNode {
  const [date, next] = [today.date, addDays(today.date, 1)];
  const query = useQuery('calendar.occurrences', { from: date, to: addDays(date, 2) }, [
    'calendar',
    'settings',
  ]);
  return (
    <Panel icon={CalendarDays} screen="calendar" query={query}>
      {(events) => {
        const [todays = [], tomorrows = []] = byDay([date, next], events).values();
        return (
          <div className="-mb-2">
            {todays.length > 0 ? (
              <EventList date={date} events={todays} />
            ) : (
              <p className="py-2 text-muted">{t('today.calendar.empty')}</p>
            )}
            {tomorrows.length > 0 && (
              <>
                <h3 className="mt-1 border-t pt-3 text-xs font-medium text-muted">
                  {formatDay(next, today)}
                </h3>
                <EventList date={next} events={tomorrows} />
              </>
            )}
          </div>
        );
      }}
    </Panel>
  );
}

export function MissedReminders({ today }: { today: Today }): ReactNode {
  const missed = useQuery('calendar.missedReminders', {}, ['reminders', 'calendar']).data ?? [];
  if (missed.length === 0) return null;
  const dismiss = (
    <Button size="sm" onClick={() => void attempt('calendar.dismissReminders', {})}>
      {t('common.dismiss')}
    </Button>
  );
  return (
    <Banner tone="accent" icon={BellRing} action={dismiss}>
      <p className="font-medium">{t('today.missed', { count: missed.length })}</p>
      <ul className="max-h-32 overflow-y-auto">
        {missed.map((event) => (
          <li key={keyOf(event)}>
            {event.title} <span className="ml-1 text-muted">{formatWhen(event, today)}</span>
          </li>
        ))}
      </ul>
    </Banner>
  );
}
