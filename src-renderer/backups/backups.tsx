import { Download, FolderOpen, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatBytes } from '#shared/bytes.ts';
import type { Restorable } from '#shared/commands/backups.ts';
import type { SettingsState } from '#shared/commands/settings.ts';
import { messageOf } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { attempt, call, useQuery } from '../core/index.ts';
import { Group } from '../settings/group.tsx';
import { Banner, Button, QueryView, toast } from '../ui/index.ts';
import { BackupRow } from './backup-row.tsx';
import { HeldPowers } from './held-powers.tsx';
import { RestoreDialog } from './restore-dialog.tsx';
import { Row } from './row.tsx';
import { SecondFolder } from './second-folder.tsx';

export function Backups({ dataFolder }: SettingsState): ReactNode {
  const query = useQuery('backups.list', {}, ['backups', 'settings']);
  /** Which button's job is running: `export`, `choose`, `create` or a backup's path. */
  const [working, setWorking] = useState<string>();
  const [outcome, setOutcome] = useState<{ tone: 'success' | 'danger'; text: string }>();
  const [restorable, setRestorable] = useState<Restorable>();

  async function during(job: string, work: () => Promise<void>): Promise<void> {
    setWorking(job);
    setOutcome(undefined);
    await work().catch((error: unknown) => setOutcome({ tone: 'danger', text: messageOf(error) }));
    setWorking(undefined);
  }

  async function exportEverything(): Promise<void> {
    const folder = await call('desktop.pickFolder', {});
    if (!folder) return;
    const { path, bytes } = await call('backups.export', { path: folder });
    setOutcome({ tone: 'success', text: t('backups.export.done', { path, size: formatBytes(bytes) }) });
  }

  async function chooseArchive(): Promise<void> {
    const [path] = await call('desktop.pickFiles', {});
    if (path) setRestorable(await call('backups.check', { path }));
  }

  async function chooseBackup(path: string): Promise<void> {
    setRestorable((await attempt('backups.check', { path }))?.value);
  }

  async function create(): Promise<void> {
    if (await attempt('backups.create', {})) toast(t('backups.daily.done'));
  }

  const starting = (job: string, work: () => Promise<void>): { busy: boolean; onClick: () => void } => ({
    busy: working === job,
    onClick: () => void (working ?? during(job, work)),
  });

  return (
    <QueryView query={query}>
      {({ backups, problem, held, folder }) => (
        <>
          {held.length > 0 && <HeldPowers powers={held} />}
          <SecondFolder folder={folder} />
          <Group title={t('backups.everything.title')} description={t('backups.everything.description')}>
            <Row title={t('backups.export.title')} detail={t('backups.export.description')}>
              <Button icon={Download} {...starting('export', exportEverything)}>
                {t('backups.export.button')}
              </Button>
            </Row>
            <Row title={t('backups.restore.title')} detail={t('backups.restore.description')}>
              <Button icon={Upload} {...starting('choose', chooseArchive)}>
                {t('backups.restore.button')}
              </Button>
            </Row>
            {outcome && (
              <div>
                <Banner tone={outcome.tone}>{outcome.text}</Banner>
              </div>
            )}
          </Group>
          <Group
            title={t('backups.daily.title')}
            description={t('backups.daily.description')}
            action={<Button {...starting('create', create)}>{t('backups.daily.now')}</Button>}
          >
            {problem && (
              <div>
                <Banner tone="danger">{t('backups.daily.problem', { cause: problem })}</Banner>
              </div>
            )}
            {backups.map((backup) => (
              <BackupRow
                key={backup.path}
                backup={backup}
                {...starting(backup.path, () => chooseBackup(backup.path))}
              />
            ))}
            {backups.length === 0 && <p className="text-muted">{t('backups.daily.none')}</p>}
          </Group>
          <Group>
            <Row title={t('backups.folder.title')} detail={dataFolder}>
              <Button icon={FolderOpen} onClick={() => void attempt('desktop.showDataFolder', {})}>
                {t('backups.folder.show')}
              </Button>
            </Row>
          </Group>
          {restorable && <RestoreDialog restorable={restorable} onClose={() => setRestorable(undefined)} />}
        </>
      )}
    </QueryView>
  );
}
