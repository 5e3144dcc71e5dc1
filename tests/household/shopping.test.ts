import * as fc from 'fast-check';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { createEvents } from '#main/events/index.ts';
import { dropSource, replaceSource, shoppingHandlers } from '#main/household/shopping/index.ts';
import { shoppingTools } from '#main/household/shopping/tools.ts';
import { openStore, type Store } from '#main/storage/index.ts';
import { shoppingCommands } from '#shared/commands/shopping.ts';
import { parseIngredient } from '#shared/ingredients/index.ts';
import { emptyRecipe } from '#shared/recipes.ts';
import { formatItem, type ShoppingItem } from '#shared/shopping.ts';
import { toNumber } from '#shared/units/index.ts';
import { tempFolder, testCore } from '#tests/support/core.ts';

const { signal } = new AbortController();
let store: Store;

beforeEach(() => {
  store = openStore(tempFolder(), createEvents());
  onTestFinished(() => store.close());
});

function call<Output>(name: keyof typeof shoppingCommands, input: object = {}): Output {
  return shoppingHandlers({ store })[name](shoppingCommands[name].input.parse(input) as never, {
    signal,
  }) as Output;
}

function tool(name: string, args: object = {}): unknown {
  const found = shoppingTools({ store }).find((candidate) => candidate.name === name);
  return found?.run(found.input.parse(args), { signal });
}

const add = (text: string, listId = 1) => call('shopping.add', { listId, text });
const items = (listId = 1) => call<ShoppingItem[]>('shopping.items', { listId });
const shown = (listId = 1) =>
  items(listId)
    .map((item) => formatItem(item) + (item.done ? ' ✓' : ''))
    .sort();
const idsOf = (name: string) => items().find((item) => item.name === name)?.ids;
const plan = (label: string, ...lines: string[]) =>
  replaceSource(store, { id: label, label }, lines.map(parseIngredient));

describe('quick add', () => {
  test.each([
    ['milk, 6 eggs', ['eggs: 6', 'milk']],
    ['1,5 l milk,2 lemons', ['lemons: 2', 'milk: 1.5 l']],
    ['milk, 2 l, 4 rolls', ['milk: 2 l', 'rolls: 4']],
    ['water, 6 bottles', ['water: 6 bottles']],
    ['ham, sliced, chopped tomatoes', ['chopped tomatoes', 'ham']],
    ['tea (green, loose); jam,', ['jam', 'tea']],
    ['牛奶，鸡蛋6个、面粉 200克', ['牛奶', '面粉: 200 g', '鸡蛋: 6']],
    ['- 1 pepper, seeds removed\r\n\r\n- rice: 1 kg', ['pepper: 1', 'rice: 1 kg']],
    ['500 g rice, 1 kg Rice', ['rice: 1.5 kg']],
    ['1 tomato, 2 tomatoes', ['tomatoes: 3']],
    ["'); DROP TABLE shopping_entries", ["')", 'DROP TABLE shopping_entries']],
  ])('%j', (text, expected) => {
    add(text);
    expect(shown()).toEqual(expected);
  });

  test.each([
    [' , ', /nothing to add/],
    [`milk, ${'a'.repeat(501)}`, /over 500 characters/],
    ['milk\n'.repeat(1001), /more than 1000 items/],
  ])('refuses bad input whole (%#)', (text, message) => {
    expect(() => add(text)).toThrow(message);
    expect(shown()).toEqual([]);
  });
});

