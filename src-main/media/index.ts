import { runJob } from '#main/tools/workers.ts';
import type { MediaSource } from '#shared/media.ts';
import type { Picture } from './canvas.ts';
import type { ScannedLine, Word } from './ocr/lines.ts';
import type { Scan } from './ocr/scan.ts';
import type { PagePicture, PictureJob } from './pictures.worker.ts';
import type { ScanJob } from './scan.worker.ts';

export { around, levelShare, quantile, type Rect, widthOf } from './ocr/geometry.ts';
export { findPhotoReader, type PhotoReaderFiles, photoReaderFolder } from './ocr/paddle/files.ts';
export type { PagePicture, Picture, Scan, ScannedLine, Word };

/** Small print on a double page can still be read at this size. */
const PAGE_PIXELS = 3200;
/** Vision models shrink anything larger, or spend their context on it. */
const MODEL_PIXELS = 1568;
const THUMBNAIL_PIXELS = 720;

function pictures(
  job: PictureJob,
  signal: AbortSignal,
  onProgress?: (done: number) => void,
): Promise<PagePicture[]> {
  return runJob<PictureJob, PagePicture[], number>('media/pictures', job, signal, onProgress);
}

async function onePicture(job: PictureJob, signal: AbortSignal): Promise<Picture> {
  const [picture] = await pictures({ ...job, imagesOnly: true }, signal);
  return picture as Picture;
}

export function sourceOf(bytes: Uint8Array): MediaSource {
  return { name: '', base64: Buffer.from(bytes).toString('base64') };
}

/** An image as a model should get it. A PDF is refused, like any file that is bad or past a limit. */
export function prepareImage(source: MediaSource, signal: AbortSignal): Promise<Picture> {
  return onePicture({ sources: [source], longestSide: MODEL_PIXELS }, signal);
}

/** A copy for a list of recipes. */
export async function shrinkPhoto(bytes: Uint8Array, signal: AbortSignal): Promise<Uint8Array> {
  return (await onePicture({ sources: [sourceOf(bytes)], longestSide: THUMBNAIL_PIXELS }, signal)).bytes;
}

/** A picture of each image and of each page of each PDF, in order. Progress counts files. */
export function preparePages(
  sources: MediaSource[],
  signal: AbortSignal,
  onProgress?: (done: number) => void,
): Promise<PagePicture[]> {
  return pictures({ sources, longestSide: PAGE_PIXELS }, signal, onProgress);
}

/** Clockwise. */
export function turnPage({ bytes }: Picture, quarterTurns: number, signal: AbortSignal): Promise<Picture> {
  return onePicture({ sources: [sourceOf(bytes)], longestSide: PAGE_PIXELS, quarterTurns }, signal);
}

/** The text of each page of a PDF. That of a scanned page is empty. */
export function pdfText(source: MediaSource, signal: AbortSignal): Promise<string[]> {
  return runJob<MediaSource, string[]>('media/pdf-text', source, signal);
}

/** The text of a document that is not a PDF, or of any file of plain text, such as code. */
export function documentText(source: MediaSource, signal: AbortSignal): Promise<string> {
  return runJob<MediaSource, string>('media/documents/document-text', source, signal);
}

/** Reads the writing on each page, offline. Progress counts pages. */
export function scanPages(
  job: ScanJob,
  signal: AbortSignal,
  onProgress?: (done: number) => void,
): Promise<Scan[]> {
  return runJob<ScanJob, Scan[], number>('media/scan', job, signal, onProgress);
}
