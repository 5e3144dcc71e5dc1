import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeSource } from '#shared/importing.ts';
import { plainRecipe } from '#shared/recipes.ts';
import { tempFolder, testCore } from '#tests/support/core.ts';
import { docxOf, odtOf, paragraph, wordTable, xlsxOf } from '#tests/support/office.ts';
import { pdfOf } from '#tests/support/pages.ts';
import { vcalendar, vevent } from '../calendar/support.ts';
import { bytesOf, PNG, SOUP, zip } from './samples.ts';
import { drafts, importFiles, read } from './support.ts';

const [LIST, METHOD] = ['250 g red lentils\n1 onion', 'Soften the onion.\nSimmer.'];
const TYPED = `Lentil soup\nServes 4\nIngredients\n${LIST}\nMethod\n${METHOD}`.split('\n');
const ROW = ['Lentil soup', '4', LIST, METHOD];
const MELA = { id: '1', title: 'Lentil soup', yield: '4', ingredients: LIST, instructions: METHOD };
const items = (name: string, text: string) => text.replace(/.+/g, `<li class="${name}">$&</li>`);
const copyMeThat = (more = '') =>
  `<html><body><div class="recipe"><div id="name">Lentil soup</div><a id="recipeYield">4</a>${more}<ul id="recipeIngredients">${items('recipeIngredient', LIST)}</ul><ol>${items('instruction', METHOD)}</ol></div></body></html>`;
const csv = (between: string, ...rows: string[][]) =>
  rows.map((row) => row.map((cell) => `"${cell}"`).join(between)).join('\r\n');
const words = (...lines: string[]) => lines.map((line) => paragraph(line)).join('');
const withTable = (table: string) => `# Lentil soup\nServes 4\n\n${table}\n\n## Method\n${METHOD}`;

test.each(
  Object.entries({
    Word: docxOf(words(...TYPED)),
    'Word with a table': docxOf(
      words(...TYPED.slice(0, 3)) +
        wordTable([
          ['Qty', 'Item'],
          ['250 g', 'red lentils'],
          ['1', 'onion'],
        ]) +
        words(...TYPED.slice(5)),
    ),
    'Word in two columns': docxOf(
      words(...TYPED.slice(0, 2)) +
        wordTable([
          ['Ingredients', 'Method'],
          [LIST, METHOD],
        ]),
    ),
    OpenDocument: odtOf(TYPED),
    PDF: pdfOf([TYPED]),
    CSV: csv(',', ['Title', 'Servings', 'Ingredients', 'Directions'], ROW),
    'CSV in Spanish, under a title': `Mis recetas\n\n${csv(';', ['Nombre', 'Raciones', 'Ingredientes', 'Preparación'], ROW)}`,
    'CSV with its list on one line':
      'name,serves,ingredients,steps\nLentil soup,4,250 g red lentils; 1 onion,"Soften the onion.\nSimmer."',
    Excel: xlsxOf('Soups', [['Recipe', 'Serves', 'Ingredients', 'Method'], ROW]),
    Mela: zip({ 'Lentil soup.melarecipe': MELA }),
    'Copy Me That': zip({ 'recipes.html': copyMeThat() }),
    'front matter': `---\ntitle: Lentil soup\nservings: 4\n---\n## Ingredients\n- 250 g [[Lentils|red lentils]]\n- 1 [[onion]]\n## Method\n${METHOD}`,
    'front matter alone':
      '---\ntitle: Lentil soup\nyield: 4\ningredients: [250 g red lentils, 1 onion]\ndirections:\n- Soften the onion.\n- Simmer.\n---\n',
    'a Markdown table': withTable(
      '## Ingredients\n\n| Ingredient | Amount |\n|---|--:|\n| red lentils | 250 g |\n| onion | 1 |',
    ),
    'a table with units and no heading': withTable(
      'Ingredient | Amount | Unit\n--|--|--\nred lentils | 250 | g\nonion | 1 |',
    ),
    'a copied page':
      'Lentil soup\nJump to Recipe\nServings: 4\nIngredients\nUS Customary - Metric\n1x 2x 3x\n▢ 250 g red lentils\n▢ 1 onion\nInstructions\nStep 1\nSoften the onion.\nStep 2\nSimmer.\nNutrition\nCalories: 200kcal',
  }),
)('%s gives the recipe', async (_, content) => {
  expect((await drafts(content)).map(plainRecipe)).toMatchObject([
    {
      title: 'Lentil soup',
      servings: 4,
      ingredients: [
        { quantity: 250, unit: 'gram', name: 'red lentils' },
        { quantity: 1, unit: null, name: 'onion' },
      ],
      steps: METHOD.split('\n'),
    },
  ]);
});