describe('aisles', () => {
  test.each(
    Object.entries({
      produce: ['red pepper', 'sweet peppers', 'pastanagues', 'cà chua', '西红柿'],
      drinks: ['orange juice', 'zumo de melón', 'suc de poma', 'nước cam', '橙汁'],
      pantry: [
        'chicken stock',
        'peanut butter',
        'all purpose flour',
        '2 tins tomatoes',
        "oli d'oliva",
        'nước mắm',
      ],
      dairy: ['free-range eggs', 'leche de avena', 'sữa tươi', '鸡蛋'],
      meat: ['chicken thighs', 'thịt bò', '牛肉'],
      spices: ['black pepper', 'dried thyme'],
      frozen: ['frozen peas', 'chocolate ice cream'],
      care: ['pasta de dientes'],
      other: ['birthday card'],
    }),
  )('guesses %s', (aisle, names) => {
    add(names.join(', '));
    expect(items().map((item) => [item.name, item.aisle])).toEqual(items().map(({ name }) => [name, aisle]));
    expect(items()).toHaveLength(names.length);
  });

  test('come in the order of each list’s shop', () => {
    const listId = call<number>('shopping.createList', { name: 'Market' });
    for (const id of [1, listId]) add('apples, milk, ice cream', id);
    call('shopping.orderAisles', { listId, aisles: ['frozen', 'dairy'] });
    expect(items(listId).map(({ name }) => name)).toEqual(['ice cream', 'milk', 'apples']);
    expect(items().map(({ name }) => name)).toEqual(['apples', 'milk', 'ice cream']);
  });

  test('remembers where the user moved a thing', () => {
    add('1 lemon');
    call('shopping.edit', { ids: idsOf('lemon'), aisle: 'drinks' });
    call('shopping.remove', { ids: idsOf('lemon') });
    add('3 Lemons');
    expect(items()).toMatchObject([{ name: 'Lemons', aisle: 'drinks' }]);
  });
});

describe('by hand', () => {
  test('adding what is ticked starts a new amount', () => {
    add('2 l milk');
    call('shopping.tick', { ids: idsOf('milk'), done: true });
    add('1 l milk');
    expect(shown()).toEqual(['milk: 1 l', 'milk: 2 l ✓']);
  });

  test('an edit takes amounts as they are shown, and a bad one changes nothing', () => {
    add('1 cream, 300 g cream');
    expect(() => call('shopping.edit', { ids: idsOf('cream'), name: 'x', amount: 'lots' })).toThrow(
      /“lots” is not an amount/,
    );
    call('shopping.edit', { ids: idsOf('cream'), amount: '2 tubs (400 g) + 1 ½ cups', note: 'double' });
    expect(shown()).toEqual(['cream: 2 tubs (400 g) + 1 ½ cups']);
    expect(items()[0]?.note).toBe('double');
  });

  test('a deleted list comes back with its items, and the last one stays', () => {
    const listId = call<number>('shopping.createList', { name: 'Market' });
    add('figs', listId);
    expect(() => call('shopping.createList', { name: ' market' })).toThrow(/already a list/);
    const deleted = call<object>('shopping.deleteList', { listId });
    expect(() => add('figs', listId)).toThrow(/has been deleted/);
    expect(() => call('shopping.deleteList', { listId: 1 })).toThrow(/only list/);
    store.undo.revert(deleted.undoId);
    expect(shown(listId)).toEqual(['figs']);
  });
});

describe('meals', () => {
  test('one tomato in three meals is three, and each meal keeps its share', () => {
    for (const meal of ['Soup', 'Salad', 'Stew']) plan(meal, '1 tomato');
    expect(shown()).toEqual(['tomato: 3']);
    dropSource(store, 'Salad');
    expect(shown()).toEqual(['tomato: 2']);
    expect(items()[0]?.sources.map(({ label }) => label)).toEqual(['Soup', 'Stew']);
  });

  test('changing a meal corrects its amounts', () => {
    add('1 kg rice');
    plan('Dinner', '500 g rice', '2 leeks');
    plan('Dinner', '250 g rice');
    expect(shown()).toEqual(['rice: 1.25 kg']);
  });

  test('what was bought does not come back; only what is missing does', () => {
    plan('Pancakes', '2 eggs', '500 ml milk', 'butter');
    tool('shopping_tick', { items: ['eggs', 'milk', 'butter'] });
    tool('shopping_clear');
    plan('Pancakes', '2 eggs', '0.5 l milk', 'butter');
    expect(shown()).toEqual([]);
    plan('Pancakes', '5 eggs', '250 ml milk', 'butter');
    expect(shown()).toEqual(['eggs: 3']);
  });
});

