import { CalendarDays, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatWhen, type Occurrence } from '#shared/calendar.ts';
import { addDays } from '#shared/dates/index.ts';
import type { Member } from '#shared/members.ts';
import { t } from '#shared/text.ts';
import { useQuery } from '../core/index.ts';
import { EmptyState, QueryView } from '../ui/index.ts';
import { AgendaView } from './agenda-view.tsx';
import type { ViewProps } from './event-chip.tsx';
import { MonthView } from './month-view.tsx';
import { byDay, byFirstDay, keyOf } from './periods.ts';
import { usePlace } from './place.ts';
import { ScopeDialog } from './scope-dialog.tsx';
import { shiftedOccurrence } from './shift.ts';
import { useDrag } from './use-drag.ts';
import { WeekView } from './week-view.tsx';

type Shared = Omit<ViewProps, 'days'>;

const TOPICS = ['calendar', 'settings'];

/** An event for nobody in particular is for everyone. */
function useFilter(members: Member[]): (occurrence: Occurrence) => boolean {
  const chosen = usePlace().memberIds.filter((id) => members.some((member) => member.id === id));
  return ({ memberIds }) =>
    chosen.length === 0 || memberIds.length === 0 || memberIds.some((id) => chosen.includes(id));
}

export function SearchResults({ text, ...shared }: Shared & { text: string }): ReactNode {
  const wanted = useFilter(shared.members);
  const empty = <EmptyState icon={SearchX} title={t('calendar.empty.search', { text })} />;
  return (
    <QueryView query={useQuery('calendar.search', { text }, TOPICS)}>
      {(found) => <AgendaView {...shared} days={byFirstDay(found.filter(wanted))} empty={empty} />}
    </QueryView>
  );
}

interface PeriodViewProps extends Shared {
  date: string;
  shown: string[];
  timeZone: string;
}

export function PeriodView({ date, shown, timeZone, ...shared }: PeriodViewProps): ReactNode {
  const { view } = usePlace();
  const wanted = useFilter(shared.members);
  const query = useQuery(
    'calendar.occurrences',
    { from: shown[0] ?? date, to: addDays(shown.at(-1) ?? date, 1) },
    TOPICS,
  );
  const { dragged, start, answer } = useDrag();
  const asDragged = (one: Occurrence): Occurrence =>
    dragged && keyOf(one) === keyOf(dragged.occurrence)
      ? shiftedOccurrence(dragged.occurrence, dragged.shift)
      : one;
  return (
    <>
      <QueryView query={query}>
        {(occurrences) => {
          const props = { ...shared, days: byDay(shown, occurrences.filter(wanted).map(asDragged)) };
          if (view === 'week') return <WeekView {...props} onDrag={start} timeZone={timeZone} />;
          if (view === 'month')
            return (
              <MonthView
                {...props}
                onDrag={start}
                date={date}
                onMove={(next) => usePlace.setState({ date: next })}
              />
            );
          const empty = (
            <EmptyState
              icon={CalendarDays}
              title={t('calendar.empty.title')}
              description={t('calendar.empty.description')}
            />
          );
          return <AgendaView {...props} empty={empty} />;
        }}
      </QueryView>
      {dragged?.asking && (
        <ScopeDialog
          action="change"
          description={t('calendar.scope.moving', {
            title: dragged.occurrence.title,
            when: formatWhen(asDragged(dragged.occurrence), shared.today),
          })}
          onChoose={answer}
          onClose={() => answer()}
        />
      )}
    </>
  );
}
