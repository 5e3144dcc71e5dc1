import { ArrowLeft, ChefHat, Ellipsis, Heart, Pencil, Printer, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ingredientLines, type Recipe } from '#shared/recipes.ts';
import { t } from '#shared/text.ts';
import { type UnitSystem, withTemperatures } from '#shared/units/index.ts';
import { attempt, offerUndo, useQuery } from '../core/index.ts';
import { exportItems } from '../importing/export-items.ts';
import { PlanButton, ShopButton } from '../menu/plan-button.tsx';
import { Button, IconButton, Menu, Screen } from '../ui/index.ts';
import { CookingView, type Progress } from './cooking-view.tsx';
import { cookedOn } from './facts.ts';
import { IngredientList } from './ingredient-list.tsx';
import { NutritionFacts } from './nutrition-facts.tsx';
import { openEditor, openRecipes } from './places.ts';
import { Portions } from './portions.tsx';
import { RecipeIntro } from './recipe-intro.tsx';
import { RunningTimers } from './running-timers.tsx';
import { SafetyNotice } from './safety-notice.tsx';
import { UnsavedNotices } from './unsaved-notices.tsx';
import { useUnits } from './use-units.ts';

const heading = 'mb-3 text-lg font-semibold';

export function RecipePage({ recipe, firstServings }: { recipe: Recipe; firstServings?: number }): ReactNode {
  const householdUnits = useUnits();
  const summary = useQuery('recipes.summary', { id: recipe.id }, ['recipes', 'menu']).data;
  const favourite = summary?.favourite ?? false;
  const [chosenCount, setCount] = useState(recipe.servings ? firstServings : undefined);
  const [chosenUnits, setUnits] = useState<UnitSystem | null>();
  const [cooking, setCooking] = useState(false);
  const [progress, setProgress] = useState<Progress>({ step: 0, ticked: [] });
  const count = chosenCount ?? recipe.servings ?? 1;
  const units = chosenUnits === undefined ? householdUnits : chosenUnits;
  const lines = ingredientLines({ ...recipe, servings: recipe.servings ?? 1 }, count, units);
  const shown = { ...recipe, steps: recipe.steps.map((step) => withTemperatures(step, units)) };

  async function remove(): Promise<void> {
    const deleted = await attempt('recipes.delete', { id: recipe.id });
    if (!deleted) return;
    openRecipes();
    offerUndo(t('recipes.deleted', { title: recipe.title }), deleted.value.undoId);
  }

  const menuItems = [
    // Printing blocks the page, so the menu is given time to close.
    { label: t('recipes.page.print'), icon: Printer, onSelect: () => setTimeout(() => window.print()) },
    ...exportItems(recipe.id),
    { label: t('common.delete'), icon: Trash2, danger: true, onSelect: () => void remove() },
  ];

  const actions = (
    <>
      <IconButton
        icon={Heart}
        label={t('recipes.favourite')}
        aria-pressed={favourite}
        className="aria-pressed:*:fill-current aria-pressed:*:text-accent"
        onClick={() => void attempt('recipes.favour', { id: recipe.id, favourite: !favourite })}
      />
      <Button
        variant="primary"
        icon={ChefHat}
        disabled={recipe.steps.length === 0}
        onClick={() => setCooking(true)}
      >
        {t('recipes.cooking.start')}
      </Button>
      <PlanButton recipe={recipe} servings={chosenCount} />
      <ShopButton recipe={recipe} servings={chosenCount} />
      <Button icon={Pencil} onClick={() => openEditor(recipe.id)}>
        {t('common.edit')}
      </Button>
      <Menu trigger={<IconButton icon={Ellipsis} label={t('recipes.page.actions')} />} items={menuItems} />
    </>
  );

  return (
    <>
      <div className="border-b px-3 py-2 print:hidden">
        <Button variant="ghost" icon={ArrowLeft} onClick={openRecipes}>
          {t('recipes.page.back')}
        </Button>
      </div>
      <Screen
        wide
        title={recipe.title}
        subtitle={summary ? cookedOn(summary.lastCooked) : '\u00a0'}
        actions={actions}
      >
        <UnsavedNotices recipeId={recipe.id} />
        <div className="@container space-y-6">
          <RunningTimers />
          <RecipeIntro recipe={recipe} />
          <SafetyNotice dish={recipe} />
          <div className="grid gap-x-12 gap-y-8 text-md @xl:grid-cols-[2fr_3fr]">
            <section aria-label={t('recipes.form.ingredients')} className="min-w-0">
              <h2 className={heading}>{t('recipes.form.ingredients')}</h2>
              {lines.length === 0 ? (
                <p className="text-muted">{t('recipes.page.noneYet')}</p>
              ) : (
                <Portions recipe={recipe} count={count} units={units} onCount={setCount} onUnits={setUnits} />
              )}
              <div>
                <IngredientList lines={lines} />
              </div>
            </section>
            <Method recipe={shown} />
          </div>
        </div>
      </Screen>
      {cooking && (
        <CookingView
          recipe={shown}
          lines={lines}
          progress={progress}
          onProgress={setProgress}
          onClose={() => setCooking(false)}
        />
      )}
    </>
  );
}

function Method({ recipe: { steps, notes, nutrition } }: { recipe: Recipe }): ReactNode {
  return (
    <section aria-label={t('recipes.form.steps')} className="min-w-0 wrap-anywhere whitespace-pre-line">
      <h2 className={heading}>{t('recipes.form.steps')}</h2>
      {steps.length === 0 && <p className="text-muted">{t('recipes.page.noneYet')}</p>}
      <ol className="space-y-4">
        {steps.map((step, index) => (
          <li key={index} className="flex break-inside-avoid gap-3">
            <span className="grid size-6 shrink-0 place-items-center rounded-full bg-accent-soft text-xs font-semibold text-accent">
              {index + 1}
            </span>
            <p>{step}</p>
          </li>
        ))}
      </ol>
      {notes && (
        <div className="mt-8 rounded-xl bg-hover px-4 py-3">
          <h3 className="font-semibold">{t('recipes.form.notes')}</h3>
          <p>{notes}</p>
        </div>
      )}
      <NutritionFacts nutrition={nutrition} />
    </section>
  );
}
