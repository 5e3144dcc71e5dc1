import { clsx } from 'clsx';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDate, formatPlace, type Meal, type Slot } from '#shared/menu.ts';
import { t } from '#shared/text.ts';
import { RecipePhoto } from '../recipes/recipe-photo.tsx';
import { IconButton } from '../ui/index.ts';
import { MealFacts } from './meal-facts.tsx';
import { isDangerous, SafetyMark } from './safety-mark.tsx';
import { SwapButton } from './swap-button.tsx';
import { useMoves } from './use-moves.ts';
import { isToCook, type WeekProps } from './week.ts';

/** A week of one meal, in pictures. Whatever else is planned on a day is a line under it. */
export function WeekCards({
  days,
  slot,
  today,
  meals,
  onOpen,
  onSwap,
}: WeekProps & { slot: Slot }): ReactNode {
  const { handle, target, announcement } = useMoves((meal, key) => ({
    date: days[days.indexOf(meal.date) + (key === 'ArrowUp' || key === 'ArrowLeft' ? -1 : 1)],
    slot: meal.slot,
  }));

  const card = (meal: Meal): ReactNode => (
    <div key={meal.id} className="group/meal relative">
      <button
        type="button"
        {...handle(meal)}
        onClick={() => onOpen(meal)}
        className={clsx(
          'block w-full overflow-hidden rounded-xl border text-left shadow-card transition hover:brightness-97',
          isDangerous(meal.safety) ? 'border-danger bg-danger-soft' : 'bg-surface',
        )}
      >
        <RecipePhoto title={meal.title} photo={meal.photo} className="h-28 w-full" />
        <span className="block h-19 px-3 py-2">
          <span className="line-clamp-2 font-medium wrap-anywhere first-letter:uppercase">{meal.title}</span>
          <MealFacts meal={meal} />
        </span>
      </button>
      {isToCook(meal, today) && <SwapButton meal={meal} onSwap={onSwap} className="top-2 right-2" />}
    </div>
  );

  const line = (meal: Meal): ReactNode => (
    <button
      key={meal.id}
      type="button"
      {...handle(meal)}
      onClick={() => onOpen(meal)}
      className={clsx(
        'flex w-full items-center gap-1.5 rounded-lg px-2 py-1 text-left text-xs hover:brightness-97',
        isDangerous(meal.safety) ? 'bg-danger-soft inset-ring inset-ring-danger' : 'bg-hover',
      )}
    >
      <span className="shrink-0 text-muted">{t(`menu.slots.${meal.slot}`)}</span>
      <span className="min-w-0 flex-1 truncate font-medium first-letter:uppercase">{meal.title}</span>
      <SafetyMark safety={meal.safety} />
    </button>
  );

  function day(date: string): ReactNode {
    const name = formatPlace({ date, slot });
    const own = meals.filter((meal) => meal.date === date);
    const [first, ...more] = own.filter((meal) => meal.slot === slot);
    const add = { label: t('menu.addTo', { place: name }), onClick: () => onOpen({ date, slot }) };
    return (
      <li
        key={date}
        aria-label={name}
        {...target({ date })}
        className="group space-y-1 rounded-2xl p-1.5 data-over:bg-hover"
      >
        <div className="flex h-7 items-center justify-between pl-1">
          <h3
            aria-current={date === today ? 'date' : undefined}
            className={clsx('font-semibold', date === today && 'text-accent', date < today && 'text-muted')}
          >
            {formatDate(date, 'weekday')}{' '}
            <span className="font-normal text-muted">{formatDate(date, 'date')}</span>
          </h3>
          {first && (
            <IconButton
              size="sm"
              icon={Plus}
              className="opacity-0 group-hover:opacity-100 focus-visible:opacity-100"
              {...add}
            />
          )}
        </div>
        {first ? (
          card(first)
        ) : (
          <button
            type="button"
            aria-label={add.label}
            onClick={add.onClick}
            className="grid h-47.5 w-full place-items-center rounded-xl border border-dashed border-line-strong/40 text-muted transition hover:bg-hover"
          >
            <Plus className="print:hidden" />
          </button>
        )}
        {[...more, ...own.filter((meal) => meal.slot !== slot)].map(line)}
      </li>
    );
  }

  return (
    <>
      <ul className="-mx-1.5 grid grid-cols-[repeat(auto-fill,minmax(max(10.5rem,24%),1fr))] gap-1">
        {days.map(day)}
      </ul>
      <p aria-live="polite" className="sr-only">
        {announcement}
      </p>
    </>
  );
}
