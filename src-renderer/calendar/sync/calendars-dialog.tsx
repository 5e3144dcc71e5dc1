import { Ellipsis, KeyRound, Plus, RotateCw, Unplug } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { CommandInput } from '#shared/commands/index.ts';
import type { SyncedCalendar } from '#shared/sync.ts';
import { t } from '#shared/text.ts';
import { attempt } from '../../core/index.ts';
import {
  Badge,
  Button,
  Checkbox,
  ConfirmDialog,
  Dialog,
  Field,
  IconButton,
  Menu,
  Switch,
} from '../../ui/index.ts';
import { OwnerSelect } from '../owner-fields.tsx';
import { CalendarSelect } from './calendar-select.tsx';
import { ConnectDialog } from './connect-dialog.tsx';
import { stateInWords, syncNow, useCalendars } from './state.ts';

const MOST_SKIPPED = 5;

const adjust = (changes: CommandInput<'sync.adjust'>): void => void attempt('sync.adjust', changes);

function Troubles({ calendar: { url, problem, refused, skipped } }: { calendar: SyncedCalendar }): ReactNode {
  return (
    <div className="space-y-1 text-xs text-warning empty:hidden">
      {problem && <p>{problem}</p>}
      {refused.map((change) => (
        <div key={change.uid} className="flex items-start gap-2">
          <p className="flex-1">{t('sync.refused', change)}</p>
          <Button size="sm" onClick={() => void attempt('sync.withdraw', { url, uid: change.uid })}>
            {t('sync.withdraw')}
          </Button>
        </div>
      ))}
      {skipped.slice(0, MOST_SKIPPED).map((why, place) => (
        <p key={place}>{why}</p>
      ))}
      {skipped.length > MOST_SKIPPED && (
        <p>{t('calendar.others', { count: skipped.length - MOST_SKIPPED })}</p>
      )}
    </div>
  );
}

function CalendarRow({ calendar, onSignIn }: { calendar: SyncedCalendar; onSignIn: () => void }): ReactNode {
  const { url, name, readOnly, memberId, menu, off } = calendar;
  const [leaving, setLeaving] = useState(false);

  async function switchSync(on: boolean): Promise<void> {
    if ((await attempt('sync.adjust', { url, off: !on })) && on) syncNow();
  }

  return (
    <li className="space-y-2 p-3 wrap-anywhere">
      <div className="flex items-center gap-2">
        <div className="min-w-0 flex-1">
          <p className="flex items-center gap-2 font-medium">
            {name}
            {readOnly && <Badge>{t('sync.readOnly')}</Badge>}
          </p>
          <p className="text-xs text-muted">
            {new URL(url).host} · {stateInWords([calendar])}
          </p>
        </div>
        <OwnerSelect
          aria-label={t('sync.whose', { name })}
          className="w-36"
          value={memberId}
          onChange={(id) => adjust({ url, memberId: id })}
        />
        <Switch
          aria-label={t('sync.switch', { name })}
          checked={!off}
          onChange={(on) => void switchSync(on)}
        />
        <Menu
          trigger={<IconButton icon={Ellipsis} label={t('sync.more', { name })} />}
          items={[
            { label: t('sync.signInAgain'), icon: KeyRound, onSelect: onSignIn },
            { label: t('sync.disconnect.action'), icon: Unplug, onSelect: () => setLeaving(true) },
          ]}
        />
      </div>
      {(!readOnly || menu) && (
        <label className="flex w-fit items-center gap-2 text-muted">
          <Checkbox checked={menu} onChange={(on) => adjust({ url, menu: on })} />
          {t('sync.publishMenu')}
        </label>
      )}
      <Troubles calendar={calendar} />
      {leaving && (
        <ConfirmDialog
          title={t('sync.disconnect.title', { name })}
          description={t('sync.disconnect.description')}
          confirmLabel={t('sync.disconnect.action')}
          onConfirm={() => void attempt('sync.disconnect', { url })}
          onClose={() => setLeaving(false)}
        />
      )}
    </li>
  );
}

export function CalendarsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const calendars = useCalendars();
  const [connecting, setConnecting] = useState<{ known?: SyncedCalendar }>();
  const current = calendars.find(({ newEvents }) => newEvents)?.url ?? null;

  function sendNewEventsTo(chosen: string | null): void {
    const url = chosen ?? current;
    if (url) adjust({ url, newEvents: chosen !== null });
  }

  if (connecting) return <ConnectDialog {...connecting} onClose={() => setConnecting(undefined)} />;
  return (
    <Dialog
      title={t('sync.title')}
      description={t('sync.description')}
      shape="wide"
      onClose={onClose}
      footer={
        <>
          {calendars.length > 0 && (
            <Button icon={RotateCw} busy={calendars.some(({ syncing }) => syncing)} onClick={syncNow}>
              {t('sync.now')}
            </Button>
          )}
          <Button variant="primary" icon={Plus} onClick={() => setConnecting({})}>
            {t('sync.connect.title')}
          </Button>
        </>
      }
    >
      {calendars.length > 0 && (
        <>
          <ul className="divide-y rounded-xl border">
            {calendars.map((calendar) => (
              <CalendarRow
                key={calendar.url}
                calendar={calendar}
                onSignIn={() => setConnecting({ known: calendar })}
              />
            ))}
          </ul>
          <Field inline label={t('sync.newEvents')}>
            <CalendarSelect
              calendars={calendars}
              value={current}
              onChange={sendNewEventsTo}
              className="w-56"
            />
          </Field>
        </>
      )}
    </Dialog>
  );
}
