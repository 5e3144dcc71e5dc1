import { clsx } from 'clsx';
import { PencilLine } from 'lucide-react';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Meal } from '#shared/menu.ts';
import { t } from '#shared/text.ts';
import { call, useQuery } from '../core/index.ts';
import { RecipePhoto } from '../recipes/recipe-photo.tsx';
import { Banner, Input } from '../ui/index.ts';
import { MEAL_TOPICS } from './actions.ts';
import { SafetyMark } from './safety-mark.tsx';

export type Dish = Pick<Meal, 'title' | 'recipeId' | 'photo'>;

const MOST_RESULTS = 30;

/** Finds a recipe by its title, tags or ingredients. What is typed can also be planned as it is. */
export function DishPicker({
  eaters,
  onPick,
}: {
  eaters?: number[];
  onPick: (dish: Dish) => void;
}): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState('');
  const [active, setActive] = useState(0);
  const search = { query: typed.trim(), limit: MOST_RESULTS };
  const { data, error } = useQuery('recipes.search', search, ['recipes']);
  const dishesOf = (page: typeof data): Dish[] => [
    ...(page?.recipes ?? []).map(({ id: recipeId, title, photo }) => ({ recipeId, title, photo })),
    ...(search.query ? [{ recipeId: null, title: search.query, photo: null }] : []),
  ];
  const dishes = dishesOf(data);

  /** Enter can come before the results of the last letter, so it asks for them itself. */
  async function pickActive(): Promise<void> {
    const dish = dishesOf(await call('recipes.search', search).catch(() => undefined))[active];
    if (dish) onPick(dish);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!['Enter', 'ArrowDown', 'ArrowUp'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') return void pickActive();
    const next = Math.max(0, Math.min(dishes.length - 1, active + (event.key === 'ArrowDown' ? 1 : -1)));
    setActive(next);
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <div className="space-y-2">
      <Input
        autoFocus
        role="combobox"
        aria-expanded
        aria-label={t('menu.meal.dish')}
        aria-controls={id}
        aria-activedescendant={dishes.length > 0 ? `${id}-${active}` : undefined}
        placeholder={t('menu.picker.placeholder')}
        value={typed}
        onChange={(event) => {
          setTyped(event.target.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
      />
      {error && <Banner tone="danger">{error}</Banner>}
      <div className="h-64 overflow-y-auto">
        {data && dishes.length === 0 && (
          <p className="px-8 py-20 text-center text-muted">{t('menu.picker.noRecipes')}</p>
        )}
        <div id={id} role="listbox" aria-label={t('menu.picker.results')}>
          {dishes.map((dish, index) => (
            <button
              key={dish.recipeId}
              id={`${id}-${index}`}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              onClick={() => onPick(dish)}
              className={clsx(
                'flex w-full items-center gap-3 rounded-lg p-1.5 text-left hover:bg-hover',
                index === active && 'bg-hover',
              )}
            >
              {dish.recipeId === null ? (
                <PencilLine className="m-2 text-muted" />
              ) : (
                <RecipePhoto title={dish.title} photo={dish.photo} className="size-8 rounded-lg" />
              )}
              <span className="flex-1 truncate">
                {dish.recipeId === null ? t('menu.picker.freeText', { text: dish.title }) : dish.title}
              </span>
              {dish.recipeId !== null && <RecipeMark dish={dish.recipeId} eaters={eaters} />}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}

function RecipeMark(seated: { dish: number; eaters?: number[] }): ReactNode {
  return <SafetyMark safety={useQuery('menu.seating', seated, MEAL_TOPICS).data?.safety ?? []} />;
}
