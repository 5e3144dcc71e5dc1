import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { anyOf, CHANGING, cues, DISCARDING, REMOVING, unless } from '#main/tools/cues.ts';
import type { Store } from '#main/storage/index.ts';
import type { Services } from '#main/tools/services.ts';
import { defineTool, type Tool, type ToolResult } from '#main/tools/tool.ts';
import { HearthError } from '#shared/errors.ts';
import { fold } from '#shared/fold.ts';
import {
  emptyRecipe,
  ingredientLines,
  ingredientsFor,
  plainRecipe,
  readIngredients,
  type Recipe,
  type RecipePage,
} from '#shared/recipes.ts';
import { describeSafety } from '#shared/safety.ts';
import { t } from '#shared/text.ts';
import { definiteParts } from '../names.ts';
import { outdatedBy, withChanges } from './changes.ts';
import { dishIn, findRecipe, namesRecipe, recipesCalled } from './find.ts';
import { deleteRecipe, getRecipe, saveRecipe } from './recipes.ts';
import { checkDish } from './safety.ts';
import { listRecipes } from './search.ts';

const MOST_SHOWN = 10;
const JOINING_WORDS = /(?<=^|\s)(?:and|with|con|y|amb|i|và|với)(?=\s)|[和,，]/giu;

const words = z.string().optional();
const lines = z.array(z.string()).optional();
const servings = z.number().min(0).optional();

export function recipeTools({ store }: Pick<Services, 'store'>): Tool[] {
  return [
    defineTool({
      name: 'recipes_search',
      description: 'by dish, tag or ingredient',
      examples: [{ request: 'anything with leeks?', args: { query: 'leeks' } }],
      input: z.object({ query: words }),
      effect: 'read',
      final: true,
      outsideText: true,
      run({ query = '' }) {
        const { total, recipes } = search(store, query);
        const titles = recipes.map(({ title }) => title).join('; ');
        return {
          text: total > 0 ? `${total} found: ${titles}` : 'No recipe matches.',
          data: { total, recipes },
          card: { kind: 'recipes', total, recipes },
        };
      },
    }),
    defineTool({
      name: 'recipes_show',
      description: 'how to make it',
      recognises: (request) => namesRecipe(store, definiteParts(request)),
      examples: [{ request: 'show the stew for 6', args: { recipe: 'stew', servings: 6 } }],
      input: z.object({ recipe: z.string(), servings }),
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
      name: 'recipes_add',
      description: 'save a new one',
      cues: cues('save, keep this, new, (?:add|create) (?:an?|this|my) .*recipe, guarda~, desa, lưu, 保存'),
      examples: [
        {
          request: 'save Dip: 2 avocados. Mash.',
          args: { title: 'Dip', ingredients: ['2 avocados'], steps: ['Mash.'] },
        },
      ],
      input: z.object({ title: z.string(), ingredients: lines, steps: lines, servings }),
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
      cues: unless(
        cues('from (?:our|my|the) (?:recipes|cookbook)'),
        anyOf(
          CHANGING,
          cues(
            '(?:add|put) .* (?:to|in) (?:the|my|our), (?:remove|take|leave) .* (?:from|out), replace, use, tag, should, also needs',
          ),
        ),
      ),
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
      effect: 'write',
      final: true,
      amend: (args) => ({ ...args, remove: outdatedBy(findRecipe(store, args.recipe), args) }),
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
      cues: unless(cues('(?:from|out of) the .+ recipe'), anyOf(REMOVING, DISCARDING)),
      examples: [{ request: 'delete the dip', args: { recipe: 'dip' } }],
      input: z.object({ recipe: z.string() }),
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
function search(store: Store, said: string): RecipePage {
  const asSaid = listRecipes(store, { query: said, limit: MOST_SHOWN });
  if (asSaid.total > 0) return asSaid;
  return listRecipes(store, { query: dishIn(said).replace(JOINING_WORDS, ' '), limit: MOST_SHOWN });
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
      `${lead}${title} (${count ? `serves ${count}` : 'servings not stated'}): ${ingredients.join('; ') || 'no ingredients'}`,
      ...warnings,
      ...(action === 'shown' ? steps.map((step, index) => `${index + 1}. ${step}`) : []),
    ].join('\n'),
    data: {
      ...plainRecipe({ ...recipe, servings: count, ingredients: ingredientsFor(recipe, count) }),
      warnings,
      safety: safety.map(({ member, status }) => ({ member: member.name, status })),
    },
    card: {
      kind: 'recipe',
      title: action === 'shown' ? title : t(`recipes.card.${action}`, { title }),
      recipe,
      servings: count,
    },
  };
}
