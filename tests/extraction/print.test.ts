import { expect, test } from 'vitest';
import { carryEvidence } from '#main/extraction/evidence.ts';
import { linesOf } from '#main/extraction/print/lines.ts';
import { recipeIn } from '#main/extraction/print/recipes.ts';
import { stretchesOf } from '#main/extraction/print/titles.ts';
import { unplacedLines } from '#main/extraction/unplaced.ts';
import { inReadingOrder } from '#main/media/ocr/order.ts';

/** A scan of text typed in columns: each character is 10 by 10, and three spaces part one line from another. */
function scanOf(text: string) {
  const lines = text.split('\n').flatMap((row, at) =>
    [...row.matchAll(/\S+(?: {1,2}\S+)*/g)].map(({ 0: line, index }) => {
      const rect = {
        left: index * 10,
        right: (index + line.length) * 10,
        top: at * 22,
        bottom: at * 22 + 16,
      };
      const words = line.split(/ +/).map((word) => ({ ...rect, text: word, confidence: 95 }));
      return { ...rect, words, size: /\p{Ll}/u.test(line) ? 10 : 14 };
    }),
  );
  const page = { quarterTurns: 0, width: 700, height: 900, content: 'writing' } as const;
  return { ...page, lines: inReadingOrder(lines, 10) };
}

function read(...pages: string[]) {
  return stretchesOf(linesOf(pages.map(scanOf)))
    .flatMap((stretch) => recipeIn(stretch) ?? [])
    .map((found) => ({ ...found, ...found.recipe, lines: found.recipe.ingredients.map(({ text }) => text) }));
}

test('two columns with wrapped lines, in a recipe that goes on over the page', () => {
  const recipes = read(
    `
the dish with a little of the sauce, and serve it very hot.

          4.—LEEK PIE.
Ingredients—
  6 Leeks.                   I teaspoonful chopped
  ½ -1b. Short Pastry.         Thyme.
  2 oz. Dripping or          Pepper and Salt.
    Butter.
`,
    `
12                    SAVOURY PIES

Method—
  Stew the leeks in the dripping until they are quite ten-
der, then cover them with the pastry and bake.
`,
  );
  expect(recipes).toMatchObject([
    {
      title: 'Leek pie',
      lines: [
        '6 Leeks',
        '½ lb. Short Pastry',
        '2 oz. Dripping or Butter',
        '1 teaspoonful chopped Thyme',
        'Pepper and Salt',
      ],
      steps: [expect.stringMatching(/^Stew .* quite tender, .* bake\.$/)],
      pages: [0, 1],
    },
  ]);
});

test('several recipes on a page, with their ingredients run into a sentence or not listed at all', () => {
  const [cake, pears] = read(`
SEED CAKE.
  8-0zs. flour, 3 eggs, well beaten, 1 teaspoonful of
caraway, and a pinch of salt ; mix them all together and
bake for 1 hour in a slow oven.
                                  Mrs. Ada Finch.
STEWED PEARS.
  Simmer the pears with sugar until they are soft, then
pour over the juice and serve with cream.
`);
  expect(cake).toMatchObject({
    lines: ['8 oz. flour', '3 eggs, well beaten', '1 teaspoonful of caraway', 'a pinch of salt'],
    steps: ['Mix them all together and bake for 1 hour in a slow oven.'],
    source: 'Mrs. Ada Finch',
  });
  expect(pears).toMatchObject({
    title: 'Stewed pears',
    lines: [],
    steps: [expect.stringMatching(/^Simmer/)],
  });
});

test('a table keeps each amount with its name, and groups are kept', () => {
  const [recipe] = read(`
Lemon tart
Serves 6
Ingredients
Flour            200 g
Butter           100 g
For the filling:
3 lemons
`);
  expect(recipe).toMatchObject({ servings: 6, lines: ['200 g Flour', '100 g Butter', '3 lemons'] });
  expect(recipe.ingredients.map(({ group }) => group)).toEqual([null, null, 'For the filling']);
});

