import { clsx } from 'clsx';
import { UtensilsCrossed } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatAmounts, type ShoppingItem } from '#shared/shopping.ts';
import { t } from '#shared/text.ts';
import { formatAmount } from '#shared/units/index.ts';
import { attempt } from '../core/index.ts';
import { Button, Checkbox } from '../ui/index.ts';

interface ItemLabelProps {
  item: ShoppingItem;
  /** For an item that a card remembers and the list no longer has. */
  gone?: boolean;
  onTick?: () => void;
}

/** An item with its tick box. A click anywhere on it ticks, but for the button that unfolds its meals. */
export function ItemLabel({ item, gone = false, onTick }: ItemLabelProps): ReactNode {
  const { ids, name, amounts, note, done, sources } = item;
  const [unfolded, setUnfolded] = useState(false);
  const shares = sources.map((source) =>
    source.amounts.length > 0
      ? t('shopping.share', { amount: source.amounts.map(formatAmount).join(' + '), meal: source.label })
      : source.label,
  );
  return (
    <div className="flex min-w-0 flex-1 items-start gap-2">
      <label className="flex min-w-0 flex-1 items-start gap-3 py-2 phone:py-3 print:py-1">
        <Checkbox
          className="mt-px"
          checked={done}
          disabled={gone}
          onChange={(checked) => {
            onTick?.();
            void attempt('shopping.tick', { ids, done: checked });
          }}
        />
        <span className={clsx('min-w-0 flex-1 wrap-anywhere', (done || gone) && 'text-muted')}>
          <span className={clsx('inline-block font-medium first-letter:uppercase', done && 'line-through')}>
            {name}
          </span>{' '}
          {amounts.length > 0 && (
            <span className="ml-1 text-muted tabular-nums">{formatAmounts(amounts)}</span>
          )}
          {note && <span className="block text-xs text-muted">{note}</span>}
          {unfolded && <span className="block text-xs text-muted">{shares.join(' · ')}</span>}
        </span>
        {gone && <span className="mt-0.5 shrink-0 text-xs text-muted">{t('shopping.card.gone')}</span>}
      </label>
      {shares.length > 0 && (
        <Button
          size="sm"
          variant="ghost"
          icon={UtensilsCrossed}
          className="mt-1 tabular-nums"
          aria-expanded={unfolded}
          aria-label={t('shopping.meals', { name, number: shares.length })}
          title={shares.join('\n')}
          onClick={() => setUnfolded(!unfolded)}
        >
          {shares.length}
        </Button>
      )}
    </div>
  );
}
