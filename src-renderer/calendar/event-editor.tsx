import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type EventDraft, type Occurrence, type Scope, SCOPES } from '#shared/calendar.ts';
import { messageOf } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { call, offerUndo } from '../core/index.ts';
import { MemberPicker } from '../members/index.ts';
import { Banner, Button, Dialog, Field, Input, Textarea } from '../ui/index.ts';
import { plainNotes } from './plain-notes.ts';
import { ReminderFields } from './reminder-fields.tsx';
import { RepeatFields } from './repeat-fields.tsx';
import { ScopeDialog } from './scope-dialog.tsx';
import { CalendarSelect } from './sync/calendar-select.tsx';
import { useCalendars } from './sync/state.ts';
import { TimeFields } from './time-fields.tsx';

export interface Editing {
  draft: EventDraft;
  /** Missing for a new event. */
  occurrence?: Occurrence;
}

type Action = 'change' | 'delete';

async function apply(action: Action, scope: Scope, { draft, occurrence }: Editing): Promise<void> {
  const { title } = draft;
  if (!occurrence)
    return offerUndo(t('calendar.added', { title }), (await call('calendar.add', { draft })).undoId);
  const target = { eventId: occurrence.eventId, at: occurrence.at, scope };
  const { undoId } = await (action === 'delete'
    ? call('calendar.delete', target)
    : call('calendar.change', { ...target, draft }));
  offerUndo(t(action === 'delete' ? 'calendar.deleted' : 'calendar.changed', { title }), undoId);
}

export function EventEditor({
  draft: first,
  occurrence,
  onClose,
}: Editing & { onClose: () => void }): ReactNode {
  const [draft, setDraft] = useState(first);
  const [asking, setAsking] = useState<Action>();
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(false);
  const change = (changes: Partial<EventDraft>): void => setDraft({ ...draft, ...changes });
  const calendars = useCalendars();
  const usual = calendars.find(({ newEvents }) => newEvents)?.url ?? null;
  // Notes in HTML are saved as they came, unless they are edited.
  const notes = occurrence?.outside && draft.notes === first.notes ? plainNotes(first.notes) : draft.notes;
  // One occurrence has no rule or calendar of its own to change.
  const scopes =
    asking === 'change' &&
    (draft.rule !== first.rule || draft.until !== first.until || draft.calendar !== first.calendar)
      ? SCOPES.slice(1)
      : SCOPES;

  function finish(action: Action, scope: Scope): void {
    setAsking(undefined);
    setBusy(true);
    apply(action, scope, { draft, occurrence }).then(onClose, (cause: unknown) => {
      setError(messageOf(cause));
      setBusy(false);
    });
  }
  const begin = (action: Action): void => (occurrence?.repeats ? setAsking(action) : finish(action, 'this'));

  return (
    <Dialog
      title={t(occurrence ? 'calendar.editor.edit' : 'calendar.new')}
      shape="wide"
      onSubmit={() => begin('change')}
      onClose={onClose}
      footer={
        <>
          {occurrence && (
            <Button
              variant="ghost"
              icon={Trash2}
              disabled={busy}
              onClick={() => begin('delete')}
              className="mr-auto"
            >
              {t('common.delete')}
            </Button>
          )}
          <Button onClick={onClose}>{t('common.cancel')}</Button>
          <Button type="submit" variant="primary" disabled={busy}>
            {t('common.save')}
          </Button>
        </>
      }
    >
      {error && <Banner tone="danger">{error}</Banner>}
      <div className="grid grid-cols-2 gap-4 phone:grid-cols-1">
        <Field label={t('calendar.editor.title')}>
          <Input value={draft.title} onChange={({ target }) => change({ title: target.value })} />
        </Field>
        <Field label={t('calendar.editor.place')}>
          <Input value={draft.place} onChange={({ target }) => change({ place: target.value })} />
        </Field>
      </div>
      <TimeFields draft={draft} onChange={change} />
      <RepeatFields draft={draft} onChange={change} />
      <ReminderFields draft={draft} onChange={change} />
      <div className="grid auto-cols-fr grid-flow-col gap-4">
        <MemberPicker
          label={t('calendar.editor.who')}
          value={draft.memberIds}
          onChange={(memberIds) => change({ memberIds })}
        />
        {calendars.length > 0 && (
          <Field label={t('calendar.title')}>
            <CalendarSelect
              calendars={calendars}
              value={draft.calendar === undefined ? usual : draft.calendar}
              onChange={(calendar) => change({ calendar })}
            />
          </Field>
        )}
      </div>
      <Field label={t('calendar.editor.notes')}>
        <Textarea value={notes} onChange={({ target }) => change({ notes: target.value })} />
      </Field>
      {asking && (
        <ScopeDialog
          action={asking}
          scopes={scopes}
          onChoose={(scope) => finish(asking, scope)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </Dialog>
  );
}
