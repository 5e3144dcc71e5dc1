import { CalendarPlus, ShoppingBasket } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatPlace, type Place } from '#shared/menu.ts';
import type { Recipe } from '#shared/recipes.ts';
import { t } from '#shared/text.ts';
import { call, navigate, useQuery } from '../core/index.ts';
import { useToday } from '../core/use-today.ts';
import { Button, IconButton, toast } from '../ui/index.ts';
import { MealDialog } from './meal-dialog.tsx';
import { ShopDialog } from './shop-dialog.tsx';

function announce(place: Place): void {
  toast(t('menu.planned', { place: formatPlace(place) }), {
    action: { label: t('menu.show'), onClick: () => navigate('menu', { date: place.date }) },
  });
}

/** `servings` is what the page has scaled the recipe to. */
export function PlanButton({ recipe, servings }: { recipe: Recipe; servings?: number | null }): ReactNode {
  const today = useToday();
  const [open, setOpen] = useState(false);
  const off = useQuery('settings.get', {}, ['settings']).data?.settings.agents.menu?.enabled === false;
  if (off) return null;
  const dish = { recipeId: recipe.id, title: recipe.title, photo: recipe.photos[0] ?? null };
  return (
    <>
      <Button icon={CalendarPlus} onClick={() => setOpen(true)}>
        {t('menu.plan')}
      </Button>
      {open && today && (
        <MealDialog
          start={{ date: today.date, slot: 'dinner', dish, servings }}
          onSaved={announce}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** Shops for a recipe without planning it. */
export function ShopButton({ recipe, servings }: { recipe: Recipe; servings?: number | null }): ReactNode {
  const [open, setOpen] = useState(false);
  const off = useQuery('settings.get', {}, ['settings']).data?.settings.agents.shopping?.enabled === false;
  if (off || recipe.ingredients.length === 0) return null;
  const dish = { recipeId: recipe.id, servings: servings ?? null };
  return (
    <>
      <IconButton
        variant="secondary"
        icon={ShoppingBasket}
        label={t('menu.shop.button')}
        onClick={() => setOpen(true)}
      />
      {open && (
        <ShopDialog
          dishes={[dish]}
          onShop={(corrections) => call('menu.shopRecipe', { ...dish, ...corrections })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
