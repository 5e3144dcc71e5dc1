import { UtensilsCrossed } from 'lucide-react';
import type { ReactNode } from 'react';
import { addDays } from '#shared/dates/index.ts';
import { formatDate } from '#shared/menu.ts';
import type { PhoneSession } from '#shared/phones/devices.ts';
import { t } from '#shared/text.ts';
import { useQuery, useToday } from '../../core/index.ts';
import { MEAL_TOPICS } from '../../menu/actions.ts';
import { Chores } from '../../today/chores.tsx';
import { Events } from '../../today/events.tsx';
import { Panel } from '../../today/panel.tsx';
import { Shopping } from '../../today/shopping.tsx';
import { Screen } from '../../ui/index.ts';
import { MealList } from './menu.tsx';

function Meals({ date }: { date: string }): ReactNode {
  const query = useQuery('menu.meals', { from: date, to: addDays(date, 1) }, MEAL_TOPICS);
  return (
    <Panel icon={UtensilsCrossed} screen="menu" query={query}>
      {(meals) => (
        <div className="-m-2 mt-0">
          <MealList meals={meals} />
        </div>
      )}
    </Panel>
  );
}

export function TodayScreen({ device, switchedOff }: PhoneSession): ReactNode {
  const today = useToday();
  const isOn = (agent: string): boolean => !switchedOff.includes(agent);
  return (
    today && (
      <Screen title={t('today.title')} subtitle={formatDate(today.date, 'long')}>
        <div className="space-y-3">
          {isOn('menu') && <Meals date={today.date} />}
          {isOn('calendar') && <Events today={today} />}
          {isOn('chores') && <Chores today={today} memberId={device.memberId} />}
          {isOn('shopping') && <Shopping />}
        </div>
      </Screen>
    )
  );
}
