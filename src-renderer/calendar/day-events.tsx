import type { ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { EventChip, type EventActions, type ViewProps } from './event-chip.tsx';
import type { DayLanes } from './lanes.ts';
import { keyOf } from './periods.ts';

interface DayEventsProps extends EventActions, Pick<ViewProps, 'onShowDay'> {
  day: string;
  lanes: DayLanes | undefined;
}

export function DayEvents({ day, lanes, members, onOpen, onDrag, onShowDay }: DayEventsProps): ReactNode {
  const { bars = [], more = 0 } = lanes ?? {};
  return (
    <>
      {bars.map((bar, lane) =>
        bar ? (
          <EventChip
            key={keyOf(bar.occurrence)}
            {...{ day, members, onOpen, onDrag }}
            occurrence={bar.occurrence}
            span={bar.span}
          />
        ) : (
          <span key={lane} className="h-5 shrink-0" />
        ),
      )}
      {more > 0 && (
        <button
          type="button"
          onClick={() => onShowDay(day)}
          className="relative h-5 rounded px-2 text-left text-xs text-muted hover:bg-hover"
        >
          {t('calendar.others', { count: more })}
        </button>
      )}
    </>
  );
}
