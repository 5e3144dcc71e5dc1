import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Store } from '#main/storage/index.ts';
import type { Services } from '#main/tools/services.ts';
import { defineTool, type Tool, type ToolResult } from '#main/tools/tool.ts';
import { readDuration, readNumber } from '#shared/dates/index.ts';
import { type Diet, DIETS } from '#shared/food/index.ts';
import { HearthError } from '#shared/errors.ts';
import { fold } from '#shared/fold.ts';
import {
  emptyRecipe,
  ingredientLines,
  ingredientsFor,
  minutesOf,
  plainRecipe,
  readIngredients,
  type Recipe,
  type RecipeDraft,
  type RecipePage,
} from '#shared/recipes.ts';
import { describeSafety, type Safety, worstOf } from '#shared/safety.ts';
import { t } from '#shared/text.ts';
import { findMember, listMembers, readDiet } from '../members/index.ts';
import { tellingWords } from '../names.ts';
import { withChanges } from './changes.ts';
import { dishIn, findRecipe, recipesCalled } from './find.ts';
import { deleteRecipe, getRecipe, saveRecipe } from './recipes.ts';
import { checkDish } from './safety.ts';
import { listRecipes } from './search.ts';

const MOST_SHOWN = 10;

const words = z.string().optional();
const lines = z.array(z.string()).optional();
const servings = z.number().min(0).optional();

export function recipeTools({ store }: Pick<Services, 'store'>): Tool[] {
  return [
    defineTool({
      name: 'recipes_search',
      description: 'by dish, tag or ingredient',
      examples: [{ request: 'anything with leeks?', args: { query: 'leeks' } }],
      input: z.object({
        query: words,
        minutes: z.number().min(0).optional(),
        diet: z.enum(DIETS).optional(),
      }),
      hears: {
        recipes_search: (said) => ({
          query: said.joined('what'),
          minutes: said.read('limit', readDuration),
          diet: said.read('diet', readDiet),
        }),
      },
      finds: ({ query, ...wishes }) => query && search(store, query, wishes).total > 0,
      effect: 'read',
      final: true,
      outsideText: true,
      run({ query = '', ...wishes }) {
        const { total, recipes } = search(store, query, wishes);
        const titles = recipes.map(({ title }) => title).join('; ');
        return {
          text: total > 0 ? `${total} found: ${titles}` : 'No recipe matches.',
          data: { total, recipes: recipes.map((each) => ({ ...each, safety: plainSafety(each.safety) })) },
          card: { kind: 'recipes', total, recipes },
        };
      },
    }),
    defineTool({
      name: 'recipes_show',
      description: 'how to make it',
      examples: [{ request: 'show the stew for 6', args: { recipe: 'stew', servings: 6 } }],
      input: z.object({ recipe: z.string(), servings }),
      hears: {
        recipes_show: (said) =>
          said.things().what.map((recipe) => ({ recipe, servings: said.read('count', readNumber) })),
      },
      finds: ({ recipe }) => findRecipe(store, recipe),
      effect: 'read',
      final: true,
      outsideText: true,
      run(args) {
        const recipe = findRecipe(store, args.recipe);
        return recipeResult(
          store,
          'shown',
          recipe,
          recipe.servings && args.servings ? args.servings : recipe.servings,
        );
      },
    }),
    defineTool({
      name: 'recipes_check',
      description: 'can someone eat it',
      examples: [],
      input: z.object({ recipe: z.string(), who: words }),
      hears: {
        recipes_safe: (said) => said.things().what.map((recipe) => ({ recipe, who: said.one('who') })),
      },
      effect: 'read',
      final: true,
      outsideText: true,
      run(args) {
        const recipe = findRecipe(store, args.recipe);
        const safety = checkDish(
          store,
          recipe,
          args.who ? [findMember(store, args.who)] : listMembers(store),
        );
        const status = worstOf(safety.map((each) => each.status));
        const [title, items] = [
          t(`recipes.card.safety.${status}`, { title: recipe.title }),
          safety.flatMap(describeSafety),
        ];
        return {
          text: [title, ...items].join(' '),
          data: { status, warnings: items },
          card: { kind: 'recipe', title, recipe, servings: recipe.servings },
        };
      },
    }),
    defineTool({
      name: 'recipes_add',
      description: 'save a new one',
      examples: [
        {
          request: 'save Dip: 2 avocados. Mash.',
          args: { title: 'Dip', ingredients: ['2 avocados'], steps: ['Mash.'] },
        },
      ],
      input: z.object({ title: z.string(), ingredients: lines, steps: lines, servings }),
      hears: { recipes_add: () => ({}) },
      effect: 'write',
      final: true,
      run({ title, ingredients = [], steps = [], servings: count = null }) {
        checkUnused(store, title);
        const id = saveRecipe(store, {
          ...emptyRecipe(),
          title,
          steps,
          servings: count,
          ingredients: readIngredients(ingredients),
        });
        return recipeResult(store, 'added', getRecipe(store, id));
      },
    }),
    defineTool({
      name: 'recipes_change',
      description: 'edit one',
      examples: [
        {
          request: 'use 1 leek in the stew, not onion',
          args: { recipe: 'stew', add: ['1 leek'], remove: ['onion'] },
        },
      ],
      input: z.object({
        recipe: z.string(),
        add: lines,
        remove: lines,
        title: words,
        servings,
        tag: words,
        step: words,
        note: words,
      }),
      // What is to change is for a model to read.
      hears: { recipes_change: () => ({}) },
      sweeping: () => true,
      preview({ recipe: said, ...changes }) {
        const recipe = findRecipe(store, said);
        const [before, after] = [linesOf(recipe), linesOf(withChanges(recipe, changes))];
        const items = [
          ...before.filter((line) => !after.includes(line)).map((line) => `− ${line}`),
          ...after.filter((line) => !before.includes(line)).map((line) => `+ ${line}`),
        ];
        return { action: t('recipes.card.change', { title: recipe.title }), items };
      },
      effect: 'write',
      final: true,
      run({ recipe: said, ...changes }) {
        const recipe = findRecipe(store, said);
        const changed = withChanges(recipe, changes);
        if (isDeepStrictEqual(changed, recipe))
          throw new HearthError('recipes.errors.noChange', { title: recipe.title });
        if (fold(changed.title) !== fold(recipe.title)) checkUnused(store, changed.title);
        return recipeResult(store, 'changed', getRecipe(store, saveRecipe(store, changed, recipe.id)));
      },
    }),
    defineTool({
      name: 'recipes_delete',
      description: 'delete one',
      examples: [{ request: 'delete the dip', args: { recipe: 'dip' } }],
      input: z.object({ recipe: z.string() }),
      hears: { recipes_delete: (said) => said.things().what.map((recipe) => ({ recipe })) },
      finds: ({ recipe }) => findRecipe(store, recipe),
      effect: 'irreversible',
      final: true,
      preview(args) {
        const recipe = findRecipe(store, args.recipe);
        return {
          action: t('recipes.card.delete', { title: recipe.title }),
          detail: t('recipes.card.deleteDetail', { count: recipe.ingredients.length }),
          fingerprint: createHash('sha256').update(JSON.stringify(recipe)).digest('hex'),
        };
      },
      run(args) {
        const { id, title } = findRecipe(store, args.recipe);
        deleteRecipe(store, id);
        return {
          text: `Deleted ${title}.`,
          data: { id, title },
          card: { kind: 'note', title: t('recipes.deleted', { title }) },
        };
      },
    }),
  ];
}

