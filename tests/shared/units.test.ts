import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseIngredient } from '#shared/ingredients/index.ts';
import {
  type Amount,
  amountKind,
  formatAmount,
  mergeAmounts,
  scaleAmount,
  type Unit,
} from '#shared/units/index.ts';

test.each([
  [
    ['1 cream', '300 g cream'],
    ['1', '300 g'],
  ],
  [['500 g rice', '1 kg rice'], ['1.5 kg']],
  [['600 g rice', '600 g rice'], ['1.2 kg']],
  [['1 tomato', '1 tomato', '1 tomato'], ['3']],
  [['1 cup milk', '2 tbsp milk'], ['1 ⅛ cups']],
  [['1 cup milk', '100 ml milk'], ['340 ml']],
  [
    ['1 cup flour', '100 g flour'],
    ['1 cup', '100 g'],
  ],
  [['1-2 tsp salt', '1 tsp salt'], ['2–3 tsp']],
  [['1 tin beans', '2 cans beans'], ['3 tins']],
  [
    ['2 x 400g tins beans', '800g tin beans', '400 g tin beans'],
    ['3 tins (400 g)', '1 tin (800 g)'],
  ],
])('%j add up to %j', (lines, shown) => {
  const amounts = lines.flatMap((line) => parseIngredient(line).amount ?? []);
  expect(mergeAmounts(amounts).map(formatAmount)).toEqual(shown);
});

const fraction = fc
  .tuple(fc.integer({ min: 1, max: 2000 }), fc.integer({ min: 1, max: 12 }))
  .map(([above, below]) => `${above}/${below}`);
const unit = fc.constantFrom<Unit | null>(
  null,
  'gram',
  'kilogram',
  'ounce',
  'pound',
  'litre',
  'teaspoon',
  'cup',
  'clove',
);
const amounts = fc.array(fc.record({ quantity: fraction, quantityMax: fc.option(fraction), unit }), {
  maxLength: 8,
});

/** Adding nothing in grams or millilitres brings equal amounts to the same unit. */
function comparable(list: Amount[]): Amount[] {
  const nothing = (['gram', 'millilitre'] as const).map((unit) => ({
    quantity: '0',
    quantityMax: null,
    unit,
  }));
  return mergeAmounts([...nothing, ...list]).toSorted((a, b) => amountKind(a).localeCompare(amountKind(b)));
}

test('scaling then merging equals merging then scaling, in any order, exactly', async () => {
  await fc.assert(
    fc.property(amounts, fraction, (list, factor) => {
      const scaledFirst = mergeAmounts(list.map((amount) => scaleAmount(amount, factor)));
      const mergedFirst = mergeAmounts(list.toReversed()).map((amount) => scaleAmount(amount, factor));
      expect(comparable(scaledFirst)).toEqual(comparable(mergedFirst));
    }),
    { seed: 1 },
  );
});

test('the same amounts three times over are those amounts tripled', async () => {
  await fc.assert(
    fc.property(amounts, (list) => {
      expect(comparable([...list, ...list, ...list])).toEqual(
        comparable(list.map((amount) => scaleAmount(amount, 3))),
      );
    }),
    { seed: 1 },
  );
});
