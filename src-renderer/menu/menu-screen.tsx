import { ChevronLeft, ChevronRight, CopyPlus, Ellipsis, ShoppingBasket, Sparkles } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { addDays, startOfWeek, type Today, weekOf } from '#shared/dates/index.ts';
import { formatDate, type Meal, type Place, type Slot, SLOTS, type Wishes } from '#shared/menu.ts';
import { t } from '#shared/text.ts';
import { attempt, call, navigate, offerUndo, useNavigation, useQuery } from '../core/index.ts';
import { useToday } from '../core/use-today.ts';
import { save } from '../settings/save.ts';
import { Banner, Button, Chip, IconButton, Loading, Menu, QueryView, Screen } from '../ui/index.ts';
import { MEAL_TOPICS } from './actions.ts';
import { FillDialog } from './fill-dialog.tsx';
import { MealDialog } from './meal-dialog.tsx';
import { ShopDialog } from './shop-dialog.tsx';
import { Warnings } from './warnings.tsx';
import { WeekCards } from './week-cards.tsx';
import { WeekGrid } from './week-grid.tsx';
import { isToCook, type WeekProps } from './week.ts';

const showWeekOf = (date: string): void => navigate('menu', { date });

export function MenuScreen(): ReactNode {
  const today = useToday();
  const slots = useQuery('settings.get', {}, ['settings']).data?.settings.household.meals;
  return today && slots ? <Week today={today} slots={slots} /> : <Loading />;
}

