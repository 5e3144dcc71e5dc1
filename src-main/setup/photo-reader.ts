import { mkdirSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { photoReaderFolder } from '#main/media/index.ts';
import { HearthError } from '#shared/errors.ts';
import { PHOTO_READER } from '#shared/installing.ts';
import { requireRoom } from './disk.ts';
import type { Download } from './download.ts';
import { downloadAll, downloadsFolder, listDownloads } from './hub.ts';
import type { Job } from './job.ts';
import { totalBytes } from './model-files.ts';

/** Each model, and its description, which for the recogniser lists its characters. */
const FILES = ['inference.onnx', 'inference.yml'];

/** Fetches the photo reader from its publisher. It is moved into place only when all of it has come. */
export async function fetchPhotoReader(job: Job): Promise<void> {
  const { name: model, repositories } = PHOTO_READER;
  const waiting = join(downloadsFolder(job.home), model);
  job.report({ step: 'download', model, doneBytes: 0, totalBytes: 0 });
  const files: (Download & { name: string })[] = [];
  for (const [part, repository] of Object.entries(repositories)) {
    const listed = await listDownloads(job, repository, join(waiting, part));
    for (const file of FILES) {
      const found = listed.find(({ name }) => name === file);
      if (!found) throw new HearthError('setup.import.lacks', { place: repository, file });
      files.push(found);
    }
  }
  requireRoom({ folder: waiting, bytes: totalBytes(files) });
  await downloadAll(job, model, files);
  const folder = photoReaderFolder(job.home);
  mkdirSync(dirname(folder), { recursive: true });
  await rm(folder, { recursive: true, force: true });
  await rename(waiting, folder);
}
