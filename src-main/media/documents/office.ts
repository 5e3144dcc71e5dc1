import { formatBytes } from '#shared/bytes.ts';
import { MAX_DOCUMENT_BYTES } from '#shared/commands/knowledge.ts';
import { HearthError } from '#shared/errors.ts';
import type { OfficeKind } from './kinds.ts';
import type { Table } from './tables.ts';

/** Office keeps a document with a password in its older container, not in a zip. */
const COMPOUND_FILE = Buffer.from('d0cf11e0a1b11ae1', 'hex');
const MAX_UNPACKED_BYTES = 3 * MAX_DOCUMENT_BYTES;

export function isCompoundFile(bytes: Uint8Array): boolean {
  return COMPOUND_FILE.equals(bytes.subarray(0, COMPOUND_FILE.length));
}

/** Which kind of document a zip is, from its parts. */
export function officeKindOf(parts: { path: string; read: () => Uint8Array }[]): OfficeKind | undefined {
  const part = (name: string): (typeof parts)[number] | undefined => parts.find(({ path }) => path === name);
  if (part('word/document.xml')) return 'docx';
  if (part('xl/workbook.xml')) return 'xlsx';
  return new TextDecoder().decode(part('mimetype')?.read()).includes('opendocument.text') ? 'odt' : undefined;
}

/** Refuses, before a library unpacks it, a document that has a password or would unpack too far. */
async function checkParts(bytes: Buffer, file: string): Promise<void> {
  const locked = new HearthError('knowledge.skip.locked', { file });
  if (isCompoundFile(bytes)) throw locked;
  const zip = await import('@zip.js/zip.js');
  const parts = await new zip.ZipReader(new zip.Uint8ArrayReader(bytes)).getEntries();
  if (parts.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0) > MAX_UNPACKED_BYTES)
    throw new HearthError('knowledge.skip.unpacksTooFar', { file, limit: formatBytes(MAX_UNPACKED_BYTES) });
  const manifest = parts.find(({ filename }) => filename === 'META-INF/manifest.xml');
  const listed = manifest?.directory === false ? await manifest.getData(new zip.TextWriter()) : '';
  if (listed.includes('encryption-data') || parts.some(({ encrypted }) => encrypted)) throw locked;
}

async function opening<Content>(bytes: Buffer, file: string, read: () => Promise<Content>): Promise<Content> {
  try {
    await checkParts(bytes, file);
    return await read();
  } catch (cause) {
    throw cause instanceof HearthError ? cause : new HearthError('media.damaged', { file }, { cause });
  }
}

/** A word processor's document as HTML. `file` names it in errors. */
export function htmlOf(kind: 'docx' | 'odt', bytes: Buffer, file: string): Promise<string> {
  return opening(bytes, file, async () => {
    if (kind === 'odt') return (await import('odf-kit/reader')).odtToHtml(bytes, { fragment: true });
    const { default: mammoth } = await import('mammoth');
    const convertImage = mammoth.images.imgElement(() => Promise.resolve({ src: '' }));
    return (await mammoth.convertToHtml({ buffer: bytes }, { convertImage })).value;
  });
}

/** As a spreadsheet shows it: a time of day without its date, and a sum without the error of its last bit. */
function shown(cell: unknown): string {
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  if (!(cell instanceof Date))
    return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
  const written = new Date(Math.round(cell.getTime() / 60_000) * 60_000).toISOString();
  const [day = '', time = ''] = written.slice(0, 16).split('T');
  return day < '1900' ? time : time === '00:00' ? day : `${day} ${time}`;
}

export function sheetsOf(bytes: Buffer, file: string): Promise<Table[]> {
  return opening(bytes, file, async () => {
    const { default: readWorkbook } = await import('read-excel-file/node');
    const sheets = await readWorkbook(bytes);
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(shown)) }));
  });
}
