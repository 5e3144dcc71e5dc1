import { GitFork } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDay } from '#shared/dates/index.ts';
import type { SyncedCalendar } from '#shared/sync.ts';
import { t } from '#shared/text.ts';
import { attempt, useQuery, useToday } from '../../core/index.ts';
import { Banner, Button, Dialog } from '../../ui/index.ts';
import { ConflictsDialog } from './conflicts-dialog.tsx';
import { isTroubled, syncNow, useCalendars } from './state.ts';

const SIDES = ['there', 'here'] as const;

function action(label: string, onClick: () => void): ReactNode {
  return (
    <Button size="sm" onClick={onClick}>
      {label}
    </Button>
  );
}

function Deletions({
  calendar,
  side,
}: {
  calendar: SyncedCalendar;
  side: (typeof SIDES)[number];
}): ReactNode {
  const [open, setOpen] = useState(false);
  const { count, events } = calendar.deletions[side];
  const today = useToday();
  const text = t(`sync.deletions.${side}`, { count });

  async function answer(allow: boolean): Promise<void> {
    setOpen(false);
    if (await attempt('sync.answer', { url: calendar.url, side, allow })) syncNow();
  }

  return (
    <>
      <Banner tone="warning" action={action(t('sync.review'), () => setOpen(true))}>
        {t('sync.about', { name: calendar.name, text })}
      </Banner>
      {open && (
        <Dialog
          title={t('sync.deletions.title')}
          description={text}
          onClose={() => setOpen(false)}
          footer={
            <>
              <Button onClick={() => void answer(false)}>{t('sync.deletions.deny')}</Button>
              <Button variant="danger" onClick={() => void answer(true)}>
                {t('sync.deletions.allow')}
              </Button>
            </>
          }
        >
          <ul className="divide-y rounded-xl border">
            {events.map(({ title, date }, place) => (
              <li key={place} className="flex justify-between gap-4 px-3 py-1.5">
                <span className="min-w-0 wrap-anywhere">{title}</span>
                <span className="shrink-0 text-muted">{today && formatDay(date, today)}</span>
              </li>
            ))}
          </ul>
          {count > events.length && (
            <p className="text-muted">{t('calendar.others', { count: count - events.length })}</p>
          )}
        </Dialog>
      )}
    </>
  );
}

/** What sync needs the user to know or decide. */
export function SyncBanners({ onDetails }: { onDetails: () => void }): ReactNode {
  const calendars = useCalendars();
  const conflicts = useQuery('sync.conflicts', {}, ['sync', 'calendar']).data ?? [];
  const [comparing, setComparing] = useState(false);
  if (comparing && conflicts.length === 0) setComparing(false);
  const causes = calendars
    .filter(isTroubled)
    .map(({ name, problem, refused: [refused] }) =>
      t('sync.about', { name, text: problem ?? t('sync.refused', refused) }),
    );
  return (
    <div className="mb-4 space-y-2 empty:hidden print:hidden">
      {causes.length > 0 && (
        <Banner tone="warning" action={action(t('calendar.subscriptions.details'), onDetails)}>
          {causes.join('\n')}
        </Banner>
      )}
      {calendars.flatMap((calendar) =>
        SIDES.filter((side) => calendar.deletions[side].count > 0).map((side) => (
          <Deletions key={side + calendar.url} calendar={calendar} side={side} />
        )),
      )}
      {conflicts.length > 0 && (
        <Banner
          tone="accent"
          icon={GitFork}
          action={action(t('sync.conflicts.compare'), () => setComparing(true))}
        >
          {t('sync.conflicts.count', { count: conflicts.length })}
        </Banner>
      )}
      {comparing && <ConflictsDialog conflicts={conflicts} onClose={() => setComparing(false)} />}
    </div>
  );
}
