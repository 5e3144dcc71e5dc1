import { Download, Ellipsis, Import, Plus, RefreshCw, Rss } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { blankDraft, type Occurrence, startingAt } from '#shared/calendar.ts';
import type { HouseholdToday } from '#shared/commands/household.ts';
import { t } from '#shared/text.ts';
import { attempt, useToday } from '../core/index.ts';
import { chooseFiles } from '../importing/file-kinds.ts';
import { useMembers } from '../members/index.ts';
import { Button, IconButton, Loading, Menu, Screen, toast } from '../ui/index.ts';
import { EventDetails } from './event-details.tsx';
import { type Editing, EventEditor } from './event-editor.tsx';
import { daysIn, headingOf } from './periods.ts';
import { usePlace } from './place.ts';
import { StaleBanner, SubscriptionsDialog } from './subscriptions.tsx';
import { CalendarsDialog } from './sync/calendars-dialog.tsx';
import { SyncBanners } from './sync/sync-banners.tsx';
import { SyncButton } from './sync/sync-button.tsx';
import { USUAL_TIME } from './time-fields.tsx';
import { Toolbar } from './toolbar.tsx';
import { useKeys } from './use-keys.ts';
import { PeriodView, SearchResults } from './views.tsx';

async function exportCalendar(): Promise<void> {
  const file = await attempt('calendar.export', {});
  const saved =
    file && (await attempt('desktop.saveText', { name: `${t('calendar.title')}.ics`, text: file.value }));
  if (saved?.value) toast(t('calendar.exported', { path: saved.value }));
}

function Calendar({ today }: { today: HouseholdToday }): ReactNode {
  const place = usePlace();
  const members = useMembers();
  const [search, setSearch] = useState('');
  const [editing, setEditing] = useState<Editing>();
  const [subscribing, setSubscribing] = useState(false);
  const [syncing, setSyncing] = useState(false);
  const date = place.date ?? today.date;
  const shown = daysIn(place.view, date, today.firstWeekday);

  const onCreate = (day: string, time: string | null): void =>
    setEditing({
      draft: startingAt({ ...blankDraft(day), memberIds: place.memberIds }, day, time ?? USUAL_TIME),
    });
  async function open(occurrence: Occurrence): Promise<void> {
    const draft = await attempt('calendar.draft', { eventId: occurrence.eventId, at: occurrence.at });
    if (draft) setEditing({ occurrence, draft: draft.value });
  }
  const shared = {
    today,
    members,
    onCreate,
    onOpen: (occurrence: Occurrence) => void open(occurrence),
    onShowDay: (day: string) => usePlace.setState({ view: 'agenda', date: day }),
  };
  const stopEditing = (): void => setEditing(undefined);
  useKeys({ c: () => onCreate(date, null) });

  return (
    <Screen
      wide
      title={search.trim() ? t('calendar.title') : headingOf(place.view, date, shown)}
      actions={
        <>
          <SyncButton onClick={() => setSyncing(true)} />
          <Menu
            trigger={<IconButton icon={Ellipsis} label={t('calendar.more')} />}
            items={[
              { label: t('sync.menu'), icon: RefreshCw, onSelect: () => setSyncing(true) },
              { label: t('calendar.subscriptions.menu'), icon: Rss, onSelect: () => setSubscribing(true) },
              { label: t('calendar.import'), icon: Import, onSelect: () => void chooseFiles() },
              { label: t('calendar.export'), icon: Download, onSelect: () => void exportCalendar() },
            ]}
          />
          <Button variant="primary" icon={Plus} onClick={() => onCreate(date, null)}>
            {t('calendar.new')}
          </Button>
        </>
      }
    >
      <Toolbar date={date} members={members} search={search} onSearch={setSearch} />
      <SyncBanners onDetails={() => setSyncing(true)} />
      <StaleBanner onDetails={() => setSubscribing(true)} />
      <div className="-mb-12">
        {search.trim() ? (
          <SearchResults {...shared} text={search} />
        ) : (
          <PeriodView {...shared} date={date} shown={shown} timeZone={today.timeZone} />
        )}
      </div>
      {editing?.occurrence?.readOnly ? (
        <EventDetails
          occurrence={editing.occurrence}
          draft={editing.draft}
          today={today}
          onClose={stopEditing}
        />
      ) : (
        editing && <EventEditor {...editing} onClose={stopEditing} />
      )}
      {syncing && <CalendarsDialog onClose={() => setSyncing(false)} />}
      {subscribing && <SubscriptionsDialog onClose={() => setSubscribing(false)} />}
    </Screen>
  );
}

export function CalendarScreen(): ReactNode {
  const today = useToday();
  return today ? <Calendar today={today} /> : <Loading />;
}
