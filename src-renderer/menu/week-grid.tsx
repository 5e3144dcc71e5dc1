import { clsx } from 'clsx';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDate, formatPlace, type Meal, type Place, type Slot } from '#shared/menu.ts';
import { t } from '#shared/text.ts';
import { RecipePhoto } from '../recipes/recipe-photo.tsx';
import { MealFacts } from './meal-facts.tsx';
import { isDangerous } from './safety-mark.tsx';
import { SwapButton } from './swap-button.tsx';
import { useMoves } from './use-moves.ts';
import { isToCook, type WeekProps } from './week.ts';

const STEPS: Partial<Record<string, { days: number; slots: number }>> = {
  ArrowUp: { days: -1, slots: 0 },
  ArrowDown: { days: 1, slots: 0 },
  ArrowLeft: { days: 0, slots: -1 },
  ArrowRight: { days: 0, slots: 1 },
};

/** A row for each day, and a column for each of these meals. */
export function WeekGrid({
  days,
  slots,
  today,
  meals,
  onOpen,
  onSwap,
}: WeekProps & { slots: Slot[] }): ReactNode {
  const { handle, target, announcement } = useMoves(({ date, slot }, key) => ({
    date: days[days.indexOf(date) + (STEPS[key]?.days ?? 0)],
    slot: slots[slots.indexOf(slot) + (STEPS[key]?.slots ?? 0)],
  }));

  const tile = (meal: Meal): ReactNode => (
    <div key={meal.id} className="group/meal relative flex grow">
      <button
        type="button"
        {...handle(meal)}
        onClick={() => onOpen(meal)}
        className={clsx(
          'flex min-h-13 w-full items-center gap-2 rounded-lg px-2 py-1 text-left transition hover:brightness-97',
          isDangerous(meal.safety) ? 'bg-danger-soft inset-ring inset-ring-danger' : 'bg-hover',
        )}
      >
        {meal.photo && (
          <RecipePhoto
            title={meal.title}
            photo={meal.photo}
            className="size-9 rounded-md max-[1000px]:hidden"
          />
        )}
        <span className="min-w-0">
          <span className="line-clamp-2 font-medium wrap-anywhere first-letter:uppercase">{meal.title}</span>
          <MealFacts meal={meal} />
        </span>
      </button>
      {isToCook(meal, today) && <SwapButton meal={meal} onSwap={onSwap} className="top-0.5 right-6" />}
    </div>
  );

  function cell(place: Place): ReactNode {
    const name = formatPlace(place);
    const own = meals.filter(({ date, slot }) => date === place.date && slot === place.slot);
    return (
      <td
        key={place.slot}
        aria-label={name}
        {...target(place)}
        className="group relative border-l p-1.5 data-over:bg-hover"
      >
        <div className="flex min-h-13 flex-col gap-1">{own.map(tile)}</div>
        <button
          type="button"
          aria-label={t('menu.addTo', { place: name })}
          onClick={() => onOpen(place)}
          className={clsx(
            'absolute grid place-items-center text-muted transition group-hover:opacity-100 focus-visible:opacity-100 print:hidden',
            own.length === 0
              ? 'inset-1.5 rounded-lg opacity-20 hover:bg-hover'
              : 'right-0.5 bottom-0.5 size-6 rounded-full border bg-surface opacity-0',
          )}
        >
          <Plus />
        </button>
      </td>
    );
  }

  return (
    <div className="overflow-hidden rounded-xl border bg-surface shadow-card">
      <table className="w-full table-fixed">
        <thead>
          <tr className="text-left text-xs text-muted">
            <td className="w-21" />
            {slots.map((slot) => (
              <th key={slot} scope="col" className="border-l px-3.5 py-2 font-medium">
                {t(`menu.slots.${slot}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {days.map((date) => (
            <tr key={date} className="border-t">
              <th
                scope="row"
                aria-current={date === today ? 'date' : undefined}
                className={clsx(
                  'px-3 text-left font-semibold',
                  date === today && 'text-accent shadow-[inset_3px_0_currentColor]',
                  date < today && 'text-muted',
                )}
              >
                {formatDate(date, 'weekday')}{' '}
                <span className="block text-xs font-normal text-muted">{formatDate(date, 'date')}</span>
              </th>
              {slots.map((slot) => cell({ date, slot }))}
            </tr>
          ))}
        </tbody>
      </table>
      <p aria-live="polite" className="sr-only">
        {announcement}
      </p>
    </div>
  );
}
