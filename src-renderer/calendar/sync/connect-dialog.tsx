import { ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { messageOf } from '#shared/errors.ts';
import { type FoundCalendar, serverAddress, type SyncedCalendar } from '#shared/sync.ts';
import { t } from '#shared/text.ts';
import { call, useQuery } from '../../core/index.ts';
import { Banner, Button, Dialog, Field, Input, Segmented } from '../../ui/index.ts';
import { ChooseCalendars, type Login } from './choose-calendars.tsx';

const SERVICES = ['icloud', 'nextcloud', 'fastmail', 'other'] as const;
type Service = (typeof SERVICES)[number];

const ADDRESSES: Partial<Record<Service, string>> = {
  icloud: 'https://caldav.icloud.com',
  fastmail: 'https://caldav.fastmail.com',
};

interface ConnectDialogProps {
  /** A calendar whose password is to be given again. */
  known?: SyncedCalendar;
  onClose: () => void;
}

export function ConnectDialog({ known, onClose }: ConnectDialogProps): ReactNode {
  const [service, setService] = useState<Service>(known ? 'other' : 'icloud');
  const [typed, setTyped] = useState({ url: known?.url ?? '', user: known?.user ?? '', secret: '' });
  const [outcome, setOutcome] = useState<{ busy?: boolean; error?: string; found?: FoundCalendar[] }>({});
  const hasKeychain = useQuery('sync.canKeepPasswords', {}).data ?? true;
  const url = ADDRESSES[service] ?? typed.url;
  const secret = typed.secret.trim();
  const login: Login = {
    user: typed.user,
    ...(secret && (hasKeychain ? { password: typed.secret } : { passwordEnv: secret })),
  };
  const field = (name: keyof typeof typed, type = 'text'): ReactNode => (
    <Input
      type={type}
      value={typed[name]}
      onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
    />
  );

  async function find(): Promise<void> {
    setOutcome({ busy: true });
    try {
      setOutcome({ found: await call('sync.find', { url, ...login }) });
    } catch (error) {
      setOutcome({ error: messageOf(error) });
    }
  }

  if (outcome.found) return <ChooseCalendars found={outcome.found} login={login} onClose={onClose} />;
  return (
    <Dialog
      title={t('sync.connect.title')}
      onSubmit={() => void find()}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>{t('common.cancel')}</Button>
          <Button type="submit" variant="primary" busy={outcome.busy} disabled={!url.trim()}>
            {t('sync.connect.find')}
          </Button>
        </>
      }
    >
      <Segmented
        label={t('sync.connect.service')}
        value={service}
        options={SERVICES.map((value) => ({ value, label: t(`sync.services.${value}.name`) }))}
        onChange={setService}
      />
      <p className="text-muted">{t(`sync.services.${service}.steps`)}</p>
      {!ADDRESSES[service] && <Field label={t('calendar.subscriptions.address')}>{field('url')}</Field>}
      <Field label={t('sync.connect.user')}>{field('user')}</Field>
      {hasKeychain ? (
        <Field label={t('sync.connect.password')} hint={t('sync.connect.passwordHint')}>
          {field('secret', 'password')}
        </Field>
      ) : (
        <Field label={t('sync.connect.variable')} hint={t('sync.connect.variableHint')}>
          {field('secret')}
        </Field>
      )}
      {outcome.error ? (
        <Banner tone="danger">{outcome.error}</Banner>
      ) : (
        <Banner icon={ShieldCheck}>
          {t('sync.connect.signInSends', { host: serverAddress(url)?.host ?? t('sync.connect.thatServer') })}
        </Banner>
      )}
    </Dialog>
  );
}
