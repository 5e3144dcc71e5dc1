import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Deletion } from '#shared/commands/deleted.ts';
import type { TrashItem } from '#shared/commands/files.ts';
import { t } from '#shared/text.ts';
import { attempt, useQuery } from '../core/index.ts';
import { formatSize } from '../files/format.ts';
import { Button, ConfirmDialog, EmptyState, QueryView } from '../ui/index.ts';
import { ByDay } from './by-day.tsx';
import { DeletionRow, FileRow } from './deleted-rows.tsx';
import { PAGE_SIZE } from './use-actions.ts';

function empty(): void {
  void attempt('trash.empty', {});
  void attempt('deleted.empty', {});
}

function DeletedList({ files, deletions }: { files: TrashItem[]; deletions: Deletion[] }): ReactNode {
  const [shown, setShown] = useState(PAGE_SIZE);
  const [confirming, setConfirming] = useState(false);
  const items = [...files, ...deletions].sort((a, b) => b.at - a.at);
  const count = items.length;
  const size = formatSize(files.reduce((sum, { bytes }) => sum + bytes, 0));
  if (count === 0) {
    return (
      <EmptyState
        icon={Trash2}
        title={t('activity.empty.trash.title')}
        description={t('activity.empty.trash.description')}
      />
    );
  }
  return (
    <>
      <div className="mb-4 flex items-center justify-between gap-4">
        <p className="text-muted">
          {t('activity.trash.total', { count })} {files.length > 0 && t('activity.trash.size', { size })}
        </p>
        <Button icon={Trash2} onClick={() => setConfirming(true)}>
          {t('activity.trash.emptyIt')}
        </Button>
      </div>
      <ByDay items={items.slice(0, shown)}>
        {(item) => ('kind' in item ? <DeletionRow item={item} /> : <FileRow item={item} />)}
      </ByDay>
      {items.length > shown && (
        <Button className="w-full" onClick={() => setShown(shown + PAGE_SIZE)}>
          {t('activity.older')}
        </Button>
      )}
      {confirming && (
        <ConfirmDialog
          danger
          title={t('activity.trash.confirm.title')}
          description={t('activity.trash.confirm.description', { count })}
          confirmLabel={t('activity.trash.confirm.label')}
          onConfirm={empty}
          onClose={() => setConfirming(false)}
        />
      )}
    </>
  );
}

export function RecentlyDeleted(): ReactNode {
  const trash = useQuery('trash.list', {}, ['trash']);
  const deleted = useQuery('deleted.list', {}, ['deletions']);
  return (
    <QueryView query={trash}>
      {(files) => (
        <QueryView query={deleted}>
          {(deletions) => <DeletedList files={files} deletions={deletions} />}
        </QueryView>
      )}
    </QueryView>
  );
}
