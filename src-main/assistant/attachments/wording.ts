import { dropsWords, holdsWord } from '#shared/language/index.ts';

const namesRecipe = holdsWord(({ names }) => names.recipe);
const asksToKeep = holdsWord(({ talk }) => talk.keep);
/** Leaves whatever asks for more than the recipe itself. */
const beyondRecipe = dropsWords(({ names, talk }) =>
  [names.recipe, names.articles, names.small, talk.keep, talk.courtesy, talk.aboutPicture].join(),
);

/** Whether the words sent with a picture ask for its recipe, and not about it. No words at all do. */
export function asksForRecipe(request: string): boolean {
  if (!request.trim()) return true;
  const [recipe, keep] = [namesRecipe(request), asksToKeep(request)];
  return (recipe && keep) || ((recipe || keep) && !/[\p{L}\p{N}]/u.test(beyondRecipe(request)));
}
