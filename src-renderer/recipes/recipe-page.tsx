import { ArrowLeft, ChefHat, Ellipsis, Heart, Pencil, Printer, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Recipe } from '#shared/recipes.ts';
import { t } from '#shared/text.ts';
import { attempt, offerUndo, useQuery } from '../core/index.ts';
import { exportItems } from '../importing/export-items.ts';
import { PlanButton, ShopButton } from '../menu/plan-button.tsx';
import { Button, IconButton, Menu, Screen } from '../ui/index.ts';
import { CookingView, type Progress } from './cooking-view.tsx';
import { cookedOn } from './facts.ts';
import { openEditor, openRecipes } from './places.ts';
import { RecipeBody, usePortioned } from './recipe-body.tsx';
import { RecipeIntro } from './recipe-intro.tsx';
import { RunningTimers } from './running-timers.tsx';
import { UnsavedNotices } from './unsaved-notices.tsx';

export function RecipePage({ recipe, firstServings }: { recipe: Recipe; firstServings?: number }): ReactNode {
  const portioned = usePortioned(recipe, firstServings);
  const { shown, lines, chosenCount } = portioned;
  const summary = useQuery('recipes.summary', { id: recipe.id }, ['recipes', 'menu']).data;
  const favourite = summary?.favourite ?? false;
  const [cooking, setCooking] = useState(false);
  const [progress, setProgress] = useState<Progress>({ step: 0, ticked: [] });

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
          <RecipeBody {...portioned} />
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
