import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Offer } from '#shared/commands/setup.ts';
import { describeOffer } from '#shared/installing.ts';
import { t } from '#shared/text.ts';
import { Banner, Button } from '../ui/index.ts';
import { getModel } from './install.ts';

interface OfferButtonProps {
  offer: Offer;
  freeBytes: number;
  /** Why this model. */
  reason: string;
}

export function OfferButton({ offer, freeBytes, reason }: OfferButtonProps): ReactNode {
  const size = describeOffer(offer, freeBytes);
  return (
    <div className="space-y-3 text-center">
      <Button
        variant="primary"
        icon={Download}
        className="h-10 px-5"
        disabled={!offer.fitsDisk}
        onClick={() => void getModel(offer.source)}
      >
        {t('setup.welcome.download')}
      </Button>
      {offer.fitsDisk ? (
        <p className="text-xs text-muted">
          {reason}
          <br />
          {size}
        </p>
      ) : (
        <div className="text-left">
          <Banner tone="warning">{size}</Banner>
        </div>
      )}
    </div>
  );
}
