import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { ingredientLines, minutesOf, type RecipeCard, type RecipesCard } from '#shared/recipes.ts';
import { t } from '#shared/text.ts';
import { withTemperatures } from '#shared/units/index.ts';
import { SafetyMark } from '../menu/safety-mark.tsx';
import { Button, CardFrame } from '../ui/index.ts';
import { factsOf } from './facts.ts';
import { IngredientList } from './ingredient-list.tsx';
import { openRecipe } from './places.ts';
import { RecipePhoto } from './recipe-photo.tsx';
import { SafetyNotice } from './safety-notice.tsx';
import { useUnits } from './use-units.ts';

export function RecipeCardView({ card: { title, recipe, servings } }: { card: RecipeCard }): ReactNode {
  const units = useUnits();
  const lines = ingredientLines(recipe, servings, units);
  return (
    <CardFrame
      icon={BookOpen}
      title={title}
      detail={factsOf({ servings, minutes: minutesOf(recipe), tags: recipe.tags })}
      actions={
        <Button size="sm" onClick={() => openRecipe(recipe.id, servings)}>
          {t('recipes.card.open')}
        </Button>
      }
    >
      <div className="max-h-112 space-y-2 overflow-y-auto">
        <SafetyNotice dish={recipe} />
        {lines.length + recipe.steps.length === 0 && (
          <p className="text-muted">{t('recipes.page.noneYet')}</p>
        )}
        <div className="flex gap-8 phone:flex-col phone:gap-2">
          <div className="min-w-0 flex-2 empty:hidden">
            <IngredientList lines={lines} />
          </div>
          <ol className="min-w-0 flex-3 list-decimal space-y-2 py-2 pl-6 wrap-anywhere marker:font-semibold marker:text-accent empty:hidden">
            {recipe.steps.map((step, index) => (
              <li key={index}>{withTemperatures(step, units)}</li>
            ))}
          </ol>
        </div>
      </div>
    </CardFrame>
  );
}

export function RecipesCardView({ card: { total, recipes } }: { card: RecipesCard }): ReactNode {
  return (
    <CardFrame
      icon={BookOpen}
      title={total > 0 ? t('recipes.count', { count: total }) : t('recipes.search.nothing')}
      detail={total > recipes.length && t('recipes.card.first', { shown: recipes.length })}
    >
      {total > 0 && (
        <ul className="-mx-2 -my-1 grid grid-cols-2 gap-x-2 phone:grid-cols-1">
          {recipes.map((recipe) => (
            <li key={recipe.id}>
              <button
                type="button"
                className="flex w-full items-center gap-3 rounded-lg p-2 text-left hover:bg-hover"
                onClick={() => openRecipe(recipe.id)}
              >
                <RecipePhoto title={recipe.title} photo={recipe.photo} className="size-12 rounded-lg" />
                <span className="min-w-0 flex-1 *:block *:truncate">
                  <span className="font-medium">{recipe.title}</span>
                  <span className="text-xs text-muted">{factsOf(recipe)}</span>
                </span>
                <SafetyMark safety={recipe.safety ?? []} />
              </button>
            </li>
          ))}
        </ul>
      )}
    </CardFrame>
  );
}
