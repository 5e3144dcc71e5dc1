import { Plus, UtensilsCrossed } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { addDays, type Today } from '#shared/dates/index.ts';
import type { Meal, Place } from '#shared/menu.ts';
import { t } from '#shared/text.ts';
import { useQuery } from '../core/index.ts';
import { lazyPart } from '../core/lazy-part.ts';
import { MEAL_TOPICS } from '../menu/actions.ts';
import { MealButton } from '../menu/meal-button.tsx';
import { Warnings } from '../menu/warnings.tsx';
import { Button } from '../ui/index.ts';
import { Panel } from './panel.tsx';

const MealDialog = lazyPart(() => import('../menu/meal-dialog.tsx'), 'MealDialog');

export function Meals({ today: { date } }: { today: Today }): ReactNode {
  const query = useQuery('menu.meals', { from: date, to: addDays(date, 1) }, MEAL_TOPICS);
  const [editing, setEditing] = useState<Meal | Place>();
  const planDinner = (
    <Button icon={Plus} onClick={() => setEditing({ date, slot: 'dinner' })}>
      {t('today.menu.planDinner')}
    </Button>
  );

  return (
    <>
      <Panel icon={UtensilsCrossed} screen="menu" query={query} action={planDinner}>
        {(meals) => (
          <div className="space-y-3">
            <ul className="-mx-2 -mb-1 grid grid-cols-[repeat(auto-fit,minmax(12.5rem,1fr))] gap-x-1">
              {meals.map((meal) => (
                <li key={meal.id}>
                  <MealButton meal={meal} onEdit={() => setEditing(meal)} />
                </li>
              ))}
            </ul>
            <div className="mt-3 empty:hidden">
              <Warnings meals={meals} />
            </div>
          </div>
        )}
      </Panel>
      {editing && <MealDialog start={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
