import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { minutesOf } from '#main/household/importing/readers/values.ts';
import { plainRecipe } from '#shared/recipes.ts';
import { bytesOf, page, PNG, SOUP, zip } from './samples.ts';
import { drafts, read } from './support.ts';

const lines = (draft) => draft.ingredients.map(({ text, group }) => (group ? `${group}/${text}` : text));

describe('pages', () => {
  test('a graph, sections, entities and a picture by reference', async () => {
    const recipe = {
      '@type': ['Recipe', 'NewsArticle'],
      name: 'Mac &amp;amp; cheese',
      image: { '@id': '#photo' },
      totalTime: 'P0DT1H5M',
      recipeIngredient: ['200 g <b>macaroni</b>', 'For the sauce:', '&frac12; l milk', ' 1', '5 tsp salt'],
      recipeInstructions: [
        { '@type': 'HowToStep', text: 'Boil at <100 °C.' },
        { '@type': 'HowToSection', name: 'Sauce', itemListElement: [{ text: 'Warm.' }, { text: 'Stir.' }] },
      ],
    };
    const { found } = await read(page({ '@graph': [{ '@id': '#photo', url: '/mac.jpg' }, recipe] }));
    expect(found).toMatchObject([
      {
        pictureUrl: '/mac.jpg',
        draft: {
          title: 'Mac & cheese',
          totalMinutes: 65,
          steps: ['Boil at <100 °C.', 'Sauce: Warm.', 'Stir.'],
        },
      },
    ]);
    expect(lines(found[0].draft)).toEqual([
      '200 g macaroni',
      'For the sauce/½ l milk',
      'For the sauce/1,5 tsp salt',
    ]);
  });

  test('sloppy JSON, with steps run together', async () => {
    const block = `//<![CDATA[\n{"@type":"Recipe","name":"Two\nlines","recipeIngredient":["1 egg",],
      "recipeInstructions":"1. Heat to 200. 2. Bake for 1.5 h"};\n//]]>`;
    expect(await drafts(page(block))).toMatchObject([
      { title: 'Two lines', steps: ['Heat to 200.', 'Bake for 1.5 h'] },
    ]);
  });

  test('microdata, whose author has a name too', async () => {
    const card = `<div itemscope itemtype="https://schema.org/Recipe">
      <p itemprop="author" itemscope><span itemprop="name">Anna</span></p><h2 itemprop="name">Toast</h2>
      <meta itemprop="cookTime" content="PT3M"><li itemprop="recipeIngredient"><u>Base</u></li>
      <li itemprop="recipeIngredient"><b>2</b>\n slices bread</li>
      <div itemprop="recipeInstructions"><p>Toast it.</p><p>Eat.</p></div></div>`;
    const found = await drafts(`<html><body>${card}${card}</body></html>`);
    expect(found).toMatchObject([
      { title: 'Toast', source: 'Anna', cookMinutes: 3, steps: ['Toast it.', 'Eat.'] },
    ]);
    expect(lines(found[0])).toEqual(['Base/2 slices bread']);
    await expect(read(`<html><body>${card.slice(0, -30)}`)).rejects.toThrow('cut short');
  });

  test('a declared charset counts, unless the page was saved again as UTF-8', async () => {
    const declared = (name) =>
      page({ ...SOUP, name, recipeIngredient: ['1 egg'] }, '<meta charset="windows-1251">');
    expect((await drafts(Buffer.from(declared('\xd9\xe8'), 'latin1')))[0].title).toBe('Щи');
    expect((await drafts(declared('Щи')))[0].title).toBe('Щи');
  });
});

