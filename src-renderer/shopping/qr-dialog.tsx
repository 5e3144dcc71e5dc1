import type { ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { Banner, Dialog } from '../ui/index.ts';
import { QrCode } from '../ui/qr-code.tsx';

/** What the largest QR code holds. */
const MOST_BYTES = 2953;

/** The code holds the text itself, so the phone needs no connection to this computer. */
export function QrDialog({ text, onClose }: { text: string; onClose: () => void }): ReactNode {
  const fits = new TextEncoder().encode(text).length <= MOST_BYTES;
  return (
    <Dialog title={t('shopping.qr.title')} description={t('shopping.qr.description')} onClose={onClose}>
      {fits ? (
        <QrCode text={text} label={t('shopping.qr.label')} className="mx-auto w-[min(100%,100vh-14rem)]" />
      ) : (
        <Banner tone="warning">{t('shopping.qr.tooLong')}</Banner>
      )}
    </Dialog>
  );
}
