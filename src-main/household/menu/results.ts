import type { Store } from '#main/storage/index.ts';
import type { ToolResult } from '#main/tools/tool.ts';
import { formatDate, type Meal, type MenuCard } from '#shared/menu.ts';
import type { Recipe } from '#shared/recipes.ts';
import { describeSafety } from '#shared/safety.ts';
import { t } from '#shared/text.ts';
import { entriesOfSource } from '../shopping/index.ts';
import { leftOff, recipeSource, shopForRecipe, stillToBuy } from './listing.ts';
import { describeMeals } from './meals.ts';
import type { MealRow } from './rows.ts';

interface Outcome extends Pick<MenuCard, 'title' | 'detail'> {
  /** Left out, the days of the meals. */
  days?: string[];
  /** Also tells what these meals have on the shopping list. */
  shopped?: boolean;
}

export function menuResult(store: Store, rows: MealRow[], outcome: Outcome): ToolResult {
  const { title, detail, shopped, days = [...new Set(rows.map(({ date }) => date))] } = outcome;
  const meals = describeMeals(store, rows);
  const shopping = shopped ? stillToBuy(store, rows) : [];
  const atHome = shopped ? leftOff(store, rows) : [];
  const lines = [
    `${title}: ${meals.map(inWords).join('; ') || 'nothing planned'}`,
    detail,
    shopped && `On the shopping list: ${shopping.join('; ') || 'nothing new'}`,
    atHome.length > 0 && t('menu.shop.leftOff', { names: atHome.join(', ') }),
  ];
  return {
    text: lines.filter(Boolean).join('\n'),
    data: { meals, shopping, atHome },
    card: { kind: 'menu', title, detail, days, meals, shopping, atHome },
  };
}

/** Puts a recipe that is not on the menu on the list, and says what went on it and what is at home. */
export function shopRecipe(store: Store, recipe: Recipe, servings?: number): ToolResult {
  const count = recipe.servings && servings ? servings : recipe.servings;
  const atHome = shopForRecipe(store, recipe.id, count);
  const shopping = [...new Set(entriesOfSource(store, recipeSource(recipe.id)).map(({ name }) => name))];
  const title = t('menu.card.shopped');
  const detail = atHome.length > 0 ? t('menu.shop.leftOff', { names: atHome.join(', ') }) : undefined;
  return {
    text: [`${title}: ${shopping.join('; ') || 'nothing new'}`, detail].filter(Boolean).join('\n'),
    data: { meals: [], shopping, atHome },
    card: { kind: 'note', title, detail, items: shopping },
  };
}

function inWords({ date, slot, title, safety }: Meal): string {
  const warnings = safety.flatMap(describeSafety);
  const warning = warnings.length > 0 ? ` (${warnings.join('. ')})` : '';
  return `${formatDate(date, 'long')} ${slot}, ${title}${warning}`;
}
