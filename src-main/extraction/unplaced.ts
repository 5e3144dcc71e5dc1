import type { FoundRecipe, Place } from '#shared/extraction.ts';
import { foldedWords } from '#shared/fold.ts';
import { isFact, type Line } from './print/lines.ts';
import { type PageWord, textOf } from './print/words.ts';

/** A line is in a recipe when this share of its pairs of words are. */
const FOUND = 0.6;
const NUMBERING = /^(?:No\. ?)?\d{1,3}[.)、—–]+(?!\d)/;

function pairsOf(words: string[]): string[] {
  return words.length === 1 ? words : words.slice(1).map((word, at) => `${words[at]} ${word}`);
}

function isWithin(word: PageWord, { page, box }: Place): boolean {
  const [x, y] = [(word.left + word.right) / 2 - box.left, (word.top + word.bottom) / 2 - box.top];
  return word.page === page && x >= 0 && x <= box.width && y >= 0 && y <= box.height;
}

/** The lines of the pages that are in none of the recipes. */
export function unplacedLines(lines: Line[], recipes: FoundRecipe[]): Line[] {
  const places = recipes.flatMap(({ evidence }) => evidence.flatMap(({ place }) => place ?? []));
  const texts = recipes.flatMap(({ recipe: { title, description, ingredients, steps, notes, source } }) =>
    [
      title,
      description,
      ...ingredients.flatMap(({ text, group }) => [text, group ?? '']),
      ...steps,
      notes,
      source ?? '',
    ].map(foldedWords),
  );
  const pairs = new Set(texts.flatMap((words) => [...pairsOf(words), words.at(-1)]));
  return lines.filter((line) => {
    if (line.section || (isFact(line) && recipes.length > 0)) return false;
    const rest = line.words.filter((word) => !places.some((place) => isWithin(word, place)));
    const own = pairsOf(
      foldedWords(
        textOf(rest)
          .replace(NUMBERING, '')
          .replace(/\p{L}+-$/u, ''),
      ),
    );
    return own.filter((pair) => pairs.has(pair)).length < FOUND * own.length;
  });
}

/** Gives each recipe the unplaced lines of its own pages, and of those that have no recipe. */
export function withUnplaced(recipes: FoundRecipe[], unplaced: Line[]): FoundRecipe[] {
  const taken = recipes.flatMap(({ pages }) => pages);
  return recipes.map((found) => ({
    ...found,
    unplaced: unplaced
      .filter(({ page }) => found.pages.includes(page) || !taken.includes(page))
      .map(({ text }) => text),
  }));
}
