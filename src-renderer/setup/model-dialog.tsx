import type { ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { Dialog } from '../ui/index.ts';
import { InstallStatus } from './install-status.tsx';
import { useInstall } from './install.ts';
import { ModelOffer } from './model-offer.tsx';

/** The offer of a model, or the one that is on its way. */
export function ModelDialog({ onClose }: { onClose: () => void }): ReactNode {
  const idle = useInstall(({ phase }) => phase === 'idle');
  return (
    <Dialog
      title={t('settings.models.get')}
      description={idle ? t('welcome.model.intro') : undefined}
      onClose={onClose}
    >
      {idle ? <ModelOffer onChosen={onClose} /> : <InstallStatus />}
    </Dialog>
  );
}
