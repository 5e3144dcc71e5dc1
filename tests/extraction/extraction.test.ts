import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { runCli } from '#tests/support/cli.ts';
import { scriptedModel, tempFolder, testCore } from '#tests/support/core.ts';
import { never } from '#tests/support/model-server.ts';
import { drawPage, pasted, pdfOf, SCONES } from '#tests/support/pages.ts';

vi.setConfig({ testTimeout: 90_000 });

const LINES = ['250 g flour', '50 g butter', '¾ cup milk', '½ teaspoon salt', '2 eggs', '100 g cheddar'];
const page = (lines = SCONES, look = {}) => pasted(drawPage(lines, look).encodeSync('png'));
const request = (...sources: ReturnType<typeof pasted>[]) => ({ id: randomUUID(), sources });
const textsOf = ({ recipe }) => recipe.ingredients.map(({ text }) => text);
const photosIn = (home: string) =>
  existsSync(join(home, 'photos')) ? readdirSync(join(home, 'photos')) : [];
const sorted = (ingredients: string[], title = 'Cheese scones') => ({
  text: JSON.stringify({ recipes: [{ title, ingredients, steps: ['Rub in.'] }] }),
});

describe('with no model', () => {
  test('a sideways page becomes a draft that survives a restart, and is saved with its photo', async () => {
    const first = testCore();
    const stages = new Set();
    first.subscribe((event) => event.type === 'extraction' && stages.add(event.progress.stage));
    const { id, pages, drafts } = await first.call(
      'extraction.start',
      request(page(SCONES, { degrees: 90 })),
    );
    const [draft] = drafts;
    expect([...stages]).toEqual(['preparing', 'scanning']);
    expect(pages).toMatchObject([{ width: 900 }]);
    expect(textsOf(draft)).toEqual(LINES);
    expect(draft.evidence[3].place.box.left).toBeCloseTo(480 / 900, 1);
    const untitled = { draftId: draft.id, recipe: { ...draft.recipe, title: '' } };
    await expect(first.call('extraction.saveDraft', untitled)).rejects.toThrow();
    await first.call('extraction.updateDraft', {
      draftId: draft.id,
      recipe: { ...draft.recipe, title: 'Tea scones' },
    });
    expect(await first.call('recipes.search', {})).toMatchObject({ total: 0 });
    await first.close();

    const core = testCore({ home: first.home });
    expect(await core.call('extraction.list', {})).toMatchObject([{ id, readBy: 'ocr' }]);
    const recipe = await core.call('recipes.get', {
      id: await core.call('extraction.saveDraft', { draftId: draft.id }),
    });
    expect(recipe).toMatchObject({ title: 'Tea scones', photos: [expect.any(String)] });
    expect(photosIn(core.home)).toEqual(recipe.photos);
    expect(await core.call('extraction.list', {})).toEqual([]);
  });

  test('a page that the user turns stays as turned, and discarding leaves no picture', async () => {
    const core = testCore();
    const { id, outcome } = await core.call('extraction.start', request(page([])));
    expect(outcome).toBe('none');
    const { pages } = await core.call('extraction.rotate', { id, page: 0, quarterTurns: 1 });
    expect(pages).toMatchObject([{ width: 140, height: 900 }]);
    expect(photosIn(core.home)).toEqual([pages[0].photo]);
    await core.call('extraction.discard', { id });
    expect(photosIn(core.home)).toEqual([]);
  });

  test('the language is chosen from the page', async () => {
    const lines = [
      '# Flan',
      'Ingredientes',
      '4 huevos',
      '100 g de azúcar',
      'Preparación',
      'Añade la leche y los huevos con el azúcar.',
    ];
    const { recipes } = await testCore().call(
      'extraction.read',
      request(page(lines, { paper: '#222', ink: '#eee' })),
    );
    expect(recipes.map(textsOf)).toEqual([['4 huevos', '100 g de azúcar']]);
  });

  test('writing that cannot be made out opens beside an empty draft, and a damaged photo reader is named', async () => {
    const greek = Array.from({ length: 4 }, () => 'ξψζ φλξδ ζψθξ λφδ ξζψ δλφξ θψζ ξδλφ ψζξ');
    const photoReader = tempFolder({ 'det.onnx': 'no', 'rec.onnx': 'no' });
    const read = await testCore({ settings: { photoReader } }).call('extraction.start', request(page(greek)));
    expect(read).toMatchObject({
      outcome: 'unreadable',
      drafts: [{ recipe: { title: '', ingredients: [], photos: [read.pages[0].photo] } }],
      notices: [expect.stringContaining(`${photoReader} is damaged`), expect.stringContaining('“vision”')],
    });
  });

  test('hearth extract reads a PDF’s own text, finds nothing on a blank page, and refuses a bad file', async () => {
    const home = tempFolder({
      'a.pdf': pdfOf([
        [
          'Pancakes',
          '',
          '200 g flour',
          '1 l milk',
          '',
          'Whisk it all together and fry in a hot pan with butter.',
        ],
      ]),
      'blank.png': drawPage([]).encodeSync('png'),
      'bad.png': 'no',
    });
    const extract = (file: string) => runCli(home, ['extract', join(home, file), '--json']);
    const ingredients = [
      { quantity: 200, unit: 'gram', name: 'flour' },
      { quantity: 1, unit: 'litre', doubts: [] },
    ];
    expect(await extract('a.pdf')).toMatchObject({
      code: 0,
      json: [{ recipes: [{ title: 'Pancakes', ingredients }] }],
    });
    expect(await extract('blank.png')).toMatchObject({ code: 0, stdout: '{"recipes":[]}\n' });
    expect(await extract('bad.png')).toMatchObject({
      code: 1,
      cause: expect.stringContaining('bad.png is not a JPEG'),
    });
    expect(photosIn(home)).toEqual([]);
  });
});

