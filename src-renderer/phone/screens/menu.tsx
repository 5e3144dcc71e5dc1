import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { addDays, formatDay, type Today } from '#shared/dates/index.ts';
import type { Meal } from '#shared/menu.ts';
import { t } from '#shared/text.ts';
import { useQuery, useToday } from '../../core/index.ts';
import { MEAL_TOPICS } from '../../menu/actions.ts';
import { MealButton } from '../../menu/meal-button.tsx';
import { Warnings } from '../../menu/warnings.tsx';
import { KEPT_DAYS } from '../../platform/phone/plans.ts';
import { QueryView, Screen } from '../../ui/index.ts';
import { Dock } from '../shell/dock.tsx';
import { PhotoButton } from './photo.tsx';

const WEEK = 7;

export function MealList({ meals }: { meals: Meal[] }): ReactNode {
  return (
    <>
      <ul>
        {meals.map((meal) => (
          <li key={meal.id}>
            <MealButton meal={meal} />
          </li>
        ))}
      </ul>
      <div className="p-2 pt-0 empty:hidden">
        <Warnings meals={meals} />
      </div>
    </>
  );
}

/** Each day of the coming week, and after it those that have a meal. */
function Days({ today }: { today: Today }): ReactNode {
  const from = today.date;
  const query = useQuery('menu.meals', { from, to: addDays(from, KEPT_DAYS.menu) }, MEAL_TOPICS);
  const week = Array.from({ length: WEEK }, (_, day) => addDays(from, day));
  return (
    <QueryView query={query}>
      {(all) => (
        <div className="divide-y rounded-xl border bg-surface shadow-card">
          {[...new Set([...week, ...all.map(({ date }) => date)])].map((date) => {
            const [day, meals] = [formatDay(date, today), all.filter((meal) => meal.date === date)];
            return (
              <section key={date} aria-label={day} className="p-1">
                <header className="flex items-baseline justify-between gap-3 px-2 pt-2 last:pb-2">
                  <h2 className={clsx('font-medium', date === from && 'text-accent')}>{day}</h2>
                  {meals.length === 0 && <p className="text-xs text-muted">{t('menu.card.nothing')}</p>}
                </header>
                {meals.length > 0 && <MealList meals={meals} />}
              </section>
            );
          })}
        </div>
      )}
    </QueryView>
  );
}

export function MenuScreen(): ReactNode {
  const today = useToday();
  return (
    <>
      <Screen title={t('menu.title')}>{today && <Days today={today} />}</Screen>
      <Dock>
        <PhotoButton />
      </Dock>
    </>
  );
}
