import { useState, type ReactNode } from 'react';
import type { SettingsState } from '#shared/commands/settings.ts';
import type { PhonesStatus } from '#shared/phones/devices.ts';
import { t } from '#shared/text.ts';
import { useQuery } from '../../core/index.ts';
import { ConfirmDialog, Field, Switch } from '../../ui/index.ts';
import { QrCode } from '../../ui/qr-code.tsx';
import { Group } from '../group.tsx';
import { save } from '../save.ts';
import { Devices } from './devices.tsx';
import { Invitations } from './invitations.tsx';

/** In lines of eight pairs, which the eye can follow. */
function Fingerprint({ pairs }: { pairs: string }): ReactNode {
  return (
    <p className="font-mono text-xs leading-5 whitespace-pre select-text">
      {pairs.replaceAll(':', ' ').replace(/(.{23}) /g, '$1\n')}
    </p>
  );
}

function Certificate({ setupUrl, name, fingerprint }: NonNullable<PhonesStatus['door']>): ReactNode {
  return (
    <Group title={t('phones.settings.scan.title')} description={t('phones.settings.scan.description')}>
      <div className="flex flex-wrap items-center gap-x-6 gap-y-3">
        <QrCode text={setupUrl} label={t('phones.settings.scan.label')} className="size-44" />
        <div className="min-w-56 flex-1 space-y-3">
          <p className="font-medium wrap-anywhere select-text">{setupUrl}</p>
          <p className="text-muted">{t('phones.settings.scan.fingerprint', { name })}</p>
          <Fingerprint pairs={fingerprint} />
        </div>
      </div>
    </Group>
  );
}

function ListOnly({ on }: { on: boolean }): ReactNode {
  const [asking, setAsking] = useState(false);
  const set = (next: boolean): void => void save(['phones', 'listOverHttp'], next);
  return (
    <>
      <Group title={t('phones.settings.list.title')}>
        <Field inline label={t('phones.settings.list.label')} hint={t('phones.settings.list.hint')}>
          <Switch checked={on} onChange={(next) => (next ? setAsking(true) : set(false))} />
        </Field>
      </Group>
      {asking && (
        <ConfirmDialog
          danger
          title={t('phones.settings.list.question')}
          description={t('phones.settings.list.exposes')}
          confirmLabel={t('phones.settings.list.confirm')}
          onConfirm={() => set(true)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function Phones({ settings: { phones, timeZone } }: SettingsState): ReactNode {
  const { door, open, problem } = useQuery('phones.status', {}, ['phones', 'settings']).data ?? {};
  return (
    <>
      <Group description={t('phones.settings.description')}>
        <Field inline label={t('phones.settings.enabled')} hint={t('phones.settings.hint')} error={problem}>
          <Switch checked={phones.enabled} onChange={(on) => void save(['phones', 'enabled'], on)} />
        </Field>
      </Group>
      {door && open && (
        <>
          <Certificate {...door} />
          <Invitations listOnly={phones.listOverHttp} />
        </>
      )}
      <Devices timeZone={timeZone} />
      {phones.enabled && <ListOnly on={phones.listOverHttp} />}
    </>
  );
}
