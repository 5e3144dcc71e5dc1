import { Smartphone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Device } from '#shared/phones/devices.ts';
import { t } from '#shared/text.ts';
import { attempt, useQuery } from '../../core/index.ts';
import { Badge, Button, ConfirmDialog } from '../../ui/index.ts';
import { Group } from '../group.tsx';

export function Devices({ timeZone }: { timeZone: string | undefined }): ReactNode {
  const devices = useQuery('phones.devices', {}, ['phones', 'members']).data ?? [];
  const [revoking, setRevoking] = useState<Device>();
  const dates = new Intl.DateTimeFormat(t('dates.locale'), {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone,
  });
  if (devices.length === 0) return null;
  return (
    <>
      <Group title={t('phones.settings.devices.title')}>
        {devices.map((device) => (
          <div key={device.id} role="group" aria-label={device.name} className="flex items-center gap-3">
            <Smartphone className="text-muted" />
            <div className="min-w-0 flex-1 space-y-0.5 wrap-anywhere">
              <p className="flex items-center gap-2 font-medium">
                {device.name}
                {device.listOnly && <Badge tone="warning">{t('phones.settings.devices.listOnly')}</Badge>}
              </p>
              <p className="text-xs text-muted">
                {t('phones.settings.devices.seen', {
                  member: device.member,
                  date: dates.format(device.seenAt),
                })}
              </p>
            </div>
            <Button onClick={() => setRevoking(device)}>{t('access.tokens.revoke')}</Button>
          </div>
        ))}
      </Group>
      {revoking && (
        <ConfirmDialog
          danger
          title={t('phones.settings.devices.revokeTitle', { name: revoking.name, member: revoking.member })}
          description={t('phones.settings.devices.revokeDescription')}
          confirmLabel={t('access.tokens.revoke')}
          onConfirm={() => void attempt('phones.revoke', { id: revoking.id })}
          onClose={() => setRevoking(undefined)}
        />
      )}
    </>
  );
}
