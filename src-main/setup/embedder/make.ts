import { mkdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { tryEngine } from '#main/models/index.ts';
import { runJob } from '#main/tools/workers.ts';
import { HearthError, messageOf } from '#shared/errors.ts';
import { EMBEDDER } from '#shared/installing.ts';
import { downloadWeights } from '../hub.ts';
import type { Job } from '../job.ts';
import type { Conversion } from './granite.ts';

/** Eight bits for each weight instead of sixteen, and the vocabulary. */
const CONVERTED_SHARE = 0.6;

/** Makes the embedder at `path` from its publisher's weights. The download is kept until that has worked. */
export async function makeEmbedder(job: Job, path: string): Promise<void> {
  const { name: model, repository } = EMBEDDER;
  job.report({ step: 'download', model, doneBytes: 0, totalBytes: 0 });
  await tryEngine(job.signal);
  const { folder } = await downloadWeights(job, repository, model, {
    folder: dirname(path),
    factor: CONVERTED_SHARE,
  });
  job.report({ step: 'convert', model, doneBytes: 0, totalBytes: 0 });
  mkdirSync(dirname(path), { recursive: true });
  await runJob<Conversion, undefined>('setup/embedder/convert-embedder', { folder, path }, job.signal).catch(
    (error: unknown) => {
      throw new HearthError('setup.embedder.notMade', { model, cause: messageOf(error).slice(0, 200) });
    },
  );
  await rm(folder, { recursive: true });
}
