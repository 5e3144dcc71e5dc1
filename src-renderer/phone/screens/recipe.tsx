import { ArrowLeft, BookX, ChefHat } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { minutesOf, type Recipe } from '#shared/recipes.ts';
import { t } from '#shared/text.ts';
import { useNavigation, useQuery } from '../../core/index.ts';
import { CookingView, type Progress } from '../../recipes/cooking-view.tsx';
import { factsOf } from '../../recipes/facts.ts';
import { RecipeBody, usePortioned } from '../../recipes/recipe-body.tsx';
import { RecipePhoto } from '../../recipes/recipe-photo.tsx';
import { RunningTimers } from '../../recipes/running-timers.tsx';
import { Button, EmptyState, QueryView, Screen } from '../../ui/index.ts';
import { Dock } from '../shell/dock.tsx';

/** Keeps the screen lit for hands that are busy. A phone gives the lock up when the app is hidden, or is low on power. */
function useLit(on: boolean): void {
  useEffect(() => {
    if (!on) return undefined;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const light = (): void => {
      lock = navigator.wakeLock.request().catch(() => undefined);
    };
    light();
    document.addEventListener('visibilitychange', light);
    return () => {
      document.removeEventListener('visibilitychange', light);
      void lock?.then((held) => held?.release());
    };
  }, [on]);
}

function OpenRecipe({ recipe, servings }: { recipe: Recipe; servings: number | undefined }): ReactNode {
  const { title, photos, tags, steps } = recipe;
  const portioned = usePortioned(recipe, servings);
  const [cooking, setCooking] = useState(false);
  const [progress, setProgress] = useState<Progress>({ step: 0, ticked: [] });
  useLit(cooking);
  return (
    <>
      <Screen title={title} subtitle={factsOf({ minutes: minutesOf(recipe), servings: null, tags })}>
        <div className="@container space-y-4">
          <RunningTimers />
          {photos[0] && (
            <RecipePhoto title={title} photo={photos[0]} size="full" className="h-44 w-full rounded-2xl" />
          )}
          <RecipeBody {...portioned} />
        </div>
      </Screen>
      <Dock>
        <div className="flex gap-2">
          <Button icon={ArrowLeft} onClick={() => history.back()}>
            {t('recipes.cooking.back')}
          </Button>
          <Button
            variant="primary"
            icon={ChefHat}
            className="flex-1"
            disabled={steps.length === 0}
            onClick={() => setCooking(true)}
          >
            {t('recipes.cooking.start')}
          </Button>
        </div>
      </Dock>
      {cooking && (
        <CookingView
          recipe={portioned.shown}
          lines={portioned.lines}
          progress={progress}
          onProgress={setProgress}
          onClose={() => setCooking(false)}
        />
      )}
    </>
  );
}

export function RecipeScreen(): ReactNode {
  const { recipeId, servings } = useNavigation((place) => place.params);
  return (
    <QueryView query={useQuery('recipes.get', { id: Number(recipeId) }, ['recipes'])}>
      {(recipe) =>
        recipe ? (
          <OpenRecipe key={recipe.id} recipe={recipe} servings={servings ? Number(servings) : undefined} />
        ) : (
          <EmptyState icon={BookX} title={t('recipes.errors.gone')} />
        )
      }
    </QueryView>
  );
}
