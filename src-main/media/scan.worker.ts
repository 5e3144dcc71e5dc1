import { loadImage } from '@napi-rs/canvas';
import { serveJob } from '#main/tools/workers.ts';
import type { PhotoReaderFiles } from './ocr/paddle/files.ts';
import { openPaddle } from './ocr/paddle/index.ts';
import { type Readers, type Scan, scanPage } from './ocr/scan.ts';
import { openTesseract } from './ocr/tesseract.ts';

export interface ScanJob {
  pages: Uint8Array[];
  mayTurn: boolean;
  photoReader: PhotoReaderFiles | undefined;
}

serveJob(async (job: ScanJob, report: (pagesDone: number) => void): Promise<Scan[]> => {
  const paddle = job.photoReader && (await openPaddle(job.photoReader));
  const readers: Readers = { paddle, tesseract: openTesseract(), language: 'eng' };
  const scans: Scan[] = [];
  for (const page of job.pages) {
    report(scans.length);
    scans.push(await scanPage(readers, await loadImage(page), job.mayTurn));
  }
  return scans;
});
