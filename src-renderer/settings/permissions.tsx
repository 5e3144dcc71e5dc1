import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Permission } from '#shared/commands/activity.ts';
import type { SettingsState } from '#shared/commands/settings.ts';
import { t } from '#shared/text.ts';
import { useAskerName } from '../automation/use-asker-name.ts';
import { attempt, useQuery } from '../core/index.ts';
import { Badge, Button, EmptyState, QueryView } from '../ui/index.ts';
import { Group } from './group.tsx';

interface PermissionRowProps {
  permission: Permission;
  agent: string;
  date: string;
}

function PermissionRow({
  permission: { id, tool, folder, conversation },
  agent,
  date,
}: PermissionRowProps): ReactNode {
  return (
    <div className="flex items-center gap-4">
      <div className="min-w-0 flex-1 space-y-0.5 wrap-anywhere">
        <p className="flex items-center gap-2 font-medium">
          {agent}
          <Badge>{tool}</Badge>
        </p>
        <p className="text-xs text-muted">
          {folder
            ? t(tool === 'cloud' ? 'automation.cloudGrant' : 'settings.permissions.inFolder', {
                folder,
                date,
              })
            : t('settings.permissions.since', { date })}
        </p>
        {conversation !== null && (
          <p className="text-xs text-muted">{t('settings.permissions.onlyIn', { conversation })}</p>
        )}
      </div>
      <Button
        aria-label={t('settings.permissions.revokeNamed', { tool, agent })}
        onClick={() => void attempt('permissions.revoke', { id })}
      >
        {t('settings.permissions.revoke')}
      </Button>
    </div>
  );
}

export function Permissions({ settings: { timeZone } }: SettingsState): ReactNode {
  const dates = new Intl.DateTimeFormat(t('dates.locale'), { dateStyle: 'medium', timeZone });
  const nameOf = useAskerName();
  return (
    <QueryView query={useQuery('permissions.list', {}, ['permissions'])}>
      {(permissions) =>
        permissions.length === 0 ? (
          <EmptyState
            icon={ShieldCheck}
            title={t('settings.permissions.emptyTitle')}
            description={t('settings.permissions.emptyDescription')}
          />
        ) : (
          <Group description={t('settings.permissions.description')}>
            {permissions.map((permission) => (
              <PermissionRow
                key={permission.id}
                permission={permission}
                agent={nameOf(permission.agent)}
                date={dates.format(permission.grantedAt)}
              />
            ))}
          </Group>
        )
      }
    </QueryView>
  );
}
