import type { Element } from 'domhandler';
import { findAll, findOne, textContent } from 'domutils';
import { emptyRecipe } from '#shared/recipes.ts';
import { readIngredients, underHeading } from './lines.ts';
import type { Beside, Found } from './reading.ts';
import { oneLine, paragraphs, servingsOf, tagsOf } from './values.ts';

/** Its export repeats the same ids in every recipe, and uses them as it does classes. */
function isNamed({ attribs }: Element, names: string[]): boolean {
  return names.some((name) => attribs.id === name || attribs.class === name);
}

function lineOf(element: Element): string {
  return oneLine(textContent(element));
}

export function isCopyMeThat(element: Element): boolean {
  if (element.attribs.class !== 'recipe') return false;
  const has = (...names: string[]): boolean =>
    findOne((part) => isNamed(part, names), element.children) !== null;
  return has('name') && has('recipeIngredients', 'recipeInstructions', 'original_link');
}

/** One recipe of the page that Copy Me That exports. */
export function readCopyMeThat(recipe: Element, beside: Beside): Found {
  const parts = (...names: string[]): Element[] => findAll((part) => isNamed(part, names), recipe.children);
  const lines = (name: string): string[] => parts(name).map(lineOf);
  const method = parts('instruction', 'instruction_subheader');
  const [picture] = parts('recipeImage').map(({ attribs }) => attribs.src ?? '');
  return {
    draft: {
      ...emptyRecipe(),
      title: lines('name')[0] ?? '',
      description: paragraphs(...lines('description')),
      servings: servingsOf(lines('recipeYield')),
      ingredients: readIngredients(
        parts('recipeIngredient', 'recipeIngredient_subheader').map((part) =>
          isNamed(part, ['recipeIngredient']) ? lineOf(part) : { heading: lineOf(part).replace(/:$/, '') },
        ),
      ),
      steps: method.flatMap((part, at) => {
        const before = method[at - 1];
        const heading = before && !isNamed(before, ['instruction']) ? lineOf(before) : '';
        return isNamed(part, ['instruction']) && lineOf(part) ? underHeading(heading, [lineOf(part)]) : [];
      }),
      notes: paragraphs(...lines('recipeIngredient_note'), ...lines('recipeNote')),
      tags: tagsOf(lines('recipeCategory')),
      source: parts('original_link')[0]?.attribs.href ?? null,
    },
    pictures: picture ? beside({ test: (path) => path === picture }) : [],
  };
}
