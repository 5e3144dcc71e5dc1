import { mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { inspectGguf, modelPath, tryEngine } from '#main/models/index.ts';
import { formatBytes, formatMemory } from '#shared/bytes.ts';
import { HearthError } from '#shared/errors.ts';
import { EMBEDDER, fileTitle } from '#shared/installing.ts';
import { memoryBytes } from './catalogue.ts';
import { requireRoom } from './disk.ts';
import { bytesKept, download, type Download } from './download.ts';
import { makeEmbedder } from './embedder/make.ts';
import { listFiles } from './hub.ts';
import type { Job } from './job.ts';
import { readModelFolder } from './model-files.ts';

/** A download takes its real name only once it has been checked, so a run never meets half a file. */
export const UNFINISHED = '.part';

const ONE_OF_SEVERAL = /-\d{5}-of-\d{5}\.gguf$/i;

async function findOnHub(job: Job, address: string, path: string): Promise<Download> {
  const parts = address.replace('hf:', '').split('/');
  const [repository, file] = [parts.slice(0, 2).join('/'), parts.slice(2).join('/')];
  if (ONE_OF_SEVERAL.test(file)) throw new HearthError('setup.gguf.split', { file });
  const listed = (await listFiles(job, repository, posix.dirname(file))).find((each) => each.path === file);
  if (!listed?.lfs) throw new HearthError('setup.gguf.notListed', { repository, file });
  if (listed.size > memoryBytes()) {
    const sizes = { size: formatBytes(listed.size), memory: formatMemory(memoryBytes()) };
    throw new HearthError('setup.gguf.tooLarge', { file, ...sizes });
  }
  const url = `${job.hub}/${repository}/resolve/main/${file}`;
  return { url, path: path + UNFINISHED, bytes: listed.size, sha256: listed.lfs.oid };
}

async function fetchGguf(job: Job, address: string, path: string): Promise<void> {
  if (address === EMBEDDER.model) {
    await makeEmbedder(job, path + UNFINISHED);
    return renameSync(path + UNFINISHED, path);
  }
  const model = fileTitle(address);
  job.report({ step: 'download', model, doneBytes: 0, totalBytes: 0 });
  const file = await findOnHub(job, address, path);
  requireRoom({ folder: dirname(path), bytes: file.bytes - bytesKept(file) });
  await tryEngine(job.signal);
  mkdirSync(dirname(path), { recursive: true });
  await download(job, file, (doneBytes) => {
    if (doneBytes < file.bytes) job.report({ step: 'download', model, doneBytes, totalBytes: file.bytes });
    else job.report({ step: 'check', model, doneBytes: 0, totalBytes: 0 });
  });
  renameSync(file.path, path);
}

function fileAt(path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
  const { format, files } = readModelFolder(path);
  if (format !== 'gguf' || !files[0]) throw new HearthError('setup.gguf.safetensors', { path });
  return join(path, files[0].name);
}

/** Readies a model for the built-in engine, and gives it as a profile names it. A user's file stays where it is. */
export async function getGguf(job: Job, model: string): Promise<string> {
  const onHub = model.startsWith('hf:');
  const path = fileAt(modelPath(job.home, model));
  if (onHub) await inspectGguf(path).catch(() => fetchGguf(job, model, path));
  await inspectGguf(path);
  return onHub ? model : path;
}
