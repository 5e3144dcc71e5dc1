import { type ReactNode, useState } from 'react';
import type { ImportProgress, ImportReport } from '#shared/commands/importing.ts';
import { t } from '#shared/text.ts';
import type { Owned } from '../calendar/owner-fields.tsx';
import { attempt } from '../core/index.ts';
import { lazyPart } from '../core/lazy-part.ts';
import { Button, Dialog, Progress, toast } from '../ui/index.ts';
import { closeReport, useImport } from './import-state.ts';
import { SourceResult } from './source-result.tsx';

// They bring the calendar's code, which a start has no use for.
const OwnerFields = lazyPart(() => import('../calendar/owner-fields.tsx'), 'OwnerFields');

function Working({ id, name, share }: ImportProgress): ReactNode {
  const stop = (): void => void attempt('importing.stop', { id });
  return (
    <Dialog
      title={t('importing.dialog.working')}
      onClose={stop}
      footer={<Button onClick={stop}>{t('importing.dialog.stop')}</Button>}
    >
      <p className="truncate text-muted">{t('importing.dialog.reading', { name })}</p>
      <Progress label={t('importing.dialog.working')} value={share || null} />
    </Dialog>
  );
}

function Report({ id, sources, stopped, undoable }: ImportReport & { id: string }): ReactNode {
  const ending = sources.every(({ refusal }) => refusal) ? 'failed' : 'finished';

  const [owned, setOwned] = useState<Owned>({ memberId: null, reminder: null });
  const hasEvents = undoable && sources.some(({ calendar }) => calendar);

  function finish(): void {
    const { memberId, reminder } = owned;
    if (reminder !== 'own' && (memberId ?? reminder) !== null)
      void attempt('calendar.assignImport', { id, memberIds: memberId === null ? [] : [memberId], reminder });
    closeReport();
  }

  async function undo(): Promise<void> {
    if (!(await attempt('activity.undo', { runId: id }))) return;
    closeReport();
    toast(t('importing.dialog.undone'));
  }

  return (
    <Dialog
      title={t(`importing.dialog.${stopped ? 'stopped' : ending}`)}
      description={stopped ? t('importing.dialog.stoppedDetail') : undefined}
      onClose={finish}
      footer={
        <>
          {undoable && <Button onClick={() => void undo()}>{t('common.undo')}</Button>}
          <Button autoFocus variant="primary" onClick={finish}>
            {t('importing.dialog.done')}
          </Button>
        </>
      }
    >
      {sources.length > 0 && (
        <ul className="divide-y">
          {sources.map((source, at) => (
            <SourceResult key={at} source={source} />
          ))}
        </ul>
      )}
      {hasEvents && <OwnerFields value={owned} onChange={setOwned} />}
    </Dialog>
  );
}

/** The running import, and then its report. */
export function ImportDialog(): ReactNode {
  const { progress, finished } = useImport();
  return progress ? <Working {...progress} /> : finished && <Report {...finished} />;
}
