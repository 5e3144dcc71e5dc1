import { useState, type ReactNode } from 'react';
import { messageOf } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { Banner } from './status.tsx';

interface SaveDialogProps {
  title: string;
  shape?: 'normal' | 'wide';
  onSave: () => Promise<void>;
  onClose: () => void;
  children: ReactNode;
}

/** A form that closes once it is saved. When saving fails it stays open, with the cause and all that was typed. */
export function SaveDialog({ title, shape, onSave, onClose, children }: SaveDialogProps): ReactNode {
  const [error, setError] = useState<string>();
  return (
    <Dialog
      title={title}
      shape={shape}
      onSubmit={() => void onSave().then(onClose, (cause: unknown) => setError(messageOf(cause)))}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>{t('common.cancel')}</Button>
          <Button type="submit" variant="primary">
            {t('common.save')}
          </Button>
        </>
      }
    >
      {children}
      {error && <Banner tone="danger">{error}</Banner>}
    </Dialog>
  );
}
