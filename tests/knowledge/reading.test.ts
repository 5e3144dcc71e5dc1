import { truncateSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { htmlSections, markdownSections } from '#main/media/documents/markup.ts';
import { passagesOf } from '#main/knowledge/reading/passages.ts';
import { MAX_DOCUMENT_BYTES } from '#shared/commands/knowledge.ts';
import { runCli } from '#tests/support/cli.ts';
import { tempFolder, testCore } from '#tests/support/core.ts';
import { docxOf, paragraph } from '#tests/support/office.ts';
import { drawPage, pdfOf } from '#tests/support/pages.ts';
import { BOILER, filesFound, LEASE, locked, scanOf } from './support.ts';

const FILLER = 'Keep this booklet in a safe place, and hand it on with the appliance.';
const MANUAL = pdfOf([[FILLER], [FILLER, 'Descale the kettle with vinegar.']]);

test('every kind of document is read, and a bad one is skipped by name with its cause', async () => {
  const page = drawPage([
    'Notice from the water company',
    'Your meter will be replaced on Thursday morning.',
    FILLER.slice(0, 34),
  ]);
  const folder = tempFolder({
    'boiler.md': BOILER,
    'utf16.TXT': Buffer.from('\ufeffLa garantía del frigorífico\r\ndura tres años.', 'utf16le'),
    'latin.txt': Buffer.from('El col·legi obre a les nou.', 'latin1'),
    'terminal.txt': '\x1b[32mBackup\x1b[0m finished',
    'chinese.txt': '热水器的保修期是五年。维修请拨打客服电话。',
    'vietnamese.txt': 'Hợp đồng thuê nhà kết thúc vào tháng sáu.'.normalize('NFD'),
    'gbk.html': Buffer.from('<meta charset="gbk"><p>\xb1\xf9\xcf\xe4</p>', 'latin1'),
    'page.html':
      '<script>var zebra;</script><h1>Bins</h1><p>Glass is collected on Fri<b>days</b> &amp; holidays.',
    'sub/letter.docx': docxOf(paragraph('School trip', 'Heading1') + paragraph('Bring a packed lunch.')),
    'manual.pdf': MANUAL,
    'scan.pdf': scanOf(page.encodeSync('jpeg', 90), page.width, page.height),
    'photo.jpg': 'not a document',
    '.hidden/secret.txt': 'zebra',
    'bad/locked.pdf': locked(MANUAL),
    'bad/cut.pdf': MANUAL.subarray(0, -9),
    'bad/junk.pdf': 'junk',
    'bad/junk.docx': 'junk',
    'bad/locked.docx': Buffer.from('d0cf11e0a1b11ae10000', 'hex'),
    'bad/program.txt': Buffer.from(Array.from({ length: 256 }, (_, at) => at)),
    'bad/empty.md': '',
    'bad/huge.txt': '',
  });
  truncateSync(join(folder, 'bad/huge.txt'), MAX_DOCUMENT_BYTES + 1);
  const core = testCore();
  const { documents, skipped } = await core.call('knowledge.index', { paths: [folder] });

  expect(skipped.map(({ cause }) => cause)).toEqual(
    [
      /^cut.pdf is incomplete/,
      /^empty.md holds no text/,
      /^huge.txt is larger than the limit of 100 MB/,
      /^junk.docx is damaged/,
      /^junk.pdf is damaged/,
      /^locked.docx is encrypted/,
      /^locked.pdf needs a password/,
      /^program.txt is damaged, or is not text/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(documents).toBe(11);
  for (const [query, file] of Object.entries({
    'how long do the warranties last?': 'boiler.md',
    'GARANTIA frigorifico': 'utf16.TXT',
    backup: 'terminal.txt',
    collegi: 'latin.txt',
    '我的热水器保修多久？': 'chinese.txt',
    'hop dong': 'vietnamese.txt',
    冰箱: 'gbk.html',
    fridays: 'page.html',
    'packed lunch': 'letter.docx',
    'meter replaced': 'scan.pdf',
    '"descale" OR (NEAR* -^:': 'manual.pdf',
  })) {
    expect(await filesFound(core, query), query).toEqual([file]);
  }
  expect(await filesFound(core, 'what do my documents say about a zebra?')).toEqual([]);
  const { data } = await core.tool('knowledge_search', { query: 'vinegar' });
  expect(data).toMatchObject({ passages: [{ file: join(folder, 'manual.pdf'), page: 2 }] });
});

test('passages are short, and hold every letter once and in order', async () => {
  const piece = fc.constantFrom(
    'word ',
    'End. ',
    '\n',
    '\r\n\r\n',
    '锅炉',
    '。',
    '𠮷',
    'x'.repeat(700),
    '\t',
  );
  const letters = (text: string) => text.replace(/\P{L}/gu, '');
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 600, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      const passages = passagesOf([{ text, page: null, heading: null }]).map((passage) => passage.text);
      expect(letters(passages.join(''))).toBe(letters(text));
      expect(passages.every((passage) => passage.length <= 600 && passage.isWellFormed())).toBe(true);
    }),
    { seed: 10, numRuns: 30 },
  );
});

test('a passage keeps to its heading, and a row to its line', () => {
  const markdown = '# Car\n\n## Tyres\n**32** psi\n```\n# no heading\n```\n## Oil\n5W-30';
  expect(passagesOf(markdownSections(markdown))).toEqual([
    { heading: 'Tyres', page: null, text: 'Car\n\nTyres\n32 psi\n# no heading' },
    { heading: 'Oil', page: null, text: 'Oil\n5W-30' },
  ]);
  const html =
    '<nav><h2>Menu</h2>Home</nav><table><tr><td><p>F22</p><td>Low\npressure<tr><td>F28<td>No gas</table>';
  expect(passagesOf(htmlSections(html))).toEqual([
    { heading: null, page: null, text: 'F22 | Low pressure\nF28 | No gas' },
  ]);
});

test('hearth index returns when documents can be searched, and names what it could not take', async () => {
  const [home, folder] = [tempFolder(), tempFolder({ 'lease.txt': LEASE, 'junk.pdf': 'junk' })];
  const indexed = await runCli(home, ['index', folder, '--json']);
  expect(indexed).toMatchObject({ code: 0, json: [{ documents: 1 }] });
  expect(indexed.cause).toContain('junk.pdf is damaged');
  const found = await runCli(home, ['tool', 'knowledge_search', '{"query":"deposit"}', '--json']);
  expect(found.json).toMatchObject([{ passages: [{ file: join(folder, 'lease.txt'), text: LEASE }] }]);
  const missing = await runCli(home, ['index', join(folder, 'nowhere.md'), '--json']);
  expect([missing.code, basename(missing.cause)]).toEqual([
    1,
    expect.stringContaining('nowhere.md was not found'),
  ]);
});
