// Bundling can break what the sources do well, so each file format and each worker goes through the built program once.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bytesOf, page, SOUP, zip } from '#tests/household/importing/samples.ts';
import { engineHome } from '#tests/models/builtin/tiny-model.ts';
import { runCli } from '#tests/support/cli.ts';
import { tempFolder } from '#tests/support/core.ts';
import { docxOf, mailOf, odtOf, paragraph, xlsxOf } from '#tests/support/office.ts';
import { drawPage, pdfOf } from '#tests/support/pages.ts';
import { ROOT } from '../../bin/found.js';

const FILLER = 'Keep this booklet in a safe place, and hand it on with the appliance.';
const TEA = [
  'Mint tea',
  'Ingredients',
  '500 ml water',
  '2 tsp sugar',
  'Method',
  'Boil the water, and pour it on.',
];
const EVENT = 'BEGIN:VEVENT\nUID:swim\nSUMMARY:Swim\nDTSTART:20260601T090000Z\nEND:VEVENT';

const DOCUMENTS = {
  'a.txt': 'The rent is paid.',
  'b.md': '# Lease\n\nThe **rent** is due.',
  'c.html': '<h1>Lease</h1><p>No pets are allowed.',
  'd.pdf': pdfOf([[FILLER, 'The keys were returned.']]),
  'e.docx': docxOf(paragraph('Bring the deposit on Monday.')),
  'f.odt': odtOf(['The boiler was serviced.']),
  'g.xlsx': xlsxOf('Bills', [['gas', 40]]),
  'h.csv': 'bill,paid\nwater,25',
  'i.eml': mailOf('Visit', '<p>The plumber comes on Friday.'),
};

/** Each holds one recipe. */
const RECIPES = {
  'a.json': bytesOf(SOUP),
  'b.html': page(SOUP),
  'c.zip': zip({ 'soup/recipe.json': SOUP }),
  'd.paprikarecipes': zip({
    'tea.paprikarecipe': gzipSync(bytesOf({ name: 'Tea', ingredients: '1 l water', directions: 'Boil.' })),
  }),
  'e.txt': TEA.join('\n'),
  'f.md': '# Tea\n\n## Ingredients\n\n- 1 l water\n\n## Method\n\n1. Boil.',
  'g.csv': 'name,ingredients,steps\nTea,1 l water; 2 tsp tea,Boil.',
  'h.docx': docxOf(TEA.map((line) => paragraph(line)).join('')),
};

function pathsOf(files: Record<string, string | Uint8Array>): string[] {
  const folder = tempFolder(files);
  return Object.keys(files).map((name) => join(folder, name));
}

test('the built command line reads each format, and starts each of its workers', async () => {
  const home = engineHome();
  // Its one model writes, and makes no embeddings.
  const config = join(home, 'config.yaml');
  writeFileSync(config, readFileSync(config, 'utf8').replace('embedding', 'fast'));
  const log = join(tempFolder(), 'started');
  const [note] = pathsOf({
    'note.mjs': `process.getBuiltinModule('fs').appendFileSync(${JSON.stringify(log)}, process.argv[1] + '\\n');`,
  });
  async function hearth(...args: string[]) {
    const env = { NODE_OPTIONS: `--import=${pathToFileURL(note).href}` };
    const { code, json, stderr } = await runCli(home, [...args, '--json'], env);
    expect(code, stderr).toBe(0);
    return json.at(-1);
  }

  const documents = pathsOf(DOCUMENTS);
  expect(await hearth('index', ...documents)).toMatchObject({ documents: documents.length, skipped: [] });
  const { passages } = await hearth('tool', 'knowledge_search', '{"query":"deposit"}');
  expect(passages.map(({ file }) => basename(file))).toEqual(['e.docx']);

  const calendar = `BEGIN:VCALENDAR\nVERSION:2.0\n${EVENT}\nEND:VCALENDAR\n`;
  const imported = await hearth('import', ...pathsOf({ ...RECIPES, 'i.ics': calendar }));
  expect([imported.recipes.length, imported.events]).toEqual([Object.keys(RECIPES).length, 1]);

  const [blank, printed] = [drawPage([]), drawPage([`# ${TEA[0]}`, ...TEA.slice(1)])];
  const pages = pathsOf({
    'a.png': printed.encodeSync('png'),
    'b.jpg': blank.encodeSync('jpeg'),
    'c.webp': blank.encodeSync('webp'),
    'd.heic': readFileSync(join(ROOT, 'tests/fixtures/sideways.heic')),
  });
  expect(await hearth('extract', ...pages)).toMatchObject({ recipes: [{ title: 'Mint tea' }] });

  const attached = documents.filter((path) => /pdf$|docx$/.test(path)).flatMap((path) => ['--image', path]);
  expect(await hearth('ask', '--agent', 'chat', ...attached, 'what is this?')).toMatchObject({
    status: 'ok',
  });

  await hearth('ask', 'add milk and 6 eggs to the shopping list');
  expect((await hearth('tool', 'shopping_list')).items).toHaveLength(2);

  const { path } = await hearth('backup', 'export', tempFolder());
  expect(await hearth('backup', 'restore', path)).toMatchObject({ counts: { events: 1 } });

  const started = readFileSync(log, 'utf8')
    .split('\n')
    .map((script) => basename(script));
  const programs = readdirSync(join(ROOT, 'out/main')).filter((name) => /^engine|\.worker\.js$/.test(name));
  // That one starts only after a download. The app's test of its chunks loads it.
  expect(programs.filter((name) => !started.includes(name))).toEqual(['convert-embedder.worker.js']);
});
