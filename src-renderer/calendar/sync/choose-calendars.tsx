import { ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { CommandInput } from '#shared/commands/index.ts';
import { messageOf } from '#shared/errors.ts';
import type { FoundCalendar } from '#shared/sync.ts';
import { t } from '#shared/text.ts';
import { call } from '../../core/index.ts';
import { Badge, Banner, Button, Checkbox, Dialog, Field } from '../../ui/index.ts';
import { OwnerSelect } from '../owner-fields.tsx';
import { CalendarSelect } from './calendar-select.tsx';
import { syncNow, useCalendars } from './state.ts';

export type Login = Omit<CommandInput<'sync.find'>, 'url'>;

interface ChooseCalendarsProps {
  found: FoundCalendar[];
  login: Login;
  onClose: () => void;
}

/** The second step of connecting. Its button is the user's consent. */
export function ChooseCalendars({ found, login, onClose }: ChooseCalendarsProps): ReactNode {
  const connected = useCalendars();
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [owners, setOwners] = useState<Record<string, number | null | undefined>>({});
  const [picked, setPicked] = useState<string | null>();
  const [outcome, setOutcome] = useState<{ busy?: boolean; error?: string }>({});

  function ownerOf(url: string): number | null {
    const owner = owners[url];
    return owner === undefined ? (connected.find((each) => each.url === url)?.memberId ?? null) : owner;
  }
  const chosen = found.filter(({ url }) => !leftOut.includes(url));
  const all = [...connected, ...chosen.filter(({ url }) => !connected.some((each) => each.url === url))];
  const usual =
    connected.length > 0
      ? connected.find((each) => each.newEvents)
      : chosen.find(({ readOnly }) => !readOnly);
  const newEvents = picked === null ? null : ((all.find(({ url }) => url === picked) ?? usual)?.url ?? null);

  async function connect(): Promise<void> {
    setOutcome({ busy: true });
    try {
      const calendars = chosen.map(({ url, name }) => ({ url, name, memberId: ownerOf(url) }));
      await call('sync.connect', { ...login, calendars, newEvents });
      syncNow();
      onClose();
    } catch (error) {
      setOutcome({ error: messageOf(error) });
    }
  }

  return (
    <Dialog
      title={t('sync.connect.choose')}
      shape="wide"
      onSubmit={() => void connect()}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>{t('common.cancel')}</Button>
          <Button type="submit" variant="primary" busy={outcome.busy} disabled={chosen.length === 0}>
            {t('sync.connect.allow')}
          </Button>
        </>
      }
    >
      {outcome.error && <Banner tone="danger">{outcome.error}</Banner>}
      <ul className="divide-y rounded-xl border">
        {found.map(({ url, name, readOnly }) => (
          <li key={url} className="flex items-center gap-2 px-3 py-2">
            <label className="flex min-w-0 flex-1 items-center gap-2 font-medium wrap-anywhere">
              <Checkbox
                checked={!leftOut.includes(url)}
                onChange={(on) =>
                  setLeftOut(on ? leftOut.filter((other) => other !== url) : [...leftOut, url])
                }
              />
              {name}
              {readOnly && <Badge>{t('sync.readOnly')}</Badge>}
            </label>
            <OwnerSelect
              aria-label={t('sync.whose', { name })}
              className="w-36"
              value={ownerOf(url)}
              onChange={(id) => setOwners({ ...owners, [url]: id })}
            />
          </li>
        ))}
      </ul>
      <Field inline label={t('sync.newEvents')}>
        <CalendarSelect calendars={all} value={newEvents} onChange={setPicked} className="w-56" />
      </Field>
      <Banner icon={ShieldCheck}>
        {t('sync.connect.consent', { host: new URL(found[0]?.url ?? '').host })}
      </Banner>
    </Dialog>
  );
}