describe('exports of other apps', () => {
  test('Paprika', async () => {
    const recipe = {
      name: 'Flan',
      ingredients: '4 eggs\n\nCaramel:\n80 g sugar',
      directions: '1. Whisk.\n\n2. Bake.',
      cook_time: '1 hr 10 mins',
      photo_data: PNG.toString('base64'),
    };
    const { found } = await read(
      zip({ 'Flan.paprikarecipe': gzipSync(bytesOf(recipe)), '__MACOSX/._Flan': 'x' }),
    );
    expect(found).toMatchObject([
      { pictures: [PNG], draft: { cookMinutes: 70, steps: ['Whisk.', 'Bake.'] } },
    ]);
    expect(lines(found[0].draft)).toEqual(['4 eggs', 'Caramel/80 g sugar']);
  });

  const mealie = {
    name: 'Flan',
    slug: 'flan',
    recipe_servings: 6.0,
    recipe_yield_quantity: 1.0,
    recipe_yield: 'tin',
    perform_time: '45 minutes',
    org_url: 'https://example.com/flan',
    tags: [{ name: 'Sweet', slug: 'sweet' }],
    notes: [{ title: 'Ahead', text: 'Keeps two days.' }],
    recipe_instructions: [{ title: '', summary: '', text: 'Bake.', ingredient_references: [] }],
    recipe_ingredient: [
      {
        quantity: 4.0,
        unit: null,
        food: { name: 'egg', plural_name: 'eggs' },
        note: 'beaten',
        display: '4 eggs beaten',
      },
      { quantity: 0.333, unit: { name: 'cup' }, food: { name: 'sugar' }, note: '', title: 'Caramel' },
      { quantity: 1.125, unit: { name: 'litre' }, food: { name: 'milk' }, note: '' },
      { quantity: 0.0, unit: null, food: null, note: '2 tbsp water' },
      { quantity: 1, unit: null, food: null, note: '3 cloves', disable_amount: true },
    ],
  };
  const camelCase = JSON.stringify(mealie).replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());

  test.each([
    [
      'all recipes',
      {
        'recipes/flan/flan.json': mealie,
        'recipes/flan/images/min-original.webp': 'small',
        'recipes/flan/images/original.webp': PNG,
      },
    ],
    ['one recipe', { 'flan.json': camelCase, 'original.webp': PNG }],
  ])('Mealie, %s', async (_, files) => {
    const { found } = await read(zip(files));
    expect(found).toMatchObject([
      {
        pictures: [PNG],
        draft: {
          servings: 6,
          cookMinutes: 45,
          tags: ['Sweet'],
          notes: 'Ahead: Keeps two days.',
          source: mealie.org_url,
        },
      },
    ]);
    expect(plainRecipe(found[0].draft).ingredients).toMatchObject([
      { text: '4 eggs, beaten', group: null },
      { quantity: 1 / 3, unit: 'cup', group: 'Caramel' },
      { quantity: 1.125, unit: 'litre' },
      { text: '2 tbsp water' },
      { text: '3 cloves' },
    ]);
  });

  test('Tandoor', async () => {
    const ingredients = [
      { is_header: true, note: 'Dough' },
      { amount: '500.000', unit: { name: 'g' }, food: { name: 'flour' } },
      { amount: 1, no_amount: true, unit: { name: 'g' }, food: { name: 'salt' } },
    ];
    const inner = zip({
      'recipe.json': { name: 'Bread', steps: [{ instruction: 'Knead.', ingredients }] },
      'image.png': PNG,
    });
    const { found } = await read(zip({ '1.zip': inner }));
    expect(found).toMatchObject([{ pictures: [PNG], draft: { steps: ['Knead.'] } }]);
    expect(lines(found[0].draft)).toEqual(['Dough/500 g flour', 'Dough/salt']);
  });

  test('Nextcloud, with a stray file', async () => {
    const reading = await read(
      zip({
        'Soup/recipe.json': SOUP,
        'Soup/full.jpg': PNG,
        'Soup/thumb.jpg': 'small',
        'Plain/recipe.json': SOUP,
        'todo.txt': 'Call Anna',
      }),
    );
    expect(reading).toMatchObject({
      found: [{ pictures: [PNG] }, { pictures: [] }],
      skipped: [{ name: 'todo.txt' }],
    });
  });
});