describe('with a vision model', () => {
  async function seeing() {
    const server = await scriptedModel({ eyes: { capabilities: ['completion', 'vision'] } });
    return { server, core: testCore({ settings: server.settings() }) };
  }

  test('it transcribes, sorts, is told of its error once, and is doubted but never overruled', async () => {
    const { server, core } = await seeing();
    const lines = ['250 g flour', '80 g butter', '2 tablespoons saffron', '½ teaspoon salt'];
    server.reply(
      { text: SCONES.join('\n') },
      { text: '{"recipes":[{"title":"Cheese scones"}]}' },
      sorted(lines),
    );
    const { recipes, ...reading } = await core.call('extraction.read', request(page(), page([])));

    const asked = server.requests.map(({ messages }) => messages.at(-1));
    expect(asked.map(({ images }) => images?.[0].slice(0, 4))).toEqual(['/9j/', undefined, undefined]);
    expect(asked[2].content).toMatch(/not valid.*recipes\[0\]\.ingredients/s);
    expect(server.requests[1].format).toHaveProperty('properties.recipes');
    expect(reading).toMatchObject({ readBy: 'vision', model: 'eyes', local: true });
    expect(textsOf(recipes[0])).toEqual(lines);
    expect(recipes[0].evidence).toMatchObject([
      { doubts: [], place: { page: 0 } },
      { doubts: [{ kind: 'disagree', reason: expect.stringContaining('50 g butter') }] },
      { doubts: [{ kind: 'notFound' }], place: null },
      { doubts: [] },
    ]);
  });

  test('when it fails, the built-in reader stands in and says why', async () => {
    const { server, core } = await seeing();
    server.reply({ status: 500, error: 'the runner crashed' });
    const read = await core.call('extraction.read', request(page()));
    expect(read).toMatchObject({ readBy: 'ocr', notices: [expect.stringContaining('the runner crashed')] });
    expect(read.recipes.map(textsOf)).toEqual([LINES]);
  });

  test('Stop closes the request and keeps nothing', async () => {
    const { server, core } = await seeing();
    const input = request(page());
    server.reply({ check: () => void core.call('extraction.stop', { id: input.id }), wait: never });
    expect(await core.call('extraction.start', input)).toBeNull();
    await expect.poll(() => server.requests[0].closed).toBe(true);
    expect(await core.call('extraction.list', {})).toEqual([]);
    expect(photosIn(core.home)).toEqual([]);
  });
});

test('a text model gets no image, and only what it copied from the page is kept', async () => {
  const server = await scriptedModel();
  server.reply(sorted(['3 ounces of butter', '6 large apples', '2 cups of caviar'], 'Grand apples'));
  const prose = [
    '# Baked apples',
    '',
    'Core 6 large apples, fill them with 2 ounces of butter and',
    'sugar, then bake in a slow oven and serve them with cream.',
  ];
  const { recipes } = await testCore({ settings: server.settings() }).call(
    'extraction.read',
    request(page(prose)),
  );
  expect(JSON.stringify(server.requests)).not.toContain('images');
  expect(recipes[0].recipe.title).toBe('Baked apples');
  expect(textsOf(recipes[0])).toEqual(['2 ounces of butter', '6 large apples']);
});
