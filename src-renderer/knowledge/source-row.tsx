import { ChevronRight, FileText, Folder, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { DocumentSource, SkippedDocument } from '#shared/commands/knowledge.ts';
import { describePassedOver } from '#shared/indexing.ts';
import { t } from '#shared/text.ts';
import { attempt } from '../core/index.ts';
import { Badge, ConfirmDialog, IconButton } from '../ui/index.ts';
import { nameOf } from './names.ts';

function Skipped({ skipped }: { skipped: SkippedDocument[] }): ReactNode {
  return (
    <details className="group mt-1">
      <summary className="flex w-fit items-center gap-1 rounded-md text-xs font-medium text-warning select-none">
        <ChevronRight className="size-3.5 transition group-open:rotate-90" />
        {t('knowledge.sources.skipped', { count: skipped.length })}
      </summary>
      <ul className="mt-1 max-h-48 space-y-1 overflow-y-auto pl-4.5 text-xs">
        {skipped.map(({ file, cause }) => (
          <li key={file} title={file}>
            {cause}
          </li>
        ))}
      </ul>
    </details>
  );
}

export function SourceRow({ source }: { source: DocumentSource }): ReactNode {
  const { id, path, folder, state, documents, skipped, passedOver } = source;
  const [removing, setRemoving] = useState(false);
  const name = nameOf(path);
  const Icon = folder ? Folder : FileText;
  return (
    <li className="flex items-start gap-3 px-4 py-3">
      <Icon className="mt-2 text-muted" />
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className="flex items-center gap-2 font-medium">
          {name}
          {state !== 'ready' && <Badge tone="warning">{t(`knowledge.sources.${state}`)}</Badge>}
        </p>
        <p className="truncate text-xs text-muted" title={path}>
          {path}
        </p>
        {state !== 'ready' && <p className="mt-1 text-xs">{t(`knowledge.sources.${state}Detail`)}</p>}
        {passedOver.length > 0 && <p className="mt-1 text-xs text-muted">{describePassedOver(passedOver)}</p>}
        {folder && skipped.length > 0 && <Skipped skipped={skipped} />}
        {!folder && skipped[0] && <p className="mt-1 text-xs text-warning">{skipped[0].cause}</p>}
      </div>
      {folder && (
        <span className="py-1.5 whitespace-nowrap text-muted">
          {t('knowledge.sources.documents', { count: documents })}
        </span>
      )}
      <IconButton
        icon={X}
        label={t('knowledge.sources.remove', { name })}
        onClick={() => setRemoving(true)}
      />
      {removing && (
        <ConfirmDialog
          title={t('knowledge.sources.removeTitle', { name })}
          description={t('knowledge.sources.removeDescription')}
          confirmLabel={t('knowledge.sources.removeConfirm')}
          danger
          onConfirm={() => void attempt('knowledge.remove', { id })}
          onClose={() => setRemoving(false)}
        />
      )}
    </li>
  );
}