test.each([
  ['JSON', JSON.stringify(SOUP, null, 2)],
  ['a page', page(SOUP, '<meta charset="utf-8">')],
  ['text', 'Purée of leeks\n\nIngredients\n1,5 kg leeks\n½ l stock\n\nMethod\nSweat the leeks.\nBlend.\n'],
])('%s reads the same however it was saved', async (_, text) => {
  const clean = await drafts(text);
  expect(plainRecipe(clean[0]).ingredients[0]).toMatchObject({ quantity: 1.5, unit: 'kilogram' });
  const wide = (): Buffer => Buffer.from(`\ufeff${text}`, 'utf16le');
  for (const saved of [
    `\ufeff${text}`,
    text.replaceAll('\n', '\r\n'),
    wide(),
    wide().swap16(),
    Buffer.from(text, 'latin1'),
  ])
    expect(await drafts(saved)).toEqual(clean);
});

test.each([
  ['PT0H30M', 30],
  ['1 1/2 hours', 90],
  ['1½ h', 90],
  ['1,5 horas', 90],
  ['1h30', 90],
  ['1:15', 75],
  ['10-13 Minutes', 10],
  ['1小时20分钟', 80],
  ['overnight', null],
])('%s is %s minutes', (written, minutes) => expect(minutesOf(written)).toBe(minutes));

test('a code fence and terminal colours are not part of a recipe', async () => {
  const coloured = JSON.stringify({ ...SOUP, name: `\x1b[32m${SOUP.name}\x1b[0m` });
  expect(await drafts(`\`\`\`json\n${coloured}\n\`\`\`\n`)).toEqual(await drafts(SOUP));
});

describe('bad input', () => {
  const good = zip({ 'a.json': SOUP });
  const zeros = gzipSync(Buffer.alloc(10e6));
  function declaring(size: number) {
    const changed = Buffer.from(good);
    changed.writeUInt32LE(size, changed.indexOf('PK\x01\x02') + 24);
    return changed;
  }

  test.each([
    ['a cut archive', good.subarray(0, -30), 'cut short'],
    ['a changed byte', good.with(50, good[50] ^ 1), 'damaged'],
    ['cut JSON', JSON.stringify(SOUP).slice(0, -20), 'cut short'],
    ['a cut page', page(SOUP).slice(0, -60), 'cut short'],
    ['cut JSON beside good JSON', zip({ 'a.json': SOUP, 'b.json': '{"name":' }), 'At b.json'],
    ['an archive that unpacks too far', declaring(3e9), 'unpacks to more than'],
    ['an archive that understates its size', declaring(5), 'damaged'],
    ['a gzip that unpacks too far', Buffer.concat(Array(15).fill(zeros)), 'unpacks to more than'],
    ['archives nested deeply', zip({ a: zip({ b: zip({ c: good }) }) }), 'nested more than 3'],
    ['JSON nested deeply', `${'{"a":'.repeat(50_000)}1${'}'.repeat(50_000)}`, 'damaged'],
    [
      'endless ingredients',
      { ...SOUP, recipeIngredient: Array(1001).fill('salt') },
      'more than 1,000 ingredients',
    ],
    ['a page with no recipe', '<html><body>Sign in</body></html>', 'no recipe marked up'],
    ['a page nested deeply', '<div>'.repeat(200_000), 'damaged'],
    ['endless lines', '\n'.repeat(2e6), '1,000,000 lines'],
    ['other JSON', { name: 'hearth', version: '1' }, 'no recipe'],
    ['a picture', PNG, 'no recipe'],
    ['a cut spreadsheet', 'title,ingredients,steps\nTea,"1 l water\n2 tsp', 'cut short'],
    ['a row for each ingredient', 'Recipe,Amount,Ingredient\nTea,1 l,water\nTea,2 tsp,tea', 'a row for each'],
  ])('%s is refused', (_, content, cause) => expect(read(content)).rejects.toThrow(cause));
});
