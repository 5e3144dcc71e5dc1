import { posix } from 'node:path';
import type { OfficeKind } from '#main/media/documents/kinds.ts';
import { htmlOf, sheetsOf } from '#main/media/documents/office.ts';
import { headerOf } from '#main/media/formats.ts';
import { withPdf } from '#main/media/pdf.ts';
import { decodeText } from '#main/decode.ts';
import { HearthError } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { checkSize, sizeLimit } from '../limits.ts';
import { readJson } from './json.ts';
import { kindOf, SAMPLE_BYTES } from './kind.ts';
import { readPage } from './page.ts';
import type { Beside, Content, Reading } from './reading.ts';
import { delimiterOf, readRecipeCsv, readRows } from './spreadsheet.ts';
import { readStretches } from './text.ts';
import { markdownOf } from './word.ts';

/** A note that is one recipe with no title is known by its file's name. */
function readText(text: string, name = ''): Reading {
  const stretches = readStretches(text);
  const drafts = stretches.filter(({ isRecipe }) => isRecipe).map(({ draft }) => draft);
  const title = drafts.length === 1 ? posix.parse(name).name : '';
  const others = stretches.filter(
    ({ draft, isRecipe }) => !isRecipe && (draft.description || draft.steps[0]),
  );
  const skipped = others.map(({ draft }) => ({ name: draft.title, why: t('importing.skipped.notRecipe') }));
  return {
    found: drafts.map((draft) => ({ draft: { ...draft, title: draft.title || title }, pictures: [] })),
    skipped: drafts.length > 0 ? skipped : [],
  };
}

async function pdfText({ bytes, name = 'PDF' }: Content): Promise<string> {
  const file = { name, kind: 'pdf', bytes: Buffer.from(bytes) } as const;
  if (!headerOf(file.bytes, 'pdf').whole) throw new HearthError('importing.refused.damaged');
  const { extractText } = await import('unpdf');
  const pages = await withPdf(file, async (pdf) => (await extractText(pdf)).text);
  if (!pages.join('').trim()) throw new HearthError('importing.refused.scan');
  return pages.join('\n');
}

export async function readOffice(kind: OfficeKind, { bytes, name }: Content): Promise<Reading> {
  const [content, file] = [Buffer.from(bytes), name ?? kind.toUpperCase()];
  if (kind !== 'xlsx') return readText(markdownOf(await htmlOf(kind, content, file)), name);
  return { found: (await sheetsOf(content, file)).flatMap(({ rows }) => readRows(rows)), skipped: [] };
}

/** Reads one file that is not an archive. */
export async function readDocument(content: Content, beside: Beside): Promise<Reading> {
  const { bytes, name, contentType } = content;
  const kind = kindOf(bytes);
  if (kind === 'other') return { found: [], skipped: [] };
  checkSize(bytes.length, sizeLimit(kind));
  if (kind === 'calendar') return { found: [], skipped: [], calendars: [{ name: name ?? '', bytes }] };
  if (kind === 'page') return { found: readPage(bytes, beside, contentType), skipped: [] };
  if (kind === 'pdf') return readText(await pdfText(content), name);
  const text = decodeText(bytes);
  if (kind === 'json') return { found: readJson(text, beside), skipped: [] };
  const delimiter = delimiterOf(text.slice(0, SAMPLE_BYTES));
  return delimiter ? { found: readRecipeCsv(text, delimiter), skipped: [] } : readText(text, name);
}
