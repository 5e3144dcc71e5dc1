import { LoaderCircle, ScanText } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { attempt } from '../../core/index.ts';
import { Button } from '../../ui/index.ts';
import { useDraft } from '../drafts.ts';
import { forgetAttachments, usePreparing } from './attaching.ts';
import { AttachmentList } from './attachment-list.tsx';

interface DraftAttachmentsProps {
  draftKey: string;
  /** Sending the draft as it stands would extract a recipe. */
  offerExtraction: boolean;
}

/** What is attached in the composer. */
export function DraftAttachments({ draftKey, offerExtraction }: DraftAttachmentsProps): ReactNode {
  const { attachments = [] } = useDraft(draftKey);
  const preparing = usePreparing(draftKey);
  if (attachments.length === 0 && !preparing) return null;

  function remove(id: string): void {
    forgetAttachments(draftKey, [id]);
    void attempt('chat.detach', { id });
  }

  return (
    <div className="flex max-h-[25vh] items-center gap-4 overflow-y-auto px-4 pt-4">
      <AttachmentList attachments={attachments} onRemove={remove} className="self-start" />
      {preparing && (
        <p role="status" className="flex h-16 items-center gap-2 text-muted">
          <LoaderCircle className="animate-spin" />
          {t('review.attach.preparing')}
        </p>
      )}
      {!preparing && offerExtraction && attachments.some(({ kind }) => kind !== 'text') && (
        <Button type="submit" size="sm" icon={ScanText} className="ml-auto">
          {t('review.pdf.extract')}
        </Button>
      )}
    </div>
  );
}
