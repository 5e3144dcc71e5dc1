import type { Store } from '#main/storage/index.ts';
import { HearthError } from '#shared/errors.ts';
import { fold, foldedWords } from '#shared/fold.ts';
import { dropsWords } from '#shared/language/index.ts';
import type { Recipe } from '#shared/recipes.ts';
import { matching, which, withoutArticle } from '../names.ts';
import { getRecipe } from './recipes.ts';

type Titled = Pick<Recipe, 'id' | 'title'>;

const withoutRecipe = dropsWords(({ names }) => names.recipe);

/** "the curry recipe" is "curry". */
export function dishIn(said: string): string {
  return withoutArticle(withoutRecipe(said));
}

/** The recipes that a spoken name could mean: those with that very title, or else with all its words. */
export function recipesCalled(store: Store, said: string): Titled[] {
  const asSaid = withTitle(store, said);
  const dish = dishIn(said);
  if (asSaid.some(({ title }) => fold(title) === fold(said)) || dish === said) return asSaid;
  return withTitle(store, dish);
}

/** The one recipe that a spoken name means. With several it asks which. */
export function findRecipe(store: Store, said: string): Recipe {
  const found = recipesCalled(store, said);
  const [first] = found;
  if (!first) throw new HearthError('recipes.errors.unknown', { name: said });
  if (found.length === 1) return getRecipe(store, first.id);
  const titles = [...new Set(found.map(({ title }) => title))];
  if (titles.length === 1) throw new HearthError('recipes.errors.sameTitle', { title: first.title });
  throw which(said, titles);
}

/** The start of a word finds its singular and its plural alike. */
function startOf(word: string): string {
  return word.slice(0, Math.max(2, word.length - 3));
}

function withTitle(store: Store, said: string): Titled[] {
  const same = store.all<Titled>('SELECT id, title FROM recipes WHERE folded_title = fold(?)', said);
  const words = foldedWords(said);
  if (same.length > 0 || words.length === 0) {
    const toTheLetter = same.filter(({ title }) => title === said.trim());
    return toTheLetter.length > 0 ? toTheLetter : same;
  }
  const among = (starts: string[]): Titled[] => {
    const near = store.all<Titled>(
      `SELECT id, title FROM recipes WHERE id IN (SELECT rowid FROM recipes_search WHERE recipes_search MATCH ?)
       ORDER BY length(title)`,
      `title: (${starts.map((start) => `"${start}"*`).join(' ')})`,
    );
    return matching(near, ({ title }) => title, said);
  };
  const found = among(words.map(startOf));
  // A slip in typing leaves little more than the first letters right.
  return found.length > 0 ? found : among(words.map((word) => word.slice(0, 2)));
}
