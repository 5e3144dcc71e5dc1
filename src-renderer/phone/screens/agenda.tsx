import { CalendarDays, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { blankDraft, type Occurrence, startingAt } from '#shared/calendar.ts';
import { addDays, type Today } from '#shared/dates/index.ts';
import { t } from '#shared/text.ts';
import { AgendaDay } from '../../calendar/agenda-day.tsx';
import { EventDetails } from '../../calendar/event-details.tsx';
import { type Editing, EventEditor } from '../../calendar/event-editor.tsx';
import { byDay } from '../../calendar/periods.ts';
import { USUAL_TIME } from '../../calendar/time-fields.tsx';
import { attempt, useQuery, useToday } from '../../core/index.ts';
import { useMembers } from '../../members/index.ts';
import { useLink } from '../../platform/phone/link.ts';
import { KEPT_DAYS } from '../../platform/phone/plans.ts';
import { Button, EmptyState, QueryView, Screen } from '../../ui/index.ts';
import { Dock } from '../shell/dock.tsx';

function Agenda({ today }: { today: Today }): ReactNode {
  const from = today.date;
  const members = useMembers();
  const away = useLink(({ place }) => place === 'away');
  const query = useQuery('calendar.occurrences', { from, to: addDays(from, KEPT_DAYS.calendar) }, [
    'calendar',
  ]);
  const [editing, setEditing] = useState<Editing>();
  const close = (): void => setEditing(undefined);

  async function open(occurrence: Occurrence): Promise<void> {
    const draft = await attempt('calendar.draft', { eventId: occurrence.eventId, at: occurrence.at });
    if (draft) setEditing({ occurrence, draft: draft.value });
  }

  function list(all: Occurrence[]): ReactNode {
    if (all.length === 0)
      return (
        <EmptyState icon={CalendarDays} title={t('phones.agenda.empty', { days: KEPT_DAYS.calendar })} />
      );
    const days = Array.from({ length: KEPT_DAYS.calendar }, (_, day) => addDays(from, day));
    return (
      <div className="divide-y rounded-xl border bg-surface shadow-card *:pr-1 *:pl-3">
        {[...byDay(days, all)].map(
          ([day, occurrences]) =>
            occurrences.length > 0 && (
              <AgendaDay
                key={day}
                {...{ day, occurrences, today, members }}
                onOpen={(each) => void open(each)}
              />
            ),
        )}
      </div>
    );
  }

  return (
    <>
      <Screen title={t('phones.tabs.calendar')}>
        <QueryView query={query}>{list}</QueryView>
      </Screen>
      <Dock>
        <Button
          variant="primary"
          icon={Plus}
          disabled={away}
          onClick={() => setEditing({ draft: startingAt(blankDraft(from), from, USUAL_TIME) })}
        >
          {t(away ? 'phones.agenda.away' : 'calendar.new')}
        </Button>
      </Dock>
      {editing?.occurrence?.readOnly ? (
        <EventDetails occurrence={editing.occurrence} draft={editing.draft} today={today} onClose={close} />
      ) : (
        editing && <EventEditor {...editing} onClose={close} />
      )}
    </>
  );
}

export function AgendaScreen(): ReactNode {
  const today = useToday();
  return today && <Agenda today={today} />;
}
