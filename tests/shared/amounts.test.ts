import { expect, test } from 'vitest';
import {
  formatIngredient,
  parseIngredient,
  plainIngredient,
  scaleIngredient,
  servingsIn,
} from '#shared/ingredients/index.ts';

test.each([
  ['2 c/s de aceite', 2, 'tablespoon', 'aceite'],
  ['1 c. sopera de harina', 1, 'tablespoon', 'harina'],
  ['1 c. de aceite', 1, 'tablespoon', 'aceite'],
  ["2 c. à soupe d'huile", 2, 'tablespoon', 'huile'],
  ['1 c. à café de sel', 1, 'teaspoon', 'sel'],
  ['1 cucharada de café de sal', 1, 'teaspoon', 'sal'],
  ['1 cucharada de café soluble', 1, 'tablespoon', 'café soluble'],
  ['1 c. sugar', 1, 'cup', 'sugar'],
  ['1 000 g flour', 1000, 'gram', 'flour'],
  ['1 500 ml milk', 1500, 'millilitre', 'milk'],
  ['2\u202f250 g potatoes', 2250, 'gram', 'potatoes'],
  ["1'000 g flour", 1000, 'gram', 'flour'],
  ['2 400 g tins tomatoes', 2, 'tin', 'tomatoes'],
  ['4 150 g steaks', 4, null, 'steaks'],
  ['1kg5 thịt heo', 1.5, 'kilogram', 'thịt heo'],
  ['1kg250 gạo', 1.25, 'kilogram', 'gạo'],
  ['一斤半猪肉', 1.5, 'catty', '猪肉'],
  ['猪肉两斤半', 2.5, 'catty', '猪肉'],
  ['1个半熟鸡蛋', 1, null, '半熟鸡蛋'],
  ['三十五克糖', 35, 'gram', '糖'],
  ["1'5 kg de patatas", 1.5, 'kilogram', 'patatas'],
  ['1 kg y 1/2 de patatas', 1.5, 'kilogram', 'patatas'],
  ['60 W bulb', null, null, '60 W bulb'],
  ['2 60W bulbs', 2, null, '60W bulbs'],
  ['3 in 1 oil', null, null, '3 in 1 oil'],
  ['9 V battery', null, null, '9 V battery'],
  ['2 star anise', 2, null, 'star anise'],
])('%s is %s %s of %s', (line, quantity, unit, name) => {
  expect(plainIngredient(parseIngredient(line))).toMatchObject({ quantity, unit, name });
});

test.each(
  Object.entries({
    'About 3 dozen': 36,
    'n/a': null,
    'N.A.': null,
    'one 9-inch pie': null,
    'two 9-inch pies': null,
    'Makes 1 x 20cm cake, serves 8': 8,
    '500 ml': null,
    '9x13 pan': null,
    '1 loaf': null,
    '1 loaf (12 slices)': 12,
    '24 2-inch cookies': 24,
    'serves four': 4,
    '4-6': 4,
    '1': 1,
    '4pers': 4,
    'Para 4 personas': 4,
    '4人份': 4,
  }),
)('a yield of %s serves %s', (text, servings) => {
  expect(servingsIn(text)).toBe(servings);
});

test.each(
  Object.entries({
    '200 g (7 oz) chocolate': '400 g chocolate, 14 oz',
    '200g/7oz flour': '400 g flour, 14 oz',
    '1 cup (240 ml/8 fl oz) milk': '2 cups milk, 480 ml/16 fl oz',
    '1 cup (2 sticks) butter, softened': '2 cups butter, softened, 4 sticks',
    '2 onions (about 300 g)': '4 onions, about 600 g',
    '2 (6 oz) fillets': '4 fillets, 6 oz',
    '4 fillets (150 g each)': '8 fillets, 150 g each',
    '2 tins tomatoes (400 g)': '4 tins tomatoes, 400 g',
    '500 g flour (550)': '1000 g flour, 550',
  }),
)('twice %s is %s', (line, doubled) => {
  expect(formatIngredient(scaleIngredient(parseIngredient(line), 2))).toBe(doubled);
});
