import type { Store } from '#main/storage/index.ts';
import { HearthError } from '#shared/errors.ts';
import type { Nutrition } from '#shared/nutrition.ts';
import { PHOTO_NAME } from '#shared/photos.ts';
import type { Recipe, RecipeDraft, RecipeIngredient } from '#shared/recipes.ts';
import { recordFindings } from './findings.ts';

const MAX_TITLE_CHARACTERS = 500;
const MAX_RECIPE_CHARACTERS = 1_000_000;

const COLUMNS = `(title, folded_title, servings, prep_minutes, cook_minutes, total_minutes,
  tags, photos, source, description, ingredients, steps, notes, nutrition)`;
const VALUES = `(@title, fold(@title), @servings, @prepMinutes, @cookMinutes, @totalMinutes,
  @tags, @photos, @source, @description, @ingredients, @steps, @notes, @nutrition)`;

type Lists = 'tags' | 'photos' | 'ingredients' | 'steps';

export function readRecipe(store: Store, id: number): Recipe | undefined {
  const row = store.get<
    Omit<Recipe, Lists | 'nutrition'> & Record<Lists, string> & { nutrition: string | null }
  >(
    `SELECT id, title, description, servings, prep_minutes AS prepMinutes, cook_minutes AS cookMinutes,
       total_minutes AS totalMinutes, ingredients, steps, notes, tags, source, photos, nutrition
     FROM recipes WHERE id = ?`,
    id,
  );
  if (!row) return undefined;
  const { nutrition, ...rest } = row;
  return {
    ...rest,
    ...(nutrition && { nutrition: JSON.parse(nutrition) as Nutrition }),
    ingredients: JSON.parse(row.ingredients) as RecipeIngredient[],
    steps: JSON.parse(row.steps) as string[],
    tags: JSON.parse(row.tags) as string[],
    photos: JSON.parse(row.photos) as string[],
  };
}

/** Throws if it has been deleted. */
export function getRecipe(store: Store, id: number): Recipe {
  const recipe = readRecipe(store, id);
  if (!recipe) throw new HearthError('recipes.errors.gone');
  return recipe;
}

/** Adds a recipe, or replaces the one with that id. Gives the id. */
export function saveRecipe(store: Store, draft: RecipeDraft, id?: number): number {
  const recipe = tidied(draft);
  check(recipe);
  const row = {
    ...recipe,
    ingredients: JSON.stringify(recipe.ingredients),
    steps: JSON.stringify(recipe.steps),
    tags: JSON.stringify(recipe.tags),
    photos: JSON.stringify(recipe.photos),
    nutrition: recipe.nutrition ? JSON.stringify(recipe.nutrition) : null,
  };
  return store.transaction(() => {
    const written =
      id === undefined
        ? store.run(`INSERT INTO recipes ${COLUMNS} VALUES ${VALUES}`, row)
        : { ...store.run(`UPDATE recipes SET ${COLUMNS} = ${VALUES} WHERE id = @id`, { ...row, id }), id };
    if (written.changes === 0) throw new HearthError('recipes.errors.gone');
    recordFindings(store, written.id, recipe);
    return written.id;
  });
}

/** Its photos stay on disk, so that Undo can bring it back whole. */
export function deleteRecipe(store: Store, id: number): void {
  const { title } = getRecipe(store, id);
  store.deleted.keep('recipe', title, () => store.run('DELETE FROM recipes WHERE id = ?', id));
}

function tidied(draft: RecipeDraft): RecipeDraft {
  const source = draft.source?.trim() ?? '';
  const tags = filled(draft.tags);
  const tagKeys = tags.map((tag) => tag.toLowerCase());
  return {
    ...draft,
    title: draft.title.replace(/\s+/g, ' ').trim(),
    servings: draft.servings !== null && draft.servings > 0 ? draft.servings : null,
    ingredients: draft.ingredients
      .filter(({ text, name }) => (text + name).trim())
      .map((each) => ({ ...each, group: each.group === '' ? null : each.group })),
    steps: filled(draft.steps),
    tags: tags.filter((tag, index) => tagKeys.indexOf(tag.toLowerCase()) === index),
    source: source === '' ? null : source,
    photos: [...new Set(draft.photos)],
  };
}

function filled(texts: string[]): string[] {
  return texts.map((text) => text.trim()).filter(Boolean);
}

function check(recipe: RecipeDraft): void {
  const { title, photos } = recipe;
  if (!title) throw new HearthError('recipes.errors.noTitle');
  if (title.length > MAX_TITLE_CHARACTERS) {
    throw new HearthError('recipes.errors.longTitle', { limit: MAX_TITLE_CHARACTERS });
  }
  if (JSON.stringify(recipe).length > MAX_RECIPE_CHARACTERS) {
    throw new HearthError('recipes.errors.tooLong', { title, limit: MAX_RECIPE_CHARACTERS });
  }
  if (!photos.every((name) => PHOTO_NAME.test(name))) throw new HearthError('recipes.errors.notAPhoto');
}
