import { expect, test } from 'vitest';
import { isContent, lineFindings, safetyOf } from '#shared/food/index.ts';
import { parseIngredient } from '#shared/ingredients/index.ts';
import type { Member } from '#shared/members.ts';
import { describeSafety } from '#shared/safety.ts';

const member = (fields: object): Member => ({
  id: 1,
  name: 'Anna',
  colour: 'blue',
  allergies: [],
  diet: null,
  ...fields,
});
const check = (fields: object, lines: string[], rest = {}) =>
  safetyOf({ title: 'Supper', ingredients: lines.map(parseIngredient), steps: [], ...rest }, [
    member(fields),
  ]);
const said = (fields: object, ...lines: string[]) =>
  check(fields, lines)
    .filter(({ status }) => status === 'clash')
    .flatMap(describeSafety);

test.each(
  Object.entries({
    '400 ml coconut milk': '',
    '1 eggplant': '',
    'a pinch of nutmeg': '',
    '1 butternut squash': '',
    '200 g buckwheat flour': '',
    '200 g gluten-free flour': '',
    '1 tin butter beans': '',
    '1 tsp cream of tartar': '',
    'oil for the pan': '',
    '6 oyster mushrooms': '',
    '50 g vegan butter': '',
    '2 peppers': '',
    '1 pear': '',
    'nuez moscada': '',
    'leche de coco': '',
    'farina de blat de moro': '',
    '2 quả cà chua': '',
    '1 quả bơ': '',
    '肉桂 1根': '',
    '椰奶 200毫升': '',
    '2 tbsp peanut butter': 'peanuts',
    '1 l almond milk': 'nuts',
    'gluten-free soy sauce': 'soya',
    'butter or vegan margarine': 'milk',
    'lactose-free milk': 'milk',
    '6 anchovies': 'fish',
    '2 salmon steaks': 'fish',
    "100 g goat's cheese": 'milk',
    '2 eggs free-range': 'eggs',
    '50 g pinenuts': 'nuts',
    '2 duck eggs': 'eggs',
    'egg noodles': 'eggs gluten',
    'red wine vinegar': 'sulphites',
    'chicken stock': 'meat',
    'stock (beef)': 'beef',
    '1 cup half and half': 'milk',
    '50 g de nueces': 'nuts',
    '8 mejillones': 'molluscs',
    '200 g de jamon': 'pork',
    'pan rallado': 'gluten',
    '3 ous': 'eggs',
    "100 g d'ametlles": 'nuts',
    '8 gambes': 'crustaceans',
    '50 g bơ': 'milk',
    '300 g thịt bò': 'beef',
    'nước mắm': 'fish',
    'mắm tôm': 'crustaceans',
    '2 quả trứng gà': 'eggs',
    '鸡蛋 2个': 'eggs',
    '牛奶 200毫升': 'milk',
    '生抽 1勺': 'gluten soya',
    花生油: 'peanuts',
    '牛肉 300克': 'beef',
    鱿鱼: 'molluscs',
  }),
)('%s holds [%s]', (line, contents) => {
  expect(
    lineFindings(parseIngredient(line))
      .flatMap(({ holds }) => holds.filter(isContent))
      .sort()
      .join(' '),
  ).toBe(contents);
});

test('a conflict names the member, the reason and the ingredients', () => {
  expect(
    said({ allergies: ['milk', 'eggs'], diet: 'vegetarian' }, '50 g butter', '1 dl cream', '100 g bacon'),
  ).toEqual(['Anna cannot have milk: butter and cream', 'Not for Anna (vegetarian): bacon']);
});

test('each diet leaves out its own foods', () => {
  const lines = ['ham', 'beef', 'cod', 'honey', 'rice'];
  const leftOut = (diet: string) => check({ diet }, lines)[0]?.clashes[0]?.names;
  expect(leftOut('vegan')).toEqual(['ham', 'beef', 'cod', 'honey']);
  expect(leftOut('vegetarian')).toEqual(['ham', 'beef', 'cod']);
  expect(leftOut('pescatarian')).toEqual(['ham', 'beef']);
  expect(leftOut('noPork')).toEqual(['ham']);
});

test('a typed allergy is a whole word in any number, or the name of a group', () => {
  expect(said({ allergies: ['Strawberries'] }, '1 strawberry')).toHaveLength(1);
  expect(said({ allergies: ['芒果'] }, '新鲜芒果 1个')).toHaveLength(1);
  expect(said({ allergies: ['marisco'] }, '8 prawns')).toHaveLength(1);
  expect(said({ allergies: ['apple', 'almonds', '?'] }, '1 pineapple', '4 walnuts', '½')).toEqual([]);
});
