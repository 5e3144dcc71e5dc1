import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { allFoods, foodOf, isContent, lineFindings, safetyOf } from '#shared/food/index.ts';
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

const NUTS = { allergies: ['nuts'] };
const VEGETARIAN = { diet: 'vegetarian' };
const statusOf = (fields: object, lines: string[], rest = {}) => check(fields, lines, rest)[0]?.status;

test.each([
  ...['filberts', 'nougat', 'dukkah', 'Nocilla', 'almondmilk', 'ground nuts'].map((name) => [
    name,
    NUTS,
    'clash',
  ]),
  ...['ribeye', 'bratwurst', 'solomillo', 'head cheese', 'breast'].map((name) => [name, VEGETARIAN, 'clash']),
  ['zorbleberries', NUTS, 'unchecked'],
  ['rice, tossed with zorble', NUTS, 'unchecked'],
  ['zorble rice', VEGETARIAN, 'unchecked'],
  ['dark chocolate', NUTS, 'unchecked'],
  ['vegan cheese', NUTS, 'unchecked'],
  ['banana bread', NUTS, 'unchecked'],
  ['honey dressing', NUTS, 'unchecked'],
  ['stuffed olives', VEGETARIAN, 'unchecked'],
  ['tails, rubbed with salt', VEGETARIAN, 'unchecked'],
  ['stock', VEGETARIAN, 'unchecked'],
  ['mixed nuts', { allergies: ['almonds'] }, 'unchecked'],
  ['bread', { allergies: ['kiwi'] }, 'unchecked'],
  ['rice', { allergies: ['salicylates'] }, 'unchecked'],
  ['rice', { allergies: ['penicillin', 'kiwi'] }, 'clear'],
  ['passata', { allergies: ['tomate'] }, 'clash'],
  ['vegetable stock cubes', VEGETARIAN, 'clear'],
  ['kale, ribs removed', VEGETARIAN, 'clear'],
  ['cauliflower steaks', VEGETARIAN, 'clear'],
  ['salmon fillets', { diet: 'pescatarian' }, 'clear'],
  ['almendras tostadas', { allergies: ['gluten'] }, 'clear'],
  ['butter, such as Zorble', NUTS, 'clear'],
] as [string, object, string][])('100 g %s, for %j, is %s', (name, fields, status) => {
  expect(statusOf(fields, [`100 g ${name}`])).toBe(status);
});

test('the title and the method count, but not for what the list already names or the recipe makes', () => {
  const GLUTEN = { allergies: ['gluten'] };
  expect(statusOf(NUTS, ['200 g rice'], { steps: ['Scatter with chopped walnuts.'] })).toBe('clash');
  expect(statusOf(NUTS, ['200 g rice'], { steps: ['Servir con almendras.'] })).toBe('clash');
  expect(statusOf(NUTS, ['200 g rice'], { title: 'Almond rice' })).toBe('clash');
  expect(statusOf(NUTS, ['200 g rice'], { title: 'Rice korma' })).toBe('unchecked');
  expect(statusOf({ allergies: ['milk'] }, ['1 l oat milk'], { steps: ['Warm the milk.'] })).toBe('clear');
  expect(statusOf(GLUTEN, ['50 g rice'], { steps: ['Toast it in a pan, and roll the dough.'] })).toBe(
    'clear',
  );
  expect(statusOf(GLUTEN, ['200 g gluten-free penne'], { steps: ['Boil the pasta.'] })).toBe('clear');
  expect(statusOf(VEGETARIAN, ['200 g lentils'], { title: 'Lentil burgers' })).toBe('clear');
});

test('a dish with no ingredients is never clear', () => {
  expect(check(NUTS, [], { title: 'Rice' }).flatMap(describeSafety)).toEqual([
    'Not checked for Anna: no ingredients are listed',
  ]);
  expect(statusOf(NUTS, [], { title: 'Walnut cake' })).toBe('clash');
});

test('a word that Hearth does not know leaves any line unchecked, wherever it stands', () => {
  const name = fc.constantFrom(...allFoods().flatMap(({ names }) => Object.values(names)));
  const word = fc.stringMatching(/^zq[a-z]{2,8}$/);
  fc.assert(
    fc.property(
      name,
      word,
      fc.constantFrom('$1 $2', '$2 $1', '$1, $2', '$1 ($2)'),
      (food, unknown, shape) => {
        const line = `2 ${shape.replace('$1', food).replace('$2', unknown)}`;
        expect(statusOf(NUTS, [line]), line).not.toBe('clear');
      },
    ),
    { seed: 16, numRuns: 300 },
  );
});

test('every food has an id of its own, and is found by its name in each language', () => {
  const foods = allFoods();
  expect(new Set(foods.map(({ id }) => id)).size).toBe(foods.length);
  const missed = foods.flatMap(({ names, contains }) =>
    Object.values(names).filter((name) => {
      const holds = lineFindings({ text: name, name }).flatMap((finding) => finding.holds);
      return !foodOf({ name, amount: null }) || !contains.every((content) => holds.includes(content));
    }),
  );
  expect(missed).toEqual([]);
});

test.each(
  Object.entries({
    '2 ripe tomatoes, chopped': 'tomatoes',
    '2 tins tomatoes': 'tinned-tomatoes',
    'tomates en lata': 'tinned-tomatoes',
    '2 quả cà chua': 'tomatoes',
    '西红柿 2个': 'tomatoes',
    'frozen peas': 'frozen-peas',
    'dried pasta': 'pasta',
    'zumo de 2 limones': 'lemons',
    'paper de vàter': 'toilet-paper',
    zorble: undefined,
  }),
)('%s is the food %s', (line, id) => {
  expect(foodOf(line)?.id).toBe(id);
});
