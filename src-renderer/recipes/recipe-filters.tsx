import { ArrowDownUp, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { isCareful } from '#shared/members.ts';
import { RECIPE_ORDERS } from '#shared/recipes.ts';
import { t } from '#shared/text.ts';
import { useMembers } from '../members/index.ts';
import { Button, Chip, Menu } from '../ui/index.ts';
import { browse, useBrowsing } from './browsing.ts';
import { formatMinutes } from './facts.ts';

const TIME_LIMITS = [undefined, 15, 30, 45, 60];

export function RecipeFilters(): ReactNode {
  const { favourites, forEveryone, maxMinutes, order } = useBrowsing();
  const careful = useMembers().some(isCareful);
  const limitOf = (minutes: number | undefined): string =>
    minutes ? t('recipes.search.within', { time: formatMinutes(minutes) }) : t('recipes.search.anyTime');

  return (
    <>
      <Chip pressed={favourites} onClick={() => browse({ favourites: !favourites })}>
        {t('recipes.search.favourites')}
      </Chip>
      {(careful || forEveryone) && (
        <Chip pressed={forEveryone} onClick={() => browse({ forEveryone: !forEveryone })}>
          {t('recipes.search.forEveryone')}
        </Chip>
      )}
      <Menu
        trigger={
          <Button variant={maxMinutes ? 'secondary' : 'ghost'} icon={Clock} className="ml-auto">
            {limitOf(maxMinutes)}
          </Button>
        }
        items={TIME_LIMITS.map((minutes) => ({
          label: limitOf(minutes),
          checked: minutes === maxMinutes,
          onSelect: () => browse({ maxMinutes: minutes }),
        }))}
      />
      <Menu
        trigger={
          <Button variant="ghost" icon={ArrowDownUp}>
            {t(`recipes.orders.${order}`)}
          </Button>
        }
        items={RECIPE_ORDERS.map((each) => ({
          label: t(`recipes.orders.${each}`),
          checked: each === order,
          onSelect: () => browse({ order: each }),
        }))}
      />
    </>
  );
}