function Week({ today, slots }: { today: Today; slots: Slot[] }): ReactNode {
  const shown = useNavigation((place) => place.params.date) ?? today.date;
  const from = startOfWeek(shown, today.firstWeekday);
  const thisWeek = startOfWeek(today.date, today.firstWeekday);
  const nextWeek = addDays(thisWeek, 7);
  const query = useQuery('menu.meals', { from, to: addDays(from, 7) }, MEAL_TOPICS);
  const [dialog, setDialog] = useState<'fill' | 'shop' | Meal | Place>();
  const [lastPlanned, setLastPlanned] = useState<{ from: string; note: string | null; wishes?: Wishes }>();
  const planned = lastPlanned?.from === from ? lastPlanned : undefined;
  /** The recipes that each meal has had, so that swapping goes through the others first. */
  const turnedDown = useRef(new Map<number, number[]>());
  const close = (): void => setDialog(undefined);

  const toShop = (query.data ?? []).filter((meal) => isToCook(meal, today.date));
  const range = t('menu.range', { from: formatDate(from, 'date'), to: formatDate(addDays(from, 6), 'date') });
  const weeks = [
    { value: thisWeek, label: t('menu.thisWeek') },
    { value: nextWeek, label: t('menu.nextWeek') },
    ...(from > nextWeek ? [{ value: from, label: range }] : []),
  ];

  async function copyTo(to: string): Promise<void> {
    const copied = await attempt('menu.copy', { from, to });
    if (!copied) return;
    offerUndo(t('menu.fill.done', { count: copied.value.planned }), copied.value.undoId);
    setLastPlanned({ from: to, note: copied.value.note });
    showWeekOf(to);
  }

  async function swap({ id, title, recipeId }: Meal): Promise<void> {
    const except = [...(turnedDown.current.get(id) ?? []), recipeId ?? 0];
    const { diet, minutes } = planned?.wishes ?? {};
    const swapped = await attempt('menu.swap', { id, except, diet, minutes });
    turnedDown.current.set(id, swapped ? except : []);
    if (swapped) offerUndo(t('menu.swap.done', { title }), swapped.value.undoId);
  }

  const copies = [
    ...(from < thisWeek ? [{ to: thisWeek, label: t('menu.copy.toThis') }] : []),
    from < nextWeek
      ? { to: nextWeek, label: t('menu.copy.toNext') }
      : { to: addDays(from, 7), label: t('menu.copy.toFollowing') },
  ];
  const actions = (
    <>
      <Button icon={ShoppingBasket} disabled={toShop.length === 0} onClick={() => setDialog('shop')}>
        {t('menu.shop.button')}
      </Button>
      <Button variant="primary" icon={Sparkles} onClick={() => setDialog('fill')}>
        {t(from > nextWeek ? 'menu.fill.shown' : 'menu.fill.next')}
      </Button>
      <Menu
        trigger={<IconButton icon={Ellipsis} label={t('menu.options')} />}
        items={copies.map(({ to, label }) => ({
          label,
          icon: CopyPlus,
          disabled: query.data?.length === 0,
          onSelect: () => void copyTo(to),
        }))}
      />
    </>
  );

  return (
    <Screen wide title={t('menu.title')} actions={actions}>
      <div className="-mt-2 mb-3 flex flex-wrap items-center gap-1">
        <h2 aria-live="polite" className="flex-1 text-base font-medium whitespace-nowrap">
          {range}
        </h2>
        <SlotChips slots={slots} />
        <IconButton
          icon={ChevronLeft}
          label={t('menu.previousWeek')}
          onClick={() => showWeekOf(addDays(from, -7))}
        />
        <Button variant="ghost" disabled={from === thisWeek} onClick={() => navigate('menu')}>
          {t('menu.thisWeek')}
        </Button>
        <IconButton
          icon={ChevronRight}
          label={t('menu.nextWeek')}
          onClick={() => showWeekOf(addDays(from, 7))}
        />
      </div>
      <QueryView query={query}>
        {(meals) => (
          <div className="space-y-3">
            {planned?.note && meals.length > 0 && <Banner>{planned.note}</Banner>}
            <Warnings meals={meals} />
            <Days
              days={weekOf(from, today.firstWeekday)}
              slots={slots}
              today={today.date}
              meals={meals}
              onOpen={setDialog}
              onSwap={(meal) => void swap(meal)}
            />
            <p className="text-center text-xs text-muted print:hidden">
              {t(meals.length === 0 ? 'menu.emptyHint' : 'menu.moveHint')}
            </p>
          </div>
        )}
      </QueryView>
      {dialog === 'fill' && (
        <FillDialog
          weeks={weeks}
          shown={slots}
          onFilled={(week, note, wishes) => {
            setLastPlanned({ from: week, note, wishes });
            showWeekOf(week);
          }}
          onClose={close}
        />
      )}
      {dialog === 'shop' && (
        <ShopDialog
          dishes={toShop.map(({ id, date, recipeId, servings }) => ({
            id,
            date,
            recipeId: recipeId ?? 0,
            servings,
          }))}
          onShop={(corrections) => call('menu.shop', { ids: toShop.map(({ id }) => id), ...corrections })}
          onClose={close}
        />
      )}
      {typeof dialog === 'object' && <MealDialog start={dialog} onClose={close} />}
    </Screen>
  );
}

/** What is planned is never hidden, whichever meals the household has chosen to see. */
function Days({ slots, ...week }: WeekProps & { slots: Slot[] }): ReactNode {
  const [first, second] = slots;
  if (first && !second) return <WeekCards {...week} slot={first} />;
  const used = SLOTS.filter((slot) => slots.includes(slot) || week.meals.some((meal) => meal.slot === slot));
  return <WeekGrid {...week} slots={used} />;
}

function SlotChips({ slots }: { slots: Slot[] }): ReactNode {
  function toggle(slot: Slot): void {
    const next = SLOTS.filter((each) => slots.includes(each) !== (each === slot));
    if (next.length > 0) void save(['household', 'meals'], next);
  }

  return (
    <div role="group" aria-label={t('menu.shownMeals')} className="mr-3 flex gap-1.5 print:hidden">
      {SLOTS.map((slot) => (
        <Chip key={slot} pressed={slots.includes(slot)} onClick={() => toggle(slot)}>
          {t(`menu.slots.${slot}`)}
        </Chip>
      ))}
    </div>
  );
}
