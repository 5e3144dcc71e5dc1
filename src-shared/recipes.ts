import Fraction from 'fraction.js';
import { foodOf } from './food/index.ts';
import {
  convertIngredient,
  formatIngredient,
  type Ingredient,
  parseIngredient,
  plainIngredient,
  type PlainIngredient,
  scaleIngredient,
} from './ingredients/index.ts';
import type { Member } from './members.ts';
import type { Nutrition } from './nutrition.ts';
import type { Safety } from './safety.ts';
import type { UnitSystem } from './units/index.ts';

export interface RecipeIngredient extends Ingredient {
  /** The heading that it stands under, such as "For the sauce". */
  group: string | null;
}

/** A recipe from any source, before it is stored. */
export interface RecipeDraft {
  title: string;
  description: string;
  servings: number | null;
  prepMinutes: number | null;
  cookMinutes: number | null;
  totalMinutes: number | null;
  ingredients: RecipeIngredient[];
  steps: string[];
  notes: string;
  tags: string[];
  /** A web address, a book or a person. */
  source: string | null;
  /** Names of files in the data folder's `photos/`. The first is the cover. */
  photos: string[];
  nutrition?: Nutrition;
}

export interface Recipe extends RecipeDraft {
  id: number;
}

/** A recipe as the command line and other programs see it. */
export type PlainRecipe = Omit<RecipeDraft, 'ingredients'> & {
  ingredients: (PlainIngredient & Pick<RecipeIngredient, 'group'> & { food: string | null })[];
};

export function emptyRecipe(): RecipeDraft {
  return {
    title: '',
    description: '',
    servings: null,
    prepMinutes: null,
    cookMinutes: null,
    totalMinutes: null,
    ingredients: [],
    steps: [],
    notes: '',
    tags: [],
    source: null,
    photos: [],
  };
}

export function plainRecipe(recipe: RecipeDraft): PlainRecipe {
  const ingredients = recipe.ingredients.map((each) => ({
    ...plainIngredient(each),
    group: each.group,
    food: foodOf(each)?.id ?? null,
  }));
  return { ...recipe, ingredients };
}

/** What the grid and the pickers show of a recipe. */
export interface RecipeSummary extends Pick<Recipe, 'id' | 'title' | 'servings' | 'tags'> {
  minutes: number | null;
  photo: string | null;
  favourite: boolean;
  /** The last day on which it was on the menu, or was cooked through in the cooking view. */
  lastCooked: string | null;
  safety: Safety[];
}

export const RECIPE_ORDERS = ['title', 'newest', 'quickest', 'lastCooked', 'longestAgo'] as const;
export type RecipeOrder = (typeof RECIPE_ORDERS)[number];

export interface RecipeSearch {
  /** Words from the title, the tags or the ingredients. */
  query?: string;
  /** A recipe must have them all. */
  tags?: string[];
  favourites?: boolean;
  /** A recipe that states no time is left out. */
  maxMinutes?: number;
  /** Only those in which no clash was found for any member. */
  forEveryone?: boolean;
  /** The same for these alone. */
  suits?: Member[];
  order?: RecipeOrder;
  offset?: number;
  limit?: number;
}

export interface RecipePage {
  /** How many match, on every page. */
  total: number;
  /** The position of the first of `recipes` among them. */
  offset: number;
  recipes: RecipeSummary[];
}

export function minutesOf({
  prepMinutes,
  cookMinutes,
  totalMinutes,
}: Pick<RecipeDraft, 'prepMinutes' | 'cookMinutes' | 'totalMinutes'>): number | null {
  const minutes = totalMinutes ?? (prepMinutes ?? 0) + (cookMinutes ?? 0);
  return minutes > 0 ? minutes : null;
}

/** The ingredients for so many people. A recipe that states no servings stays as it is. */
export function ingredientsFor(
  { ingredients, servings }: Pick<RecipeDraft, 'ingredients' | 'servings'>,
  wanted: number | null,
): RecipeIngredient[] {
  if (!servings || !wanted) return ingredients;
  const factor = new Fraction(wanted).div(servings).toFraction();
  return ingredients.map((each) => ({ ...scaleIngredient(each, factor), group: each.group }));
}

export interface IngredientLine extends Pick<RecipeIngredient, 'text' | 'group'> {
  /** Its amount is no longer the one that was written. */
  changed: boolean;
}

/** The lines to read, for so many people and in those units. One whose amount is unchanged stays as written. */
export function ingredientLines(
  recipe: Pick<RecipeDraft, 'ingredients' | 'servings'>,
  servings: number | null,
  units: UnitSystem | null = null,
): IngredientLine[] {
  return ingredientsFor(recipe, servings).map((scaled, index) => {
    const shown = units ? convertIngredient(scaled, units) : scaled;
    const changed = JSON.stringify(shown.amount) !== JSON.stringify(recipe.ingredients[index]?.amount);
    return {
      text: changed || !shown.text ? formatIngredient(shown) : shown.text,
      group: scaled.group,
      changed,
    };
  });
}

/** Neighbours under the same heading, with the position of the first. */
export function groupsOf<Item extends Pick<RecipeIngredient, 'group'>>(
  items: Item[],
): { name: string | null; start: number; items: Item[] }[] {
  const starts = items.flatMap(({ group }, start) =>
    items[start - 1]?.group === group ? [] : [{ name: group, start }],
  );
  return starts.map((group, index) => ({
    ...group,
    items: items.slice(group.start, starts[index + 1]?.start),
  }));
}

/** Typed lines. One that ends in a colon is the heading of those after it. */
export function readIngredients(lines: string[], firstGroup: string | null = null): RecipeIngredient[] {
  let group = firstGroup;
  return lines.flatMap((line) => {
    const text = line.trim().replace(/^[-*•]\s+/, '');
    if (!/[:：]$/.test(text)) return text ? [{ ...parseIngredient(text), group }] : [];
    group = text.slice(0, -1).trim();
    return [];
  });
}

export interface RecipeCard {
  kind: 'recipe';
  title: string;
  recipe: Recipe;
  /** How many it is shown for. */
  servings: number | null;
}

export interface RecipesCard {
  kind: 'recipes';
  total: number;
  /** A card of the first release has no `safety`. */
  recipes: (Omit<RecipeSummary, 'favourite' | 'lastCooked' | 'safety'> & Partial<RecipeSummary>)[];
}
