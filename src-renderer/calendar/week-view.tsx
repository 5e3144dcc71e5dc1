import { clsx } from 'clsx';
import { type MouseEvent, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { clockTime, daysOf, type Occurrence } from '#shared/calendar.ts';
import { formatDay, formatTime, formatWeekday, weekdayOf } from '#shared/dates/index.ts';
import { t } from '#shared/text.ts';
import { DayEvents } from './day-events.tsx';
import { DayNumber } from './day-number.tsx';
import { type EventActions, EventButton, TINTED, type ViewProps } from './event-chip.tsx';
import { lanesOf } from './lanes.ts';
import { type Block, DAY_MINUTES, layOut, minutesOf } from './overlaps.ts';
import { keyOf } from './periods.ts';

const HOUR_PIXELS = 48;
const FIRST_HOUR_IN_VIEW = 7.5;
const KEYBOARD_HOUR = 9;
/** Further columns would be too thin to read, so they are counted above the day instead. */
const MOST_COLUMNS = 6;
const COLUMNS = 'grid grid-cols-[3.5rem_repeat(7,minmax(0,1fr))]';

const pixels = (minutes: number): number => (minutes * HOUR_PIXELS) / 60;
const timeAt = (minutes: number): string => new Date(minutes * 60_000).toISOString().slice(11, 16);

function fillsADay({ allDay, start, end }: Occurrence): boolean {
  return allDay || Date.parse(end) - Date.parse(start) >= DAY_MINUTES * 60_000;
}

function NowLine({ timeZone }: { timeZone: string }): ReactNode {
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 30_000);
    return () => clearInterval(timer);
  }, []);
  const time = new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short' }).format(now);
  return (
    <div
      role="img"
      aria-label={t('calendar.now')}
      style={{ top: pixels(minutesOf(time)) }}
      className="pointer-events-none absolute inset-x-0 h-0.5 bg-accent"
    >
      <span className="absolute -top-0.75 -left-1 size-2 rounded-full bg-accent" />
    </div>
  );
}

function EventBlock({
  day,
  block,
  members,
  onOpen,
  onDrag,
}: { day: string; block: Block } & EventActions): ReactNode {
  const { occurrence, from, to, column } = block;
  const width = 100 / Math.min(block.columns, MOST_COLUMNS);
  const place = {
    top: pixels(from),
    height: pixels(to - from) - 1,
    left: `${column * width}%`,
    width: `calc(${width}% - 2px)`,
  };
  return (
    <EventButton
      {...{ occurrence, members, onOpen, onDrag }}
      end={daysOf(occurrence).last === day ? 'bottom' : null}
      style={place}
      className={clsx('absolute ml-px items-start overflow-hidden rounded-md p-0.75', TINTED)}
    >
      <span className="min-w-0">
        <span
          className={clsx('font-medium', to - from < 75 ? 'block truncate' : 'line-clamp-2 text-ellipsis')}
        >
          {occurrence.title}
        </span>{' '}
        {to - from >= 45 && (
          <span className="block truncate text-muted tabular-nums">{clockTime(occurrence.start)}</span>
        )}
      </span>
    </EventButton>
  );
}

export function WeekView({
  days,
  today,
  timeZone,
  onCreate,
  ...rest
}: ViewProps & EventActions & { timeZone: string }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scroller.current?.scrollTo({ top: FIRST_HOUR_IN_VIEW * HOUR_PIXELS });
  }, []);

  const columns = [...days].map(([day, occurrences]) => {
    const blocks = layOut(
      day,
      occurrences.filter((one) => !fillsADay(one)),
    );
    const crowdedOut = blocks
      .filter(({ column }) => column >= MOST_COLUMNS)
      .map(({ occurrence }) => occurrence);
    return {
      day,
      above: [...occurrences.filter(fillsADay), ...crowdedOut],
      blocks: blocks.filter(({ column }) => column < MOST_COLUMNS),
    };
  });

  const lanes = lanesOf(
    columns.map(({ above }) => above),
    3,
  );

  function createAt({ detail, nativeEvent }: MouseEvent, day: string): void {
    const halfHours = detail === 0 ? KEYBOARD_HOUR * 2 : Math.floor(nativeEvent.offsetY / pixels(30));
    onCreate(day, timeAt(Math.max(0, halfHours) * 30));
  }

  return (
    <div
      ref={scroller}
      className="h-[calc(100vh-12.5rem)] min-h-80 overflow-y-auto rounded-xl border bg-surface shadow-card"
    >
      <div className={clsx(COLUMNS, '@container sticky top-0 z-10 border-b bg-surface')}>
        <span className="self-end pr-2 pb-1.5 text-right text-xs text-muted">{t('calendar.allDay')}</span>
        {columns.map(({ day }, at) => (
          <div key={day} data-day={day} className="flex min-h-15 flex-col gap-px border-l p-1">
            <div className="mb-1 flex items-center gap-x-1 pl-1.5 text-xs font-medium @max-xl:flex-col @max-xl:pl-0">
              <span className="text-muted">{formatWeekday(weekdayOf(day), 'short')}</span>
              <DayNumber day={day} isToday={day === today.date} />
            </div>
            <DayEvents day={day} lanes={lanes[at]} {...rest} />
          </div>
        ))}
      </div>
      <div className={COLUMNS} style={{ height: pixels(DAY_MINUTES) }}>
        <div aria-hidden className="relative text-xs text-muted tabular-nums">
          {Array.from({ length: 23 }, (_, index) => (index + 1) * 60).map((minutes) => (
            <span
              key={minutes}
              style={{ top: pixels(minutes) }}
              className="absolute right-2 -translate-y-1/2"
            >
              {formatTime(timeAt(minutes))}
            </span>
          ))}
        </div>
        {columns.map(({ day, blocks }) => (
          <section
            key={day}
            aria-label={formatDay(day, today)}
            data-day={day}
            data-hours
            className="relative border-l"
          >
            <button
              type="button"
              aria-label={t('calendar.newOn', { day: formatDay(day, today) })}
              onClick={(event) => createAt(event, day)}
              style={{ backgroundSize: `100% ${HOUR_PIXELS}px` }}
              className="absolute inset-0 bg-[linear-gradient(to_top,var(--color-line)_1px,transparent_1px)] -outline-offset-2"
            />
            {blocks.map((block) => (
              <EventBlock key={keyOf(block.occurrence)} {...rest} day={day} block={block} />
            ))}
            {day === today.date && <NowLine timeZone={timeZone} />}
          </section>
        ))}
      </div>
    </div>
  );
}