/** As it was said, or else without the words that only hold a sentence together. */
function search(
  store: Store,
  said: string,
  { minutes, diet }: { minutes?: number; diet?: Diet },
): RecipePage {
  const suits = diet && [{ id: 0, name: '', colour: 'grey' as const, allergies: [], diet }];
  const wishes = { maxMinutes: minutes || undefined, suits, limit: MOST_SHOWN };
  const asSaid = listRecipes(store, { query: said, ...wishes });
  return asSaid.total > 0
    ? asSaid
    : listRecipes(store, { query: tellingWords(dishIn(said)).join(' '), ...wishes });
}

function plainSafety(safety: Safety[] = []): { member: string; status: string }[] {
  return safety.map(({ member, status }) => ({ member: member.name, status }));
}

/** All of a recipe that a request can change, a line each. */
function linesOf(recipe: RecipeDraft): string[] {
  const { title, servings: count, steps, tags, notes } = recipe;
  const ingredients = ingredientLines(recipe, count).map(({ text }) => text);
  return [
    title,
    ...(count ? [t('recipes.servings', { count })] : []),
    ...ingredients,
    ...steps,
    ...tags,
    notes,
  ].filter(Boolean);
}

/** A second recipe of the same title could not be told from the first by asking. */
function checkUnused(store: Store, title: string): void {
  if (recipesCalled(store, title).some((other) => fold(other.title) === fold(title))) {
    throw new HearthError('recipes.errors.exists', { title });
  }
}

function recipeResult(
  store: Store,
  action: 'shown' | 'added' | 'changed',
  recipe: Recipe,
  count = recipe.servings,
): ToolResult {
  const { title, steps } = recipe;
  const safety = checkDish(store, recipe);
  const warnings = safety.flatMap(describeSafety);
  const lead = { shown: '', added: 'Added ', changed: 'Changed ' }[action];
  const ingredients = ingredientLines(recipe, count).map(({ text }) => text);
  return {
    text: [
      `${lead}${title} (${count ? `serves ${count}` : 'servings not stated'}${minutesOf(recipe) ? `, ${minutesOf(recipe)} minutes` : ''}): ${ingredients.join('; ') || 'no ingredients'}`,
      ...warnings,
      ...(action === 'shown' ? steps.map((step, index) => `${index + 1}. ${step}`) : []),
    ].join('\n'),
    data: {
      ...plainRecipe({ ...recipe, servings: count, ingredients: ingredientsFor(recipe, count) }),
      warnings,
      safety: plainSafety(safety),
    },
    card: {
      kind: 'recipe',
      title: action === 'shown' ? title : t(`recipes.card.${action}`, { title }),
      recipe,
      servings: count,
    },
  };
}
