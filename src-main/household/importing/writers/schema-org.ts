import type { RecipeDraft } from '#shared/recipes.ts';
import { PUBLISHER } from '../readers/reading.ts';

function duration(minutes: number | null): string | undefined {
  return minutes ? `PT${minutes}M` : undefined;
}

/** `ingredientGroups` is our own addition: schema.org has no place for them that other apps read. */
export function asSchemaOrg(recipe: RecipeDraft, images: string[]): object {
  const { ingredients, source } = recipe;
  return {
    '@context': 'https://schema.org',
    '@type': 'Recipe',
    name: recipe.title,
    description: recipe.description || undefined,
    recipeYield: recipe.servings?.toString(),
    prepTime: duration(recipe.prepMinutes),
    cookTime: duration(recipe.cookMinutes),
    totalTime: duration(recipe.totalMinutes),
    nutrition: recipe.nutrition && { '@type': 'NutritionInformation', ...recipe.nutrition },
    keywords: recipe.tags,
    recipeIngredient: ingredients.map(({ text }) => text),
    ingredientGroups: ingredients.some(({ group }) => group)
      ? ingredients.map(({ group }) => group ?? '')
      : undefined,
    recipeInstructions: recipe.steps.map((text) => ({ '@type': 'HowToStep', text })),
    comment: recipe.notes ? { '@type': 'Comment', text: recipe.notes } : undefined,
    [/^https?:/.test(source ?? '') ? 'url' : 'isBasedOn']: source ?? undefined,
    sdPublisher: { '@type': 'Organization', name: PUBLISHER },
    image: images,
  };
}
