import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openIndex } from '#main/knowledge/store/document-index.ts';
import { passagesOf } from '#main/knowledge/reading/passages.ts';
import type { DocumentKind } from '#main/media/documents/kinds.ts';
import { sectionsOf } from '#main/media/documents/sections.ts';
import { describePassedOver } from '#shared/indexing.ts';
import { runCli } from '#tests/support/cli.ts';
import { tempFolder, testCore } from '#tests/support/core.ts';
import { docxOf, mailOf, odtOf, wordTable, xlsxOf } from '#tests/support/office.ts';
import { filesFound } from './support.ts';

async function passages(kind: DocumentKind, content: string | Uint8Array) {
  return passagesOf(await sectionsOf(kind, Buffer.from(content), `a.${kind}`));
}

const COLUMNS = ['Item', 'Bought', 'Note'];
const ROWS = Array.from({ length: 60 }, (_, at) => [`Thing ${at}`, `${2000 + at}`, 'Works. Keep the box.']);
const lines = (between: string, edge = '') =>
  [COLUMNS, ...ROWS].map((row) => edge + row.join(between) + edge);

test.each<[DocumentKind, string | Uint8Array]>([
  ['csv', lines(',').join('\n')],
  ['csv', `Our things\r\n\r\n${lines(';').join('\r\n')}`],
  ['csv', lines('\t').join('\n')],
  ['xlsx', xlsxOf('Things', [['Our things'], COLUMNS, ...ROWS])],
  ['docx', docxOf(wordTable([COLUMNS, ...ROWS]))],
  ['markdown', `# Things\n\n${lines(' | ').toSpliced(1, 0, '---|---|---').join('\n')}`],
])('each passage of a table in %s has its headings, and each row is whole in one', async (kind, content) => {
  const texts = (await passages(kind, content)).map(({ text }) => text);
  expect(texts.length).toBeGreaterThan(3);
  for (const text of texts) expect(text).toMatch(/^(.*\n)?Item \| Bought \| Note\nThing/);
  expect(Math.max(...texts.map(({ length }) => length))).toBeLessThanOrEqual(600);
  expect(texts.join('\n').match(/^Thing \d.*/gm)).toEqual(lines(' | ').slice(1));
});

test('a sheet gives its name, and its dates and sums as it shows them', async () => {
  const sheet = xlsxOf('Bills', [['gas', new Date('2027-03-01'), 0.1 + 0.2]]);
  expect(await passages('xlsx', sheet)).toEqual([
    { heading: 'Bills', page: null, text: 'gas | 2027-03-01 | 0.3' },
  ]);
});

test('a mail gives its sender, its decoded text and what is attached to it', async () => {
  const attached = { 'bill.odt': odtOf(['Pay 90 euros.']), 'bad.docx': 'junk' };
  expect(
    await passages('mail', mailOf('=?utf-8?q?Revisi=C3=B3n?=', '<p>El t=E9cnico viene.', attached)),
  ).toMatchObject([
    { heading: 'Revisión', text: expect.stringMatching(/From: Marsh Heating[^]*El técnico viene\.$/) },
    { heading: 'bill.odt', text: 'Pay 90 euros.' },
    { heading: 'bad.docx', text: expect.stringContaining('bad.docx is damaged') },
  ]);
});

function declaring(size: number) {
  const sheet = Buffer.from(xlsxOf('A', [['a']]));
  sheet.writeUInt32LE(size, sheet.indexOf('PK\x01\x02') + 24);
  return sheet;
}

test.each<[DocumentKind, string | Uint8Array, string]>([
  ['xlsx', xlsxOf('A', [['a']]).subarray(0, -30), 'a.xlsx is damaged'],
  ['xlsx', Buffer.from('d0cf11e0a1b11ae10000', 'hex'), 'a.xlsx is encrypted'],
  ['xlsx', declaring(3e9), 'a.xlsx unpacks to more than the limit of 300 MB'],
  ['odt', 'junk', 'a.odt is damaged'],
  ['odt', odtOf([], '<manifest:encryption-data/>'), 'a.odt is encrypted'],
  ['csv', Buffer.from(Array.from({ length: 256 }, (_, at) => at)), 'is not text'],
  ['mail', 'junk', 'is not an e-mail'],
  ['mail', 'From: a@example.org\nContent-Type: application/pkcs7-mime\n\nAAAA', 'is an encrypted e-mail'],
])('bad %s file %# is refused by name', (kind, content, cause) =>
  expect(passages(kind, content)).rejects.toThrow(cause),
);

test('a word or code is found with or without its hyphen, and a folder says what it passed over', async () => {
  const folder = tempFolder({
    'router.txt': 'The Wi-Fi password is on the router, model HC28-7719.',
    'school.txt': 'Send an email to the office.',
    'a.JPG': '',
    'old/b.jpg': '',
    'old/c.doc': '',
    'old/Makefile': '',
    '.hidden': '',
  });
  const core = testCore();
  const { passedOver } = await core.call('knowledge.index', { paths: [folder, join(folder, 'old')] });
  expect(describePassedOver(passedOver)).toMatch(
    /^4 files were passed over.*: 2 .jpg, 1 .doc,? and 1 of another kind/,
  );
  for (const query of ['wifi', 'wi-fi', 'hc287719'])
    expect(await filesFound(core, query)).toEqual(['router.txt']);
  expect(await filesFound(core, 'e-mail')).toEqual(['school.txt']);
});

// Each library is a chunk of its own, which a fault in bundling breaks while the sources work.
test('the built command line reads every kind of document', async () => {
  const folder = tempFolder({
    'a.docx': docxOf(wordTable([COLUMNS])),
    'a.odt': odtOf(['The deposit']),
    'a.xlsx': xlsxOf('Bills', [['gas', 40]]),
    'a.csv': 'item,warranty',
    'a.eml': mailOf('Visit', 'The plumber comes.'),
    'gbk.txt': Buffer.from('b1f9cfe4', 'hex'),
  });
  const { json } = await runCli(tempFolder(), ['index', folder, '--json']);
  expect(json).toMatchObject([{ documents: 6, skipped: [] }]);
});

test('an index of the first version is searched while its documents are read again', () => {
  const [path, file] = [join(tempFolder(), 'knowledge.db'), { path: '/lease.txt', stamp: '1' }];
  const first = openIndex(path);
  const document = first.begin(file.path);
  first.append(document, file.path, [{ text: 'The deposit', page: null, heading: null }]);
  first.finish(document, file, null);
  first.close();
  new Sqlite(path).exec('PRAGMA user_version = 1').close();
  const index = openIndex(path);
  expect(index.outdated([file])).toEqual([file]);
  expect(index.search({ terms: ['deposit'], vector: null }, 5)).toMatchObject([{ text: 'The deposit' }]);
  index.close();
});
