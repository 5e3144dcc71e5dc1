import { loadImage } from '@napi-rs/canvas';
import { serveJob } from '#main/tools/workers.ts';
import { HearthError } from '#shared/errors.ts';
import { MAX_PAGES, type MediaSource } from '#shared/media.ts';
import { decodeImage, fitted, type Picture, pictureOf } from './canvas.ts';
import { loadMedia, type MediaFile } from './load.ts';
import type { Scan } from './ocr/scan.ts';
import { ownText } from './pdf-scan.ts';
import { drawPdfPage, withPdf } from './pdf.ts';

export interface PagePicture extends Picture {
  /** The text of a PDF's page that needs no scanning. */
  own?: Scan;
}

export interface PictureJob {
  sources: MediaSource[];
  longestSide: number;
  quarterTurns?: number;
  imagesOnly?: boolean;
}

function checkCount(pages: number): void {
  if (pages > MAX_PAGES) throw new HearthError('media.tooManyPages', { limit: MAX_PAGES });
}

function pdfPictures(file: MediaFile, longestSide: number, earlier: number): Promise<PagePicture[]> {
  return withPdf(file, async (pdf) => {
    checkCount(earlier + pdf.numPages);
    const pictures: PagePicture[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const own = await ownText(pdf, number);
      const png = await drawPdfPage(pdf, number, longestSide);
      pictures.push({ ...pictureOf(fitted(await loadImage(png), longestSide)), own });
    }
    return pictures;
  });
}

serveJob(async (job: PictureJob, report: (filesDone: number) => void): Promise<PagePicture[]> => {
  const { sources, longestSide, quarterTurns, imagesOnly } = job;
  const pictures: PagePicture[] = [];
  checkCount(sources.length);
  for (const [index, source] of sources.entries()) {
    report(index);
    const file = loadMedia(source);
    if (file.kind !== 'pdf')
      pictures.push(pictureOf(fitted(await decodeImage(file), longestSide, quarterTurns)));
    else if (imagesOnly) throw new HearthError('media.notAnImage', { file: file.name });
    else pictures.push(...(await pdfPictures(file, longestSide, pictures.length)));
    checkCount(pictures.length);
  }
  return pictures;
});
