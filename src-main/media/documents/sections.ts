import { readFileSync, statSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { formatBytes } from '#shared/bytes.ts';
import { MAX_DOCUMENT_BYTES, MAX_DOCUMENT_CHARACTERS } from '#shared/commands/knowledge.ts';
import { decodePage, decodeText } from '#main/decode.ts';
import { codeOf, HearthError, messageOf } from '#shared/errors.ts';
import { openPages } from '../pdf-pages.ts';
import { kindOf, type DocumentKind, type Section } from './kinds.ts';
import { readMail } from './mail.ts';
import { htmlSections, markdownSections } from './markup.ts';
import { htmlOf, sheetsOf } from './office.ts';
import { readCsv, tableSection } from './tables.ts';

const SAMPLE = 4000;
const MOST_CONTROL_CHARACTERS = 0.02;

export function loadDocument(path: string, file: string): Buffer {
  try {
    if (statSync(path).size <= MAX_DOCUMENT_BYTES) return readFileSync(path);
  } catch (error) {
    throw new HearthError('media.unreadable', { file, cause: codeOf(error) ?? messageOf(error) });
  }
  throw new HearthError('knowledge.skip.tooLarge', { file, limit: formatBytes(MAX_DOCUMENT_BYTES) });
}

export function checkLength(characters: number, file: string): void {
  if (characters <= MAX_DOCUMENT_CHARACTERS) return;
  throw new HearthError('knowledge.skip.tooLong', { file, limit: MAX_DOCUMENT_CHARACTERS / 1e6 });
}

function textOf(bytes: Buffer, file: string, decode: (bytes: Buffer) => string = decodeText): string {
  const text = stripVTControlCharacters(decode(bytes));
  const sample = text.slice(0, SAMPLE);
  const controls = sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls > 1 + sample.length * MOST_CONTROL_CHARACTERS) {
    throw new HearthError('knowledge.skip.notText', { file });
  }
  return text;
}

async function pdfSections(bytes: Buffer, file: string): Promise<Section[]> {
  const pdf = await openPages(file, bytes);
  try {
    const sections: Section[] = [];
    for (let page = 1; page <= pdf.count; page++)
      sections.push({ text: await pdf.read(page), page, heading: null });
    return sections;
  } finally {
    await pdf.close();
  }
}

/** What is attached is often the point of a mail, as a bill is. One that cannot be read gives its cause as its text. */
async function mailSections(bytes: Buffer, file: string): Promise<Section[]> {
  const { letter, attached } = await readMail(bytes, file);
  const parts = [[letter]];
  for (const { name, bytes: content } of attached) {
    const kind = kindOf(name);
    if (!kind || kind === 'mail') continue;
    const sections = await sectionsOf(kind, content, name).catch((error: unknown) => [
      { text: messageOf(error) },
    ]);
    parts.push(sections.map(({ text }) => ({ text, page: null, heading: name })));
  }
  return parts.flat();
}

/** The text of a document. `file` names it in errors. */
export async function sectionsOf(kind: DocumentKind, bytes: Buffer, file: string): Promise<Section[]> {
  switch (kind) {
    case 'text':
      return [{ text: textOf(bytes, file), page: null, heading: null }];
    case 'markdown':
      return markdownSections(textOf(bytes, file));
    case 'html':
      return htmlSections(textOf(bytes, file, decodePage));
    case 'csv':
      return [tableSection({ name: null, rows: readCsv(textOf(bytes, file)).rows })];
    case 'xlsx':
      return (await sheetsOf(bytes, file)).map(tableSection);
    case 'docx':
    case 'odt':
      return htmlSections(await htmlOf(kind, bytes, file));
    case 'mail':
      return mailSections(bytes, file);
    case 'pdf':
      return pdfSections(bytes, file);
  }
}
