import { savePhoto } from '#main/media/photos.ts';
import type { Services } from '#main/tools/services.ts';
import type { Handlers } from '#shared/commands/define.ts';
import type { recipeCommands } from '#shared/commands/recipes.ts';
import { markCooked, setFavourite } from './habits.ts';
import { deleteRecipe, readRecipe, saveRecipe } from './recipes.ts';
import { checkDish } from './safety.ts';
import { listRecipes, listTags, summaries } from './search.ts';
import { forgetFood, listTaught, teachFood } from './taught.ts';

export { type RecipeCandidate, recipeCandidates } from './candidates.ts';
export { judgedRecipes } from './last-judged.ts';
export { findRecipe, recipesCalled } from './find.ts';
export { getRecipe, saveRecipe } from './recipes.ts';
export { checkDish } from './safety.ts';
export { listRecipes } from './search.ts';

export function recipeHandlers({
  store,
  home,
}: Pick<Services, 'store' | 'home'>): Handlers<typeof recipeCommands> {
  return {
    'recipes.search': (search) => listRecipes(store, search),
    'recipes.get': ({ id }) => readRecipe(store, id) ?? null,
    'recipes.summary': ({ id }) => summaries(store, [id])[0] ?? null,
    'recipes.favour': ({ id, favourite }) => setFavourite(store, id, favourite),
    'recipes.cooked': ({ id }) => markCooked(store, id),
    'recipes.tags': () => listTags(store),
    'recipes.save': ({ id, recipe }) => saveRecipe(store, recipe, id),
    'recipes.delete': ({ id }) => store.undo.undoably(() => deleteRecipe(store, id)),
    'recipes.check': (dish) => checkDish(store, dish),
    'recipes.taught': () => listTaught(store),
    'recipes.teach': (food) => store.undo.undoably(() => teachFood(store, food)),
    'recipes.forget': ({ id }) => store.undo.undoably(() => forgetFood(store, id)),
    'recipes.savePhoto': ({ base64 }) => savePhoto(home, Buffer.from(base64, 'base64')),
  };
}