test('groups, tags, times, sources and pictures come along', async () => {
  const names = ['Title', 'Course', 'Source', 'Url', 'Prep Time', 'Ingredients', 'Tags'];
  const row = ['Dal', 'Main', 'Gran', 'https://example.com/dal', '15', ', Base\n1 onion', 'cheap, quick'];
  expect(await drafts(csv(',', names, row))).toMatchObject([
    { tags: ['Main', 'cheap', 'quick'], source: row[3], prepMinutes: 15, ingredients: [{ group: 'Base' }] },
  ]);
  const mela = {
    ...MELA,
    ingredients: '# Base\n1 onion',
    instructions: '# First\n**Fry**.',
    images: [PNG.toString('base64')],
  };
  expect((await read(mela)).found).toMatchObject([
    { draft: { ingredients: [{ group: 'Base' }], steps: ['First: Fry.'] }, pictures: [PNG] },
  ]);
  const page = copyMeThat('<img class="recipeImage" src="images/a.png">');
  expect(
    (await read(zip({ 'recipes.html': page, 'images/a.png': PNG, 'images/b.png': '' }))).found,
  ).toMatchObject([{ pictures: [PNG] }]);
});

const calendar = (title: string) => vcalendar(vevent(`UID:${title}`, `SUMMARY:${title}`, 'DTSTART:20270201'));

test('an archive of calendars and notes comes in whole or not at all', async () => {
  const core = testCore();
  const good = {
    'Calendar/Family.ics': calendar('Swim'),
    'Calendar/sam': calendar('Yoga'),
    'Flapjack.md': '---\ntags: [baking]\n---\n## Ingredients\n- 200 g oats\n## Method\n1. Bake.',
  };
  const events = async () =>
    (await core.tool('calendar_list', { from: '2027-02-01', to: '2027-02-02' })).data;
  const cut = await importFiles(core, {
    'cut.zip': zip({ ...good, 'Work.ics': calendar('Call').slice(0, -20) }),
  });
  expect(cut).toMatchObject({
    sources: [{ refusal: expect.stringMatching(/Work.ics.*cut short/) }],
    undoable: false,
  });
  expect(await events()).toMatchObject({ events: [] });

  const { sources } = await importFiles(core, { 'all.zip': zip(good) });
  expect(describeSource(sources[0])).toBe('1 recipe added · 2 events added');
  expect(sources[0].recipes).toMatchObject([{ title: 'Flapjack', tags: ['baking'] }]);
  expect(await events()).toMatchObject({ events: [{ title: 'Swim' }, { title: 'Yoga' }] });
});

test('calendars and exports are told from documents by their content', async () => {
  const folder = tempFolder({
    'term.txt': calendar('Swim'),
    'soup.json': bytesOf(SOUP),
    'package.json': '{"name":"hearth"}',
    'soup.docx': docxOf(words(...TYPED)),
  });
  const paths = ['term.txt', 'soup.json', 'package.json', 'soup.docx', 'gone'].map((name) =>
    join(folder, name),
  );
  expect(await testCore().call('importing.recognise', { paths })).toEqual(paths.slice(0, 2));
});
