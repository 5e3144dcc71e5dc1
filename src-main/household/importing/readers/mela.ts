import { emptyRecipe } from '#shared/recipes.ts';
import { entryOf, readIngredients, stepsOf, underHeading } from './lines.ts';
import type { Found } from './reading.ts';
import { withoutEmphasis } from './text-lines.ts';
import {
  embeddedPictures,
  listOf,
  minutesOf,
  oneLine,
  paragraphs,
  servingsOf,
  tagsOf,
  textOf,
  type Fields,
} from './values.ts';

const HEADING = /^#+\s*/;

/** Mela's lists are lines of Markdown, in which `#` starts a group. */
function linesOf(value: unknown): string[] {
  return textOf(value).split('\n').map(withoutEmphasis);
}

function stepsIn(value: unknown): string[] {
  const groups = linesOf(value)
    .join('\n')
    .split(/^(?=#)/m);
  return groups.flatMap((group) => {
    const [heading = ''] = /^#.*/.exec(group) ?? [];
    return underHeading(heading.replace(HEADING, ''), stepsOf(group.slice(heading.length)));
  });
}

export function readMela(recipe: Fields): Found | null {
  const hasList = [recipe.ingredients, recipe.instructions].some((list) => typeof list === 'string');
  if (!('id' in recipe && 'title' in recipe && hasList)) return null;
  return {
    draft: {
      ...emptyRecipe(),
      title: oneLine(textOf(recipe.title)),
      description: textOf(recipe.text),
      servings: servingsOf(recipe.yield),
      prepMinutes: minutesOf(recipe.prepTime),
      cookMinutes: minutesOf(recipe.cookTime),
      totalMinutes: minutesOf(recipe.totalTime),
      ingredients: readIngredients(
        linesOf(recipe.ingredients).map((line) =>
          HEADING.test(line) ? { heading: line.replace(HEADING, '') } : entryOf(line),
        ),
      ),
      steps: stepsIn(recipe.instructions),
      notes: paragraphs(textOf(recipe.notes), textOf(recipe.nutrition)),
      tags: tagsOf(listOf(recipe.categories).map(textOf)),
      source: textOf(recipe.link) || null,
    },
    pictures: embeddedPictures(listOf(recipe.images)),
  };
}
