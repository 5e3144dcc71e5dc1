import type { ReactNode } from 'react';
import type { Meal } from '#shared/menu.ts';
import { t } from '#shared/text.ts';
import { openRecipe } from '../recipes/places.ts';
import { RecipePhoto } from '../recipes/recipe-photo.tsx';
import { MealFacts } from './meal-facts.tsx';

/** A meal with its photo. It opens its recipe; one that has none calls `onEdit`, if that is given. */
export function MealButton({ meal, onEdit }: { meal: Meal; onEdit?: () => void }): ReactNode {
  const { recipeId, servings, title, photo, slot } = meal;
  const open = recipeId === null ? onEdit : () => openRecipe(recipeId, servings);
  return (
    <button
      type="button"
      disabled={!open}
      className="flex w-full items-center gap-3 rounded-xl p-2 text-left transition enabled:hover:bg-hover"
      onClick={open}
    >
      <RecipePhoto title={title} photo={photo} className="size-18 rounded-xl phone:size-14" />
      <span className="min-w-0">
        <span className="block text-xs font-medium text-accent">{t(`menu.slots.${slot}`)}</span>
        <span className="line-clamp-2 font-medium wrap-anywhere first-letter:uppercase">{title}</span>
        <MealFacts meal={meal} />
      </span>
    </button>
  );
}
