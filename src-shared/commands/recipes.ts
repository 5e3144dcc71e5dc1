import { z } from 'zod';
import { MAX_NUTRIENT_CHARACTERS, NUTRIENTS } from '../nutrition.ts';
import {
  type Recipe,
  RECIPE_ORDERS,
  type RecipeDraft,
  type RecipePage,
  type RecipeSummary,
} from '../recipes.ts';
import type { Safety, TaughtFood } from '../safety.ts';
import { type Unit, UNITS } from '../units/catalogue.ts';
import { command, type Undoable } from './define.ts';

const exact = z.string().regex(/^\d+(?:\/[1-9]\d*)?$/);
const measure = z.object({
  quantity: exact,
  quantityMax: exact.nullable(),
  unit: z.enum(Object.keys(UNITS) as Unit[]).nullable(),
});
export const amount = measure.extend({ each: measure.optional() });
const avoided = z.array(z.string().max(100)).max(200);
const minutes = z.number().min(0).nullable();

export const recipeDraft = z.object({
  title: z.string(),
  description: z.string(),
  servings: z.number().min(0).nullable(),
  prepMinutes: minutes,
  cookMinutes: minutes,
  totalMinutes: minutes,
  ingredients: z.array(
    z.object({
      text: z.string(),
      amount: amount.nullable(),
      name: z.string(),
      note: z.string().nullable(),
      group: z.string().nullable(),
    }),
  ),
  steps: z.array(z.string()),
  notes: z.string(),
  tags: z.array(z.string()),
  source: z.string().nullable(),
  photos: z.array(z.string()),
  nutrition: z.partialRecord(z.enum(NUTRIENTS), z.string().max(MAX_NUTRIENT_CHARACTERS)).optional(),
}) satisfies z.ZodType<RecipeDraft>;

export const recipeCommands = {
  /** See `RecipeSearch`. */
  'recipes.search': command({
    query: z.string().max(500).default(''),
    tags: z.array(z.string()).default([]),
    favourites: z.boolean().default(false),
    forEveryone: z.boolean().default(false),
    maxMinutes: z.number().min(0).optional(),
    order: z.enum(RECIPE_ORDERS).default('title'),
    offset: z.int().min(0).default(0),
    limit: z.int().min(1).max(1000).default(60),
  })
    .openTo('member')
    .returns<RecipePage>(),
  /** Null once it has been deleted. */
  'recipes.get': command({ id: z.int() }).openTo('member').returns<Recipe | null>(),
  'recipes.summary': command({ id: z.int() }).openTo('member').returns<RecipeSummary | null>(),
  'recipes.favour': command({ id: z.int(), favourite: z.boolean() }).openTo('member').returns(),
  /** Notes that it was cooked today. */
  'recipes.cooked': command({ id: z.int() }).openTo('member').returns(),
  /** The commonest first. */
  'recipes.tags': command({}).openTo('member').returns<{ name: string; count: number }[]>(),
  /** Without an id it adds a recipe. Gives the id. */
  'recipes.save': command({ id: z.int().optional(), recipe: recipeDraft }).returns<number>(),
  'recipes.delete': command({ id: z.int() }).returns<Undoable>(),
  /** How a dish stands with each member who has an allergy or a diet. A title alone is a meal in free text. */
  'recipes.check': command({
    title: z.string(),
    ingredients: z.array(z.object({ text: z.string(), name: z.string() })).default([]),
    steps: z.array(z.string()).default([]),
  })
    .openTo('member')
    .returns<Safety[]>(),
  'recipes.taught': command({}).returns<(TaughtFood & { id: number })[]>(),
  'recipes.teach': command({
    name: z.string().max(1000),
    holds: avoided,
    lacks: avoided,
  }).returns<Undoable>(),
  'recipes.forget': command({ id: z.int() }).returns<Undoable>(),
  /** Gives the name to put in a recipe's `photos`. */
  'recipes.savePhoto': command({ base64: z.string() }).returns<string>(),
};
