import { CloudOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { lazyPart } from '../../core/lazy-part.ts';
import { useLink } from '../../platform/phone/link.ts';
import { EmptyState, Loading } from '../../ui/index.ts';

const AskScreen = lazyPart(() => import('./ask.tsx'), 'AskScreen');

/** Asking needs the computer, so its code is not among what the phone keeps for being away. */
export function AskTab(): ReactNode {
  const { place } = useLink();
  const [reached, setReached] = useState(false);
  if (place === 'home' && !reached) setReached(true);
  if (reached) return <AskScreen />;
  return (
    <div className="m-auto">
      {place === 'away' ? (
        <EmptyState icon={CloudOff} title={t('phones.ask.away')} description={t('phones.status.whileAway')} />
      ) : (
        <Loading />
      )}
    </div>
  );
}
