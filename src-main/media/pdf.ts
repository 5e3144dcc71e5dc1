import { HearthError } from '#shared/errors.ts';
import { MAX_MEGAPIXELS } from '#shared/media.ts';
import type { MediaFile } from './load.ts';

export type Pdf = Awaited<ReturnType<typeof import('unpdf').getDocumentProxy>>;

export async function openPdf({ bytes }: MediaFile): Promise<Pdf> {
  const { getDocumentProxy } = await import('unpdf');
  // At any other verbosity, warnings go to standard output.
  return getDocumentProxy(Uint8Array.from(bytes), { verbosity: 0, maxImageSize: MAX_MEGAPIXELS * 1e6 });
}

/** Names the file in whatever goes wrong with `work` on a PDF. */
export async function naming<Result>(file: MediaFile, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    if (cause instanceof HearthError) throw cause;
    const locked = cause instanceof Error && cause.name === 'PasswordException';
    throw new HearthError(locked ? 'media.locked' : 'media.damaged', { file: file.name }, { cause });
  }
}

export function withPdf<Result>(file: MediaFile, work: (pdf: Pdf) => Promise<Result>): Promise<Result> {
  return naming(file, async () => work(await openPdf(file)));
}

/** A page, counted from 1, as a PNG. */
export async function drawPdfPage(pdf: Pdf, number: number, longestSide: number): Promise<Uint8Array> {
  const { renderPageAsImage } = await import('unpdf');
  const page = await pdf.getPage(number);
  const { width, height } = page.getViewport({ scale: 1 });
  const scale = longestSide / Math.max(width, height);
  const png = await renderPageAsImage(pdf, number, { scale, canvasImport: () => import('@napi-rs/canvas') });
  page.cleanup();
  return png;
}
