import type { Occurrence } from '#shared/calendar.ts';

/** An occurrence across the days of one row. */
export interface Bar {
  occurrence: Occurrence;
  lane: number;
  /** Counted from the row's first day. */
  first: number;
  span: number;
}

export interface DayLanes {
  /** The bar that starts on this day in each lane. Null where one passes through, or none is. */
  bars: (Bar | null)[];
  /** How many more there are than lines for them. */
  more: number;
}

/** Gives each occurrence one line for all of its days in a row. On a full day, the last line counts the rest. */
export function lanesOf(row: Occurrence[][], lines: number): DayLanes[] {
  const bars = new Map<Occurrence, Bar>();
  for (const [first, occurrences] of row.entries()) {
    for (const occurrence of occurrences) {
      const bar = bars.get(occurrence) ?? { occurrence, lane: 0, first, span: 0 };
      bars.set(occurrence, { ...bar, span: first - bar.first + 1 });
    }
  }
  const taken = row.map((): Bar[] => []);
  const daysOf = ({ first, span }: Bar): Bar[][] => taken.slice(first, first + span);
  for (const bar of [...bars.values()].sort((a, b) => b.span - a.span)) {
    const days = daysOf(bar);
    while (days.some((lanes) => lanes[bar.lane])) bar.lane++;
    for (const lanes of days) lanes[bar.lane] = bar;
  }
  const fits = (bar: Bar): boolean =>
    bar.lane < lines - 1 || (bar.lane === lines - 1 && daysOf(bar).every((lanes) => lanes.length <= lines));
  return taken.map((lanes, day) => {
    const shown = lanes.filter(fits);
    const starting = (lane: number): Bar | null =>
      shown.find((bar) => bar.lane === lane && bar.first === day) ?? null;
    return {
      bars: Array.from({ length: (shown.at(-1)?.lane ?? -1) + 1 }, (_, lane) => starting(lane)),
      more: (row[day]?.length ?? 0) - shown.length,
    };
  });
}
