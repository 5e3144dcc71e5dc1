import { ShoppingBasket } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MenuCard } from '#shared/menu.ts';
import { t } from '#shared/text.ts';
import { SafetyMark } from './safety-mark.tsx';

/** The small print of a meal: its servings, whether it is on the list, and how it stands with those who eat. */
export function MealFacts({ meal }: { meal: MenuCard['meals'][number] }): ReactNode {
  const { servings, listed, safety = [], ownDishes = [] } = meal;
  return (
    <span className="flex flex-wrap items-center gap-x-1.5 text-xs font-normal text-muted empty:hidden">
      {servings !== null && <span>{t('menu.servings', { count: servings })}</span>}
      {ownDishes.length > 0 && (
        <span title={t('menu.ownDish.for', { names: ownDishes.join(', ') })}>
          {t('menu.ownDish.short', { count: ownDishes.length })}
        </span>
      )}
      {listed && (
        <span role="img" aria-label={t('menu.listed')} title={t('menu.listed')}>
          <ShoppingBasket className="size-3.5 text-success" />
        </span>
      )}
      <SafetyMark safety={safety} />
    </span>
  );
}