describe('amounts', () => {
  test.each([
    [['1 lb beef mince'], ['beef mince: 500 g']],
    [['3 ½ cups flour'], ['flour: 450 g']],
    [['3 ½ cups milk'], ['milk: 850 ml']],
    [['½ cup oil', '1 tsp oil'], ['oil: 125 ml']],
    [['1 l water', '2 cups boiling water', '1 vaso de agua', '水 500毫升'], []],
    [
      ['2 tomatoes', '1 tin tomatoes', '200 g tomatoes, tinned'],
      ['tinned tomatoes: 200 g + 1 tin', 'tomatoes: 2'],
    ],
    [
      ['1 lata de tomate', '2 tomates'],
      ['tomate en conserva: 1 tin', 'tomates: 2'],
    ],
    [['1 (14 oz) can chickpeas', '½ (14 oz) can chickpeas'], ['chickpeas: 2 cans (400 g)']],
    [['½ onion', '1 cup onion, chopped'], ['onion: 2']],
    [['2-3 lemons'], ['lemons: 3']],
    [['3 cloves garlic', '1 tsp garlic'], ['garlic: 1 bulb']],
    [['1 stick butter', '2 tbsp butter'], ['butter: 150 g']],
    [['½ cup parsley'], ['parsley: 1 bunch']],
    [
      ['2 tsp cumin', '1 pinch salt', '1 tbsp zorblax'],
      ['cumin', 'salt', 'zorblax'],
    ],
    [['1 lb zorblax'], ['zorblax: 500 g']],
  ])('a metric household buys %j as a shop sells it', (lines, expected) => {
    lines.forEach((line, meal) => plan(`Meal ${meal}`, line));
    expect(shown()).toEqual(expected);
  });

  test('a household with US units buys in those', async () => {
    const core = testCore({ settings: { household: { units: 'us' } } });
    const ingredients = ['400 g beef', '300 ml milk', '100 g feta'].map((line) => ({
      ...parseIngredient(line),
      group: null,
    }));
    const recipeId = await core.call('recipes.save', {
      recipe: { ...emptyRecipe(), title: 'Pie', ingredients },
    });
    await core.call('menu.shopRecipe', { recipeId, servings: null });
    const list = await core.call('shopping.items', { listId: 1 });
    expect(list.map(formatItem).sort()).toEqual(['beef: 1 lb', 'feta: 4 oz', 'milk: 1 pint']);
  });

  test('what a person typed is neither converted nor rounded', () => {
    add('1 lb mince, 0.51 cups oil, 1.125 kg rice, 333 g flour, 1 l water, ½ melon, ⅓ cup sugar');
    expect(shown()).toEqual([
      'flour: 333 g',
      'melon: ½',
      'mince: 1 lb',
      'oil: 0.51 cup',
      'rice: 1.125 kg',
      'sugar: ⅓ cup',
      'water: 1 l',
    ]);
  });

  test('what is in the basket stays as it was shown when its meal is cancelled', () => {
    plan('Pie', '1 lb beef');
    tool('shopping_tick', { items: ['beef'] });
    dropSource(store, 'Pie');
    expect(shown()).toEqual(['beef: 500 g ✓']);
  });

  test('a list never asks for less than its meals need', async () => {
    await fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1, maxLength: 4 }), (ounces) => {
        plan('Meal', ...ounces.map((each) => `${each} oz rice`));
        const [{ quantity, unit }] = items()[0].amounts;
        const grams = toNumber(quantity) * (unit === 'kilogram' ? 1000 : 1);
        const spare = grams - ounces.reduce((sum, each) => sum + each * 28.3495, 0);
        expect([grams % 25, spare >= 0, spare < 250]).toEqual([0, true, true]);
      }),
      { seed: 2, numRuns: 40 },
    );
  });
});

