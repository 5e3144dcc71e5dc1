import { nameKey, parseIngredient } from '#shared/ingredients/index.ts';
import { readIngredients, type RecipeDraft, type RecipeIngredient } from '#shared/recipes.ts';
import { theOne } from '../names.ts';

/** A change as someone asks for it. What is left out, or empty, stays as it is. */
export interface SpokenChanges {
  add?: string[];
  remove?: string[];
  title?: string;
  servings?: number;
  tag?: string;
  step?: string;
  note?: string;
}

export function withChanges(recipe: RecipeDraft, changes: SpokenChanges): RecipeDraft {
  const { add = [], remove = [], title, servings, tag, step, note } = changes;
  return {
    ...recipe,
    ...(title && { title }),
    ...(servings && { servings }),
    ...(tag && { tags: [...recipe.tags, tag] }),
    ...(step && { steps: [...recipe.steps, step] }),
    ...(note && { notes: `${recipe.notes}\n${note}`.trim() }),
    ingredients: exchanged(recipe.ingredients, outdatedBy(recipe, add, remove.filter(Boolean)), add),
  };
}

/** What is to be removed, which includes the old line of an ingredient that is given a new amount. */
function outdatedBy({ ingredients }: RecipeDraft, add: string[], remove: string[]): string[] {
  const added = add.map((line) => nameKey(parseIngredient(line).name));
  const old = ingredients.filter(({ name }) => added.includes(nameKey(name))).map(({ name }) => name);
  return remove.length > 0 ? remove : old;
}

/** What is added takes the place of the first that is removed, or else goes last. */
function exchanged(ingredients: RecipeIngredient[], remove: string[], add: string[]): RecipeIngredient[] {
  const removed = remove.map(
    (said) =>
      ingredients.find(({ text }) => text === said) ??
      theOne(ingredients, ({ name }) => name, parseIngredient(said).name, 'recipes.errors.noIngredient'),
  );
  const [first] = removed;
  if (!first) return [...ingredients, ...readIngredients(add, ingredients.at(-1)?.group)];
  return ingredients.flatMap((each) => {
    if (each === first) return readIngredients(add, first.group);
    return removed.includes(each) ? [] : [each];
  });
}
