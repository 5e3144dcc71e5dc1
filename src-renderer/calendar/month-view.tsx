import { clsx } from 'clsx';
import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useRef } from 'react';
import { addDays, formatDay, formatWeekday, weekdayOf } from '#shared/dates/index.ts';
import { t } from '#shared/text.ts';
import { DayEvents } from './day-events.tsx';
import { DayNumber } from './day-number.tsx';
import type { EventActions, ViewProps } from './event-chip.tsx';
import { lanesOf } from './lanes.ts';
import { daysIn } from './periods.ts';

const ARROW_DAYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

interface MonthViewProps extends ViewProps, EventActions {
  /** The day that has the keyboard, and whose month this is. */
  date: string;
  onMove: (date: string) => void;
}

export function MonthView({ date, onMove, days, today, onCreate, ...rest }: MonthViewProps): ReactNode {
  const names = useMemo(
    () => new Map(daysIn('month', date, today.firstWeekday).map((day) => [day, formatDay(day, today)])),
    [date, today],
  );
  const all = [...days.values()];
  const lanes = all.flatMap((_, at) =>
    at % 7 === 0 ? lanesOf(all.slice(at, at + 7), days.size > 35 ? 3 : 4) : [],
  );
  const current = useRef<HTMLButtonElement>(null);
  const byArrow = useRef(false);
  useEffect(() => {
    if (byArrow.current) current.current?.focus();
    byArrow.current = false;
  }, [date]);

  function moveByArrow(event: KeyboardEvent, day: string): void {
    const step = ARROW_DAYS[event.key];
    if (!step) return;
    event.preventDefault();
    byArrow.current = true;
    onMove(addDays(day, step));
  }

  return (
    <div className="@container isolate overflow-hidden rounded-xl border bg-surface shadow-card">
      <div aria-hidden className="grid grid-cols-7 text-xs font-medium text-muted">
        {[...days.keys()].slice(0, 7).map((day) => (
          <span key={day} className="px-2.5 py-2">
            {formatWeekday(weekdayOf(day), 'short')}
          </span>
        ))}
      </div>
      <div className="grid min-h-[calc(100vh-14.5rem)] auto-rows-fr grid-cols-7 gap-px border-t bg-line">
        {[...days.keys()].map((day, at) => (
          <section
            key={day}
            aria-label={names.get(day)}
            data-day={day}
            className={clsx(
              'relative flex min-h-23 flex-col gap-px p-1',
              day.startsWith(date.slice(0, 7)) ? 'bg-surface' : 'bg-canvas text-muted',
            )}
          >
            <button
              ref={day === date ? current : undefined}
              type="button"
              tabIndex={day === date ? 0 : -1}
              aria-label={t('calendar.newOn', { day: names.get(day) ?? day })}
              onClick={() => onCreate(day, null)}
              onKeyDown={(event) => moveByArrow(event, day)}
              className="absolute inset-0 -outline-offset-2 transition hover:bg-hover/50"
            />
            <DayNumber day={day} isToday={day === today.date} />
            <DayEvents day={day} lanes={lanes[at]} {...rest} />
          </section>
        ))}
      </div>
    </div>
  );
}
