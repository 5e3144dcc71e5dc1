import { nutrientsOf } from '#shared/nutrition.ts';
import type { RecipeDraft, RecipeIngredient } from '#shared/recipes.ts';
import { t } from '#shared/text.ts';
import { oneLine, paragraphs } from '../readers/values.ts';

/** Keeps a line of the user's text from being read as Markdown. */
function escaped(line: string): string {
  return oneLine(line)
    .replace(/[\\*_`[<~|]|&(?=#?\w+;)|(?<=\s)#(?=#*$)/g, '\\$&')
    .replace(/^[#>+=-]/, '\\$&')
    .replace(/^(\d+)([.)])(?!\d)/, '$1\\$2');
}

function prose(text: string): string {
  return text.split('\n').map(escaped).join('\n');
}

function part(heading: string, body: string): string {
  return `## ${heading}\n\n${body}`.trim();
}

/** An empty heading ends a group. */
function ingredientList(ingredients: RecipeIngredient[]): string {
  const lines = ingredients.map(({ text, group }, at) => {
    const heading = `\n${`### ${escaped(group ?? '')}`.trim()}\n\n`;
    return `${group === (ingredients[at - 1]?.group ?? null) ? '' : heading}- ${escaped(text)}`;
  });
  return lines.join('\n').trim();
}

/** Its labels are those that the text reader knows, so they are part of the format and stay in English. */
export function asMarkdown(recipe: RecipeDraft): string {
  const minutes = (count: number | null): string | null => (count ? `${count} min` : null);
  const facts = Object.entries({
    Servings: recipe.servings?.toString(),
    'Prep time': minutes(recipe.prepMinutes),
    'Cook time': minutes(recipe.cookMinutes),
    'Total time': minutes(recipe.totalMinutes),
    Tags: recipe.tags.join(', '),
    Source: recipe.source,
  }).flatMap(([label, value]) => (value ? [`- ${label}: ${escaped(value)}`] : []));
  const nutrients = nutrientsOf(recipe.nutrition).map(
    ([name, amount]) => `${t(`recipes.nutrition.${name}`)} ${amount}`,
  );
  const notes = paragraphs(recipe.notes, nutrients.join(' · '));
  return `${paragraphs(
    `# ${escaped(recipe.title)}`,
    prose(recipe.description),
    facts.join('\n'),
    part('Ingredients', ingredientList(recipe.ingredients)),
    part('Method', recipe.steps.map((step, at) => `${at + 1}. ${escaped(step)}`).join('\n')),
    notes && part('Notes', prose(notes)),
  )}\n`;
}
