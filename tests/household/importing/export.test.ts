import * as fc from 'fast-check';
import { lexer, walkTokens } from 'marked';
import { expect, test } from 'vitest';
import { asMarkdown } from '#main/household/importing/writers/markdown.ts';
import { parseIngredient } from '#shared/ingredients/index.ts';
import { testCore } from '#tests/support/core.ts';
import { drafts } from './support.ts';

const word = fc.constantFrom(
  ...'stir crème 番茄 phở & &amp; <b> "hot" *so* _very_ # - 2. 1,5 [a](b) \\n `x` 100% --- Step ~~~ ~~old~~ ``` | ==='.split(
    ' ',
  ),
);
const words = fc.array(word, { minLength: 1, maxLength: 5 }).map((all) => all.join(' '));
const prose = fc.array(words, { maxLength: 3 }).map((all) => all.join('\n\n'));
const minutes = fc.option(fc.integer({ min: 1, max: 3000 }));
const ingredient = fc
  .tuple(fc.constantFrom('', '1 1/2 cups ', '400-500 g ', '1,5 dl '), words, fc.option(words))
  .map(([amount, name, group]) => ({ ...parseIngredient(amount + name), group }));
const recipe = fc.record({
  title: words,
  description: prose,
  servings: fc.option(fc.constantFrom(1, 2.5, 12)),
  prepMinutes: minutes,
  cookMinutes: minutes,
  totalMinutes: minutes,
  ingredients: fc.array(ingredient, { minLength: 1, maxLength: 5 }),
  steps: fc.array(words, { maxLength: 4 }),
  notes: prose,
  tags: fc.subarray(['Quick', 'Cena fría', 'R&D']),
  source: fc.constantFrom(null, 'Àvia Rosa', 'https://example.com/a_b?c=1&copy=2'),
  photos: fc.constant([]),
});

test.each(['json', 'markdown'] as const)('what is exported as %s imports unchanged', async (format) => {
  const core = testCore();
  await fc.assert(
    fc.asyncProperty(fc.array(recipe, { minLength: 1, maxLength: 3 }), async (recipes) => {
      const ids = await Promise.all(recipes.map((each) => core.call('recipes.save', { recipe: each })));
      const all = await core.call('importing.export', { format });
      const one = await core.call('importing.export', { format, recipeId: ids[0] });
      for (const id of ids) await core.call('recipes.delete', { id });
      expect(await drafts(all.text)).toEqual(recipes);
      expect(await drafts(one.text)).toEqual([recipes[0]]);
    }),
    { seed: 4, numRuns: 60 },
  );
});

test('other programs find no markup in the words of a recipe', async () => {
  const plain = ['heading', 'paragraph', 'list', 'list_item', 'text', 'escape', 'space'];
  await fc.assert(
    fc.property(recipe, (each) => {
      const tokens = lexer(asMarkdown({ ...each, source: null }));
      void walkTokens(tokens, ({ type }) => expect(plain).toContain(type));
    }),
    { seed: 5, numRuns: 200 },
  );
});
