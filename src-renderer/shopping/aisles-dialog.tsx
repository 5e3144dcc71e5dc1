import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Aisle, ShoppingList } from '#shared/shopping.ts';
import { t } from '#shared/text.ts';
import { call } from '../core/index.ts';
import { IconButton, SaveDialog } from '../ui/index.ts';
import { AISLE_ICONS } from './aisles.ts';

/** Puts a list's aisles in the order of a walk through its shop. */
export function AislesDialog({ list, onClose }: { list: ShoppingList; onClose: () => void }): ReactNode {
  const [aisles, setAisles] = useState(list.aisles);
  const [dragged, setDragged] = useState<Aisle>();
  const moveTo = (aisle: Aisle, index: number): void =>
    setAisles(aisles.filter((other) => other !== aisle).toSpliced(Math.max(0, index), 0, aisle));

  return (
    <SaveDialog
      title={t('shopping.order.title')}
      onSave={() => call('shopping.orderAisles', { listId: list.id, aisles })}
      onClose={onClose}
    >
      <p className="text-muted">{t('shopping.order.description')}</p>
      <ol className="divide-y rounded-xl border">
        {aisles.map((aisle, index) => {
          const [Icon, name] = [AISLE_ICONS[aisle], t(`shopping.aisles.${aisle}`)];
          return (
            <li
              key={aisle}
              draggable
              onDragStart={() => setDragged(aisle)}
              onDragEnter={() => dragged && moveTo(dragged, index)}
              onDragOver={(event) => event.preventDefault()}
              onDragEnd={() => setDragged(undefined)}
              className="flex cursor-grab items-center py-0.5 pr-1 pl-3"
            >
              <Icon className="mr-3 text-accent" />
              <span className="flex-1 font-medium">{name}</span>
              <IconButton
                size="sm"
                icon={ArrowUp}
                label={t('shopping.order.up', { name })}
                onClick={() => moveTo(aisle, index - 1)}
              />
              <IconButton
                size="sm"
                icon={ArrowDown}
                label={t('shopping.order.down', { name })}
                onClick={() => moveTo(aisle, index + 1)}
              />
            </li>
          );
        })}
      </ol>
    </SaveDialog>
  );
}
