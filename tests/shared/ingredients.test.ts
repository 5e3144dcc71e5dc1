import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  convertIngredient,
  formatIngredient,
  nameKey,
  parseIngredient,
  plainIngredient,
  scaleIngredient,
} from '#shared/ingredients/index.ts';

const read = (line: string) => plainIngredient(parseIngredient(line));

describe('parseIngredient', () => {
  test.each([
    ['1,5 dl milk', 1.5, 'decilitre', 'milk'],
    ['1,500 g flour', 1500, 'gram', 'flour'],
    ['1.500 g de harina', 1500, 'gram', 'harina'],
    ['1,250 kg de patatas', 1.25, 'kilogram', 'patatas'],
    ['0,125 l cream', 0.125, 'litre', 'cream'],
    ['1/3 cup honey', 1 / 3, 'cup', 'honey'],
    ['1½ Tbsp. sugar', 1.5, 'tablespoon', 'sugar'],
    ['1-1/2 cups oats', 1.5, 'cup', 'oats'],
    ['one and a half cups of rice', 1.5, 'cup', 'rice'],
    ['half a dozen eggs', 6, null, 'eggs'],
    ['a pinch of salt', 1, 'pinch', 'salt'],
    ['Handful of rocket', 1, 'handful', 'rocket'],
    ['8 fl oz stock', 8, 'fluid ounce', 'stock'],
    ['1 lb 8 oz beef', 1.5, 'pound', 'beef'],
    ['200g/7oz butter', 200, 'gram', 'butter'],
    ['2 x 400g tins chickpeas', 2, 'tin', 'chickpeas'],
    ['1 (14-ounce) can black beans', 1, 'can', 'black beans'],
    ['400g tin of lentils', 1, 'tin', 'lentils'],
    ['10 garlic cloves', 10, 'clove', 'garlic'],
    ['6 cloves', 6, null, 'cloves'],
    ['6 cloves, crushed', 6, null, 'cloves'],
    ['2 cans (14 oz) beans', 2, 'can', 'beans'],
    ['4 rolls', 4, null, 'rolls'],
    ['2 rib eye steaks', 2, null, 'rib eye steaks'],
    ['Juice of 2 limes', 2, null, 'limes'],
    ['- 2 l milk', 2, 'litre', 'milk'],
    ['eggs x6', 6, null, 'eggs'],
    ['milk (2 l)', 2, 'litre', 'milk'],
    ['1 tbsp walnut, hazelnut or olive oil', 1, 'tablespoon', 'walnut, hazelnut or olive oil'],
    ['mig litre de llet', 0.5, 'litre', 'llet'],
    ["2 cullerades d'oli", 2, 'tablespoon', 'oli'],
    ['dues cebes', 2, null, 'cebes'],
    ['3 dientes de ajo', 3, 'clove', 'ajo'],
    ['kilo y medio de naranjas', 1.5, 'kilogram', 'naranjas'],
    ['media docena de huevos', 6, null, 'huevos'],
    ['500 g de carne picada', 500, 'gram', 'carne picada'],
    ['Harina: 200 g', 200, 'gram', 'Harina'],
    ['300g thịt bò', 300, 'gram', 'thịt bò'],
    ['Nước mắm 2 muỗng canh', 2, 'tablespoon', 'Nước mắm'],
    ['3 quả trứng', 3, null, 'trứng'],
    ['面粉 200克', 200, 'gram', '面粉'],
    ['２５０毫升牛奶', 250, 'millilitre', '牛奶'],
    ['鸡蛋两个', 2, null, '鸡蛋'],
    ['五花肉：半斤', 0.5, 'catty', '五花肉'],
  ])('%s', (line, quantity, unit, name) => {
    expect(read(line)).toMatchObject({ text: line, quantity, quantityMax: null, unit, name });
  });

  test.each([
    ['400-500g spinach', 400, 500, 'gram'],
    ['400g - 500g spinach', 400, 500, 'gram'],
    ['1-2.5 tsp salt', 1, 2.5, 'teaspoon'],
    ['two or three leeks', 2, 3, null],
    ['2 a 3 tazas de caldo', 2, 3, 'cup'],
  ])('keeps both ends of %s', (line, quantity, quantityMax, unit) => {
    expect(read(line)).toMatchObject({ quantity, quantityMax, unit });
  });

  test.each([
    '2% milk',
    '00 flour',
    '7up',
    'omega 3',
    'half and half',
    'five spice powder',
    'nou moscada',
    'ba chỉ',
    '三文鱼',
    '1/0 cup',
    'constructor',
  ])('finds no amount in %s', (line) => {
    expect(read(line)).toMatchObject({ quantity: null, unit: null, name: line });
  });

  test('keeps what is said about the thing as a note', () => {
    expect(read('2 large onions (red), finely chopped')).toMatchObject({
      name: 'onions',
      note: 'large, finely chopped, red',
    });
    expect(read('salt to taste')).toMatchObject({ name: 'salt', note: 'to taste' });
    expect(read('2 x 400g tins chickpeas, drained').note).toBe('400 g, drained');
  });

  test('keeps a very long line whole', () => {
    const line = '1 ('.repeat(100_000);
    expect(parseIngredient(line)).toEqual({ text: line, amount: null, name: line, note: null });
  });

  test('reads any line into plain JSON with a finite amount', async () => {
    const piece = fc.constantFrom(
      ...'1|0|½|/|,|.|-| | |(|)|x|g|cup|tin|half|of|large|克|十|milk|999999'.split('|'),
    );
    const lines = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.array(piece, { maxLength: 14 }).map((pieces) => pieces.join('')),
    );
    await fc.assert(
      fc.property(lines, (line) => {
        const ingredient = parseIngredient(line);
        expect(JSON.parse(JSON.stringify(ingredient))).toEqual(ingredient);
        expect(Number.isFinite(plainIngredient(ingredient).quantity ?? 0)).toBe(true);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

test.each([
  ['1 1/2 oz rum', 2, '3 oz rum'],
  ['1/3 cup honey', 3, '1 cup honey'],
  ['1 cup flour, sifted', '3/2', '1 ½ cups flour, sifted'],
  ['400-500g spinach', '1/2', '200–250 g spinach'],
  ['2 x 400g tins tomatoes', 2, '4 tins (400 g) tomatoes'],
  ['100 g sugar', '1/3', '33.3 g sugar'],
  ['salt', 2, 'salt'],
])('%s scaled by %s is %s', (line, factor, shown) => {
  expect(formatIngredient(scaleIngredient(parseIngredient(line), factor))).toBe(shown);
});

test('a third, tripled, is exactly one', () => {
  expect(scaleIngredient(parseIngredient('1/3 cup honey'), 3).amount?.quantity).toBe('1');
});

test.each([
  ['1 lb beef', 'metric', '454 g beef'],
  ['5 cups water', 'metric', '1.2 l water'],
  ['2 tbsp oil', 'metric', '2 tbsp oil'],
  ['360 ml milk', 'us', '1 ½ cups milk'],
  ['15 ml vinegar', 'us', '1 tbsp vinegar'],
  ['3 eggs', 'us', '3 eggs'],
] as const)('%s in %s units is %s', (line, system, shown) => {
  expect(formatIngredient(convertIngredient(parseIngredient(line), system))).toBe(shown);
});

describe('nameKey', () => {
  test.each(
    'tomato/Tomatoes tomate/tomates berry/berries cookie/cookies peach/peaches leaf/leaves glass/glasses egg/eggs olive/olives limón/limones nuez/nueces ceba/cebes pastanaga/pastanagues taronja/taronges ou/ous pea/peas pear/pears lime/limes pie/pies cheese/cheeses'.split(
      ' ',
    ),
  )('%s are one thing', (pair) => {
    expect(new Set(pair.split('/').map(nameKey)).size).toBe(1);
  });

  test.each([
    'pasta/paste',
    'pea/pear',
    'sal/salsa',
    'bơ/bò',
    'cá/cà',
    'dưa/dừa',
    'milk/oat milk',
    '牛奶/牛肉',
    '🍎/🍌',
  ])('%s are two', (pair) => {
    expect(new Set(pair.split('/').map(nameKey)).size).toBe(2);
  });
});
