import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import { formatBytes } from '#shared/bytes.ts';
import { MAX_DOCUMENT_BYTES } from '#shared/commands/knowledge.ts';
import { decodeText } from '#shared/decode.ts';
import { HearthError } from '#shared/errors.ts';
import type { DocumentKind } from './kinds.ts';
import { htmlSections, markdownSections } from './markup.ts';
import type { Section } from './passages.ts';

/** Word keeps a document with a password in its older container, not in a zip. */
const COMPOUND_FILE = Buffer.from('d0cf11e0a1b11ae1', 'hex');
const SAMPLE = 4000;
const MOST_CONTROL_CHARACTERS = 0.02;

function textOf(bytes: Buffer, file: string): string {
  const text = stripVTControlCharacters(decodeText(bytes));
  const sample = text.slice(0, SAMPLE);
  const controls = sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls > 1 + sample.length * MOST_CONTROL_CHARACTERS) {
    throw new HearthError('knowledge.skip.notText', { file });
  }
  return text;
}

/** An older page names its own encoding, such as GBK. */
function htmlOf(bytes: Buffer, file: string): string {
  const charset = /<meta[^>]+charset=["']?([\w-]+)/i.exec(bytes.toString('latin1', 0, SAMPLE))?.[1];
  if (!charset || /^utf/i.test(charset) || isUtf8(bytes)) return textOf(bytes, file);
  try {
    return new TextDecoder(charset).decode(bytes);
  } catch {
    return textOf(bytes, file);
  }
}

async function wordAsHtml(bytes: Buffer, file: string): Promise<string> {
  if (bytes.subarray(0, COMPOUND_FILE.length).equals(COMPOUND_FILE)) {
    throw new HearthError('knowledge.skip.lockedWord', { file });
  }
  const [{ default: mammoth }, zip] = await Promise.all([import('mammoth'), import('@zip.js/zip.js')]);
  try {
    const parts = await new zip.ZipReader(new zip.Uint8ArrayReader(bytes)).getEntries();
    if (parts.some(({ uncompressedSize }) => uncompressedSize > MAX_DOCUMENT_BYTES))
      throw new HearthError('knowledge.skip.tooLarge', { file, limit: formatBytes(MAX_DOCUMENT_BYTES) });
    const convertImage = mammoth.images.imgElement(() => Promise.resolve({ src: '' }));
    return (await mammoth.convertToHtml({ buffer: bytes }, { convertImage })).value;
  } catch (cause) {
    throw cause instanceof HearthError ? cause : new HearthError('media.damaged', { file }, { cause });
  }
}

/** The text of any document but a PDF. `file` names it in errors. */
export async function sectionsOf(
  kind: Exclude<DocumentKind, 'pdf'>,
  bytes: Buffer,
  file: string,
): Promise<Section[]> {
  switch (kind) {
    case 'text':
      return [{ text: textOf(bytes, file), page: null, heading: null }];
    case 'markdown':
      return markdownSections(textOf(bytes, file));
    case 'html':
      return htmlSections(htmlOf(bytes, file));
    case 'docx':
      return htmlSections(await wordAsHtml(bytes, file));
  }
}