describe('tools', () => {
  test('amounts that cannot be merged are separate items', () => {
    tool('shopping_add', { items: ['1 cream', '300 g cream', '500 g rice', '1 kg rice', 'soap'] });
    expect(tool('shopping_list')).toMatchObject({
      data: {
        items: [
          { name: 'cream', quantity: 1, unit: null, done: false },
          { name: 'cream', quantity: 300, unit: 'gram', done: false },
          { name: 'rice', quantity: 1.5, unit: 'kilogram', done: false },
          { name: 'soap', quantity: null, unit: null, done: false },
        ],
      },
    });
  });

  test.each(['shopping_remove', 'shopping_tick'])(
    '%s changes nothing when a name is ambiguous or unknown',
    (name) => {
      add('oat milk, goat milk, bread');
      expect(() => tool(name, { items: ['bread', 'milk'] })).toThrow(
        'Which one do you mean: goat milk or oat milk?',
      );
      expect(() => tool(name, { items: ['bread', 'jam'] })).toThrow('“jam” is not on the list');
      expect(shown()).toEqual(['bread', 'goat milk', 'oat milk']);
    },
  );

  test('names are taken as people say them', () => {
    add('milk, oat milk, 6 eggs, 1 kg rice, 2 cherry tomatoes');
    tool('shopping_tick', { items: ['the Milk', 'tomato'] });
    tool('shopping_remove', { items: ['2 eggs'] });
    tool('shopping_change', { item: 'rice', to: '3 kg' });
    tool('shopping_change', { item: 'rice', to: 'brown rice' });
    expect(shown()).toEqual(['brown rice: 3 kg', 'cherry tomatoes: 2 ✓', 'eggs: 4', 'milk ✓', 'oat milk']);
    tool('shopping_clear', { what: 'everything' });
    expect(shown()).toEqual([]);
  });

  test('with several lists, it asks which', () => {
    const listId = call<number>('shopping.createList', { name: 'Market' });
    tool('shopping_add', { items: ['figs'], list: 'the market list' });
    tool('shopping_add', { items: ['figs'], list: 'my shopping list' });
    expect(() => tool('shopping_add', { items: ['nails'], list: 'hardware' })).toThrow('Shopping or Market?');
    expect(() => tool('shopping_remove', { items: ['figs'] })).toThrow('figs on Shopping or figs on Market?');
    tool('shopping_remove', { items: ['figs'], list: 'market' });
    expect([shown(), shown(listId)]).toEqual([['figs'], []]);
  });

  test('Undo of an add leaves what was added since', () => {
    store.undo.record('run', () => tool('shopping_add', { items: ['500 g rice'] }));
    add('1 kg rice');
    store.undo.revert('run');
    expect(shown()).toEqual(['rice: 1 kg']);
  });

  test('any run of writes is undone exactly', async () => {
    add('2 l milk, 6 eggs, rice');
    plan('Pancakes', '2 eggs', '100 g flour');
    const before = items();
    const line = fc.constantFrom('milk', '1 egg', '250 g flour', '1/3 cup rice');
    const write = fc.tuple(fc.constantFrom('add', 'tick', 'remove', 'change', 'clear'), line, line);
    await fc.assert(
      fc.property(fc.array(write, { maxLength: 6 }), (writes) => {
        store.undo.record('run', () => {
          for (const [verb, item, to] of writes) {
            tool('shopping_add', { items: [item] });
            tool(`shopping_${verb}`, { items: [item], item, to });
          }
        });
        if (store.undo.has('run')) store.undo.revert('run');
        expect(items()).toEqual(before);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

test('through the gate, every example runs and a run is undone', async () => {
  const core = testCore();
  const added = await core.tool('shopping_add', { items: ['2 l milk'] });
  expect(added).toMatchObject({ ok: true, data: { items: [{ name: 'milk', quantity: 2, unit: 'litre' }] } });
  await core.call('activity.undo', { runId: added.runId });
  expect((await core.tool('shopping_list')).data).toMatchObject({ items: [] });

  for (const { name, examples } of shoppingTools({ store })) {
    for (const { args } of examples) expect(await core.tool(name, args)).toMatchObject({ ok: true });
  }
});
