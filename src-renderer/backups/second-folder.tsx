import { HardDrive } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { describeLastCopy } from '#shared/backups.ts';
import type { BackupFolder } from '#shared/commands/backups.ts';
import { t } from '#shared/text.ts';
import { attempt } from '../core/index.ts';
import { Group } from '../settings/group.tsx';
import { Banner, Button, toast } from '../ui/index.ts';
import { Row } from './row.tsx';

export function SecondFolder({ folder }: { folder: BackupFolder | null }): ReactNode {
  const [copying, setCopying] = useState(false);

  async function choose(): Promise<void> {
    const path = (await attempt('desktop.pickFolder', {}))?.value;
    if (!path) return;
    setCopying(true);
    if (await attempt('backups.setFolder', { path })) toast(t('backups.daily.done'));
    setCopying(false);
  }

  return (
    <Group title={t('backups.second.title')} description={t('backups.second.description')}>
      <Row
        title={folder?.path ?? t('backups.second.none')}
        detail={folder ? describeLastCopy(folder) : t('backups.second.risk')}
      >
        {folder && (
          <Button
            variant="ghost"
            disabled={copying}
            onClick={() => void attempt('backups.setFolder', { path: null })}
          >
            {t('backups.second.stop')}
          </Button>
        )}
        <Button icon={HardDrive} busy={copying} onClick={() => void choose()}>
          {t('backups.second.choose')}
        </Button>
      </Row>
      {folder?.problem && (
        <div>
          <Banner tone="warning">{folder.problem}</Banner>
        </div>
      )}
    </Group>
  );
}
