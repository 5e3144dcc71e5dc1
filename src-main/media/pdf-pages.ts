import { HearthError } from '#shared/errors.ts';
import { headerOf } from './formats.ts';
import type { Readers } from './ocr/scan.ts';
import { drawPdfPage, openPdf, naming } from './pdf.ts';

/** A PDF that is read a page at a time, on the calling thread. */
export interface PdfPages {
  count: number;
  /** The text of a page, counted from 1. A scanned page is read by OCR. */
  read: (page: number) => Promise<string>;
  close: () => Promise<void>;
}

const SCAN_PIXELS = 3200;
/** A scan may carry this much text of its own, such as a page number or the scanner's name. */
const STAMP_CHARACTERS = 60;

let readers: Readers | undefined;

async function recognise(png: Uint8Array): Promise<string> {
  const [{ loadImage }, { openTesseract }, { scanPage }] = await Promise.all([
    import('@napi-rs/canvas'),
    import('./ocr/tesseract.ts'),
    import('./ocr/scan.ts'),
  ]);
  readers ??= { tesseract: openTesseract(), language: 'eng' };
  const { lines } = await scanPage(readers, await loadImage(png), true);
  const text = lines.map(({ words }) => words.map((word) => word.text).join(' ')).join('\n');
  return text.replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, '');
}

export async function openPages(name: string, bytes: Buffer): Promise<PdfPages> {
  const file = { name, kind: 'pdf', bytes } as const;
  const pdf = await naming(file, () => openPdf(file));
  // The library reads what it can of a file that was cut short, and says nothing of the rest.
  if (!headerOf(bytes, 'pdf').whole) throw new HearthError('media.truncated', { file: name });

  async function read(number: number): Promise<string> {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    const text = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join('');
    page.cleanup();
    if (text.trim().length > STAMP_CHARACTERS) return text;
    const scanned = await recognise(await drawPdfPage(pdf, number, SCAN_PIXELS));
    // OCR also sees the page's own text, and reads it less well.
    return scanned.length > 1.5 * text.trim().length ? scanned : text;
  }

  return {
    count: pdf.numPages,
    read: (number) => naming(file, () => read(number)),
    close: () => pdf.loadingTask.destroy(),
  };
}