test.each([
  ['2 cup sugar', ['fraction']],
  ['% cup sugar', ['fraction']],
  ['pint milk', ['fraction']],
  ['114 cups flour', ['implausible']],
  ['2 cups salt', ['implausible']],
  ['2 cups flour', []],
  ['a pinch of salt', []],
  ['6 cloves', []],
  ['Bay leaves', []],
])('doubts about "%s"', (line, kinds) => {
  const [{ evidence }] = read(`\nBuns\nIngredients\n${line}`);
  expect(evidence[0].doubts.map(({ kind }) => kind)).toEqual(kinds);
});

test.each([
  ['l tsp salt', '1 tsp salt'],
  ['1 onlon', '1 onion'],
  ['2 +bsp oil', '2 tbsp oil'],
  ['25o g Aour', '250 g flour'],
  ['11/2 cups milk', '1 1/2 cups milk'],
  ['1/2 1 water', '1/2 l water'],
  ['2 dientes de aj0', '2 dientes de ajo'],
])('"%s" is mended to "%s", and marked', (line, mended) => {
  const [{ lines, evidence }] = read(`\nBuns\nIngredients\n${line}\n1 chile`);
  expect(lines[0]).toBe(mended);
  expect(evidence[0].doubts[0].kind).toBe('mended');
});

test.each(['200 g Comté', '1 tsp Maldon salt', '2 x 400g tins tomatoes', '1 3-inch cinnamon stick'])(
  '"%s" is left as it is',
  (line) => {
    expect(read(`\nBuns\nIngredients\n${line}\n2 cups flour`)).toMatchObject([
      { lines: [line, '2 cups flour'], evidence: [{ doubts: [] }, {}] },
    ]);
  },
);

test('a long introduction, two columns with hanging lines, and a list that goes on after a step', () => {
  const [recipe] = read(`
BEAN STEW
My aunt made this every autumn, when the beans came in and
2 or 3 of us were sent out to pick them before the rain came.

400 g beans, soaked the      2 carrots, cut into
  night before and drained     1 cm cubes
1 onion,                     Salt and pepper
finely chopped

Simmer it all for two hours in a pot with the lid half on.

For the crumbs:
50 g bread
2 tbsp olive oil
`);
  expect(recipe.lines).toEqual([
    '400 g beans, soaked the night before and drained',
    '1 onion, finely chopped',
    '2 carrots, cut into 1 cm cubes',
    'Salt and pepper',
    '50 g bread',
    '2 tbsp olive oil',
  ]);
  expect(recipe.steps).toHaveLength(1);
});

test('a card with no full stops has its steps apart, and what is in no recipe is kept', () => {
  const card = '\nRice\n\nAunt May\n\n1 cup rice\n2 cups water\nBoil the water first\nAdd the rice and wait';
  const [recipe] = read(card);
  expect(recipe).toMatchObject({
    lines: ['1 cup rice', '2 cups water'],
    steps: ['Boil the water first', 'Add the rice and wait'],
  });
  expect(unplacedLines(linesOf([scanOf(card)]), [recipe]).map(({ text }) => text)).toEqual(['Aunt May']);
});

test('a letter is not a recipe', () => {
  expect(
    read('\nDEAR NEIGHBOUR\nWe are away until May, so please take in the post for us.\n3 keys\n2 parcels'),
  ).toEqual([]);
});

test('evidence follows lines that are moved, rewritten or added', () => {
  const evidence = [0, 1, 2].map((page) => ({
    doubts: [{ kind: 'unclear' as const, reason: '' }],
    place: { page, box: { left: 0, top: 0, width: 1, height: 1 } },
  }));
  const after = carryEvidence(['a', 'b', 'c'], evidence, ['c', 'a', 'B', 'new']);
  expect(after.map(({ place, doubts }) => [place?.page, doubts.length])).toEqual([
    [2, 1],
    [0, 1],
    [1, 0],
    [undefined, 0],
  ]);
});
