import { ShoppingBasket, UtensilsCrossed } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDate, type MenuCard } from '#shared/menu.ts';
import { t } from '#shared/text.ts';
import { CardFrame } from '../ui/index.ts';
import { MealFacts } from './meal-facts.tsx';
import { Warnings } from './warnings.tsx';

export function MenuCardView({ card }: { card: MenuCard }): ReactNode {
  const { title, detail, days, meals, shopping, atHome = [] } = card;
  return (
    <CardFrame icon={UtensilsCrossed} title={title} detail={detail}>
      <div className="space-y-3">
        <ul className="-my-2 max-h-96 divide-y overflow-y-auto">
          {days.map((date) => (
            <Day key={date} date={date} meals={meals.filter((meal) => meal.date === date)} />
          ))}
        </ul>
        {shopping.length > 0 && (
          <ul
            aria-label={t('menu.listed')}
            className="mt-3 flex flex-wrap items-center gap-1.5 border-t pt-3 text-xs"
          >
            <li className="mr-1 flex items-center gap-1.5 font-medium text-success">
              <ShoppingBasket className="size-3.5" />
              {t('menu.listed')}
            </li>
            {shopping.map((item) => (
              <li key={item} className="rounded-md bg-hover px-2 py-0.5 wrap-anywhere">
                {item}
              </li>
            ))}
          </ul>
        )}
        {atHome.length > 0 && (
          <p className="mt-3 text-xs wrap-anywhere text-muted">
            {t('menu.shop.leftOff', { names: atHome.join(', ') })}
          </p>
        )}
      </div>
      <div className="mt-3 empty:hidden">
        <Warnings meals={meals} />
      </div>
    </CardFrame>
  );
}

function Day({ date, meals }: { date: string; meals: MenuCard['meals'] }): ReactNode {
  return (
    <li className="flex gap-4 py-2 phone:flex-col phone:gap-0">
      <span className="w-22 shrink-0 phone:w-auto">
        <span className="font-medium">{formatDate(date, 'weekday')}</span>{' '}
        <span className="text-muted">{formatDate(date, 'date')}</span>
      </span>
      <div className="min-w-0 flex-1 space-y-1">
        {meals.length === 0 && <p className="text-muted">{t('menu.card.nothing')}</p>}
        {meals.map((meal) => (
          <p key={meal.id} className="flex items-baseline gap-3">
            <span className="w-18 shrink-0 text-muted">{t(`menu.slots.${meal.slot}`)}</span>
            <span className="min-w-0 flex-1 font-medium wrap-anywhere first-letter:uppercase">
              {meal.title}
            </span>
            <MealFacts meal={meal} />
          </p>
        ))}
      </div>
    </li>
  );
}
