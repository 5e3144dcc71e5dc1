import type { ReactNode } from 'react';
import { describeRule, type EventDraft, formatWhen, type Occurrence } from '#shared/calendar.ts';
import type { Today } from '#shared/dates/index.ts';
import { t } from '#shared/text.ts';
import { Banner, Dialog } from '../ui/index.ts';
import { plainNotes } from './plain-notes.ts';

interface EventDetailsProps {
  occurrence: Occurrence;
  draft: EventDraft;
  today: Today;
  onClose: () => void;
}

/** For an event of a subscription or a read-only calendar. */
export function EventDetails({
  occurrence,
  draft: { place, notes, rule },
  today,
  onClose,
}: EventDetailsProps): ReactNode {
  const when = [formatWhen(occurrence, today), rule && describeRule(rule)].filter(Boolean).join(' · ');
  return (
    <Dialog title={occurrence.title} description={when} onClose={onClose}>
      {place && <p className="font-medium wrap-anywhere">{place}</p>}
      {notes && <p className="wrap-anywhere whitespace-pre-wrap">{plainNotes(notes)}</p>}
      <Banner>
        {occurrence.subscription === null
          ? t('sync.errors.locked')
          : t('calendar.editor.readOnly', { name: occurrence.subscription })}
      </Banner>
    </Dialog>
  );
}
