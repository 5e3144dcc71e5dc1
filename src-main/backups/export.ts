import { existsSync, statSync } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { stringify } from 'yaml';
import { DATABASE, databasePath } from '#main/storage/backups.ts';
import { renameDurably } from '#main/storage/durable.ts';
import type { Services } from '#main/tools/services.ts';
import { codeOf, HearthError, isNoRoom } from '#shared/errors.ts';
import { onThread } from './on-thread.ts';
import { CONFIG, filesAt, filesBesideDatabase, type FoundFile } from './parts.ts';
import { withScratch } from './scratch.ts';

const FAULTY_CONFIG = 'config-with-mistakes.yaml';

/** An export never takes the place of another file, so one that fails cannot cost an earlier one. */
function freePath(given: string, day: string): string {
  const stats = statSync(given, { throwIfNoEntry: false });
  if (!stats) return given;
  if (!stats.isDirectory()) throw new HearthError('backups.export.exists', { path: given });
  let path = join(given, `hearth-${day}.zip`);
  for (let count = 2; existsSync(path); count++) path = join(given, `hearth-${day}-${count}.zip`);
  return path;
}

/** Settings with a mistake cannot be restored. Those in force take their place, and the file goes by another name. */
async function filesBeside({ home, config }: Services, scratch: string): Promise<FoundFile[]> {
  const files = await filesBesideDatabase(home);
  if (!config.problem()) return files;
  await writeFile(join(scratch, CONFIG), stringify(config.get()));
  const renamed = files
    .filter(({ name }) => name !== FAULTY_CONFIG)
    .map((file) => (file.name === CONFIG ? { ...file, name: FAULTY_CONFIG } : file));
  return [...(await filesAt(scratch, CONFIG)), ...renamed];
}

/** It needs no room on the data folder's disk, since a full one is a reason to export. */
export async function exportEverything(
  services: Services,
  target: string,
  day: string,
  signal: AbortSignal,
): Promise<{ path: string; bytes: number }> {
  const { writeArchive } = await import('./archive.ts');
  const path = freePath(resolve(target), day);
  const { home, now } = services;
  try {
    await withScratch(home, path, async (scratch) => {
      await onThread('copy', { from: databasePath(home), to: databasePath(scratch) });
      const files = [...(await filesAt(scratch, DATABASE)), ...(await filesBeside(services, scratch))];
      const archive = join(scratch, 'export.zip');
      await writeArchive(archive, files, { madeAt: now(), home }, signal);
      renameDurably(archive, path);
    });
    return { path, bytes: (await stat(path)).size };
  } catch (error) {
    if (isNoRoom(error) || !(error instanceof Error && 'syscall' in error)) throw error;
    const key = codeOf(error) === 'ENOENT' ? 'backups.export.noFolder' : 'backups.export.failed';
    throw new HearthError(key, { path, cause: error.message });
  }
}
