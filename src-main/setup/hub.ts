import { mkdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { z } from 'zod';
import { codeOf, HearthError, messageOf } from '#shared/errors.ts';
import { CONVERSION_FACTOR, requireRoom } from './disk.ts';
import { bytesKept, download, type Download } from './download.ts';
import { importModel, modelName } from './import.ts';
import type { Job, OllamaJob } from './job.ts';
import { safetensorsFiles, totalBytes, type ModelFile, type ModelFolder } from './model-files.ts';

export const HUB = 'https://huggingface.co';

const REPOSITORY = /^\w[\w.-]*\/\w[\w.-]*$/;
const LISTING_TIMEOUT_MS = 60_000;

const listing = z.array(
  z.object({ path: z.string(), size: z.number().default(0), lfs: z.object({ oid: z.string() }).optional() }),
);

/** Where safetensors wait until a model has been made of them. */
export function downloadsFolder(home: string): string {
  return join(home, 'downloads');
}

export async function listFiles(
  { net, hub, signal }: Job,
  repository: string,
  folder = '.',
): Promise<z.output<typeof listing>> {
  const url = `${hub}/api/models/${repository}/tree/${posix.join('main', folder)}`;
  try {
    const soon = AbortSignal.any([signal, AbortSignal.timeout(LISTING_TIMEOUT_MS)]);
    const response = await net.toChosen(url, { signal: soon });
    if (response.ok) return listing.parse(await response.json());
    await response.body?.cancel();
    throw new HearthError('setup.hub.refused', { url: `${hub}/${repository}`, status: response.status });
  } catch (error) {
    if (error instanceof HearthError) throw error;
    throw new HearthError('setup.hub.unreachable', { hub, cause: codeOf(error) ?? messageOf(error) });
  }
}

/** A repository's files, each as it would be downloaded into `folder`. */
export async function listDownloads(
  job: Job,
  repository: string,
  folder: string,
): Promise<(Download & ModelFile)[]> {
  return (await listFiles(job, repository)).map(({ path, size, lfs }) => ({
    name: path,
    url: `${job.hub}/${repository}/resolve/main/${path}`,
    path: join(folder, path),
    bytes: size,
    sha256: lfs?.oid,
  }));
}

/** Reports them as one download, of `model`. */
export async function downloadAll(job: Job, model: string, files: (Download & ModelFile)[]): Promise<void> {
  for (const [index, file] of files.entries()) {
    const before = totalBytes(files.slice(0, index));
    mkdirSync(dirname(file.path), { recursive: true });
    await download(job, file, (done) =>
      job.report({ step: 'download', model, doneBytes: before + done, totalBytes: totalBytes(files) }),
    );
  }
}

/** Downloads a repository's safetensors, if there is also room for what is made of them: `factor` times their size. */
export async function downloadWeights(
  job: Job,
  repository: string,
  model: string,
  made: { folder: string; factor: number },
): Promise<ModelFolder> {
  const folder = join(downloadsFolder(job.home), repository.replace('/', '--'));
  const listed = await listDownloads(job, repository, folder);
  const files = safetensorsFiles(listed, repository);
  const total = totalBytes(files);
  requireRoom(
    { folder, bytes: files.reduce((left, file) => left - bytesKept(file), total) },
    { folder: made.folder, bytes: total * made.factor },
  );

  await downloadAll(job, model, files);
  return { folder, format: 'safetensors', files };
}

/** Imports a repository's safetensors. The download is kept until that has worked. */
export async function importFromHub(job: OllamaJob, repository: string): Promise<string> {
  if (!REPOSITORY.test(repository)) throw new HearthError('setup.hub.badName', { repository });
  const model = modelName(repository);
  const source = await downloadWeights(job, repository, model, {
    folder: job.ollamaFolder,
    factor: CONVERSION_FACTOR,
  });
  await importModel(job, model, source);
  await rm(source.folder, { recursive: true });
  return model;
}
