import { CheckCheck, Pencil, ShoppingBasket, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { ShoppingItem } from '#shared/shopping.ts';
import { t } from '#shared/text.ts';
import { platform } from '../core/index.ts';
import { Button, EmptyState, IconButton } from '../ui/index.ts';
import { removeItems } from './actions.ts';
import { AisleGroup } from './aisle-group.tsx';
import { AISLE_ICONS, byAisle } from './aisles.ts';
import { ItemLabel } from './item-label.tsx';

interface ItemGroupsProps {
  items: ShoppingItem[];
  onEdit: (item: ShoppingItem) => void;
}

/** What is needed, aisle by aisle, and under it what is ticked. */
export function ItemGroups({ items, onEdit }: ItemGroupsProps): ReactNode {
  const page = useRef<HTMLDivElement>(null);
  const aisles = byAisle(items);
  const ticked = items.filter(({ done }) => done);

  /** A row that is ticked or removed leaves its place, so the keyboard goes on from its neighbour. */
  function focusNeighbour(): void {
    const rows = [...(page.current?.querySelectorAll('li') ?? [])];
    const at = rows.findIndex((row) => row.contains(document.activeElement));
    if (at >= 0) (rows[at + 1] ?? rows[at - 1])?.querySelector('button')?.focus({ preventScroll: true });
  }

  const row = (item: ShoppingItem): ReactNode => (
    <li
      key={item.ids[0]}
      className="group flex items-start gap-2 pr-1 pl-3 not-print:hover:bg-hover/50 print:p-0"
    >
      <ItemLabel item={item} onTick={focusNeighbour} />
      <div className="flex py-1 opacity-0 group-hover:opacity-100 group-has-focus-visible:opacity-100 phone:opacity-100">
        <IconButton
          size="sm"
          icon={Pencil}
          label={t('shopping.editItem', { name: item.name })}
          onClick={() => onEdit(item)}
        />
        <IconButton
          size="sm"
          icon={X}
          data-once
          label={t('shopping.removeItem', { name: item.name })}
          onClick={() => {
            focusNeighbour();
            void removeItems([item]);
          }}
        />
      </div>
    </li>
  );

  if (items.length === 0) {
    return (
      <EmptyState
        icon={ShoppingBasket}
        title={t('shopping.empty.title')}
        description={t(platform.user === 'owner' ? 'shopping.empty.description' : 'phones.shopping.empty')}
      />
    );
  }
  return (
    <div ref={page} className="mt-6 space-y-4 phone:mt-0 print:mt-0 print:columns-2 print:gap-8">
      {aisles.length === 0 && <EmptyState icon={CheckCheck} title={t('shopping.allTicked')} />}
      {aisles.map(([aisle, inAisle]) => (
        <AisleGroup key={aisle} icon={AISLE_ICONS[aisle]} title={t(`shopping.aisles.${aisle}`)}>
          {inAisle.map(row)}
        </AisleGroup>
      ))}
      {ticked.length > 0 && (
        <AisleGroup
          icon={CheckCheck}
          title={t('shopping.ticked')}
          action={
            <Button size="sm" variant="ghost" data-once onClick={() => void removeItems(ticked)}>
              {t('shopping.clearTicked')}
            </Button>
          }
          quiet
        >
          {ticked.map(row)}
        </AisleGroup>
      )}
    </div>
  );
}
