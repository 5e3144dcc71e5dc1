import type { Store } from '#main/storage/index.ts';
import { isNeverBought, nameInShop } from '#shared/food/index.ts';
import { nameKey } from '#shared/ingredients/index.ts';
import { asBinding } from '#shared/members.ts';
import type { Cookable } from '#shared/pantry.ts';
import { listMembers } from '../members/index.ts';
import { checkDish, getRecipe, judgedRecipes } from '../recipes/index.ts';
import { atHomeToday, foodsAtHome } from './stock.ts';

/** So many more than are wanted are read in full, since a summary may take garlic bread for bread. */
const SPARE = 12;

/**
 * The recipes that use something at home, those with the least still needed first. One that clashes with an allergy,
 * or with a diet that binds the household's meals, is left out.
 */
export function whatToCook(store: Store, most: number): Cookable[] {
  const members = asBinding(listMembers(store));
  const isAtHome = foodsAtHome(store);
  const covers = atHomeToday(store);
  return judgedRecipes(store, members)
    .flatMap((candidate) => {
      if (candidate.status === 'clash') return [];
      const answers = [...new Set(candidate.foods)].map(isAtHome);
      const used = answers.filter((answer) => answer).length;
      return used > 0 ? { candidate, used, needed: answers.filter((answer) => answer === false).length } : [];
    })
    .sort(
      (a, b) =>
        a.needed - b.needed ||
        b.used - a.used ||
        Number(b.candidate.favourite) - Number(a.candidate.favourite),
    )
    .slice(0, most + SPARE)
    .map(({ candidate: { id, minutes } }) => {
      const recipe = getRecipe(store, id);
      const names = new Map(recipe.ingredients.map(nameInShop).map((name) => [nameKey(name), name]));
      return {
        recipe,
        minutes,
        missing: [...names.values()].filter((name) => !isNeverBought(name) && !covers(name)),
      };
    })
    .sort((a, b) => a.missing.length - b.missing.length)
    .slice(0, most)
    .map(({ recipe, minutes, missing }) => ({
      id: recipe.id,
      title: recipe.title,
      photo: recipe.photos[0] ?? null,
      minutes,
      missing,
      safety: checkDish(store, recipe, members),
    }));
}
