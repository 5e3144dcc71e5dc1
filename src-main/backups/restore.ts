import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chmod, copyFile, mkdir, realpath, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { databasePath, listBackups, versionInHeader } from '#main/storage/backups.ts';
import { flushFile } from '#main/storage/durable.ts';
import type { Restorable } from '#shared/commands/backups.ts';
import { HearthError, isNoRoom, messageOf } from '#shared/errors.ts';
import { onThread } from './on-thread.ts';
import { filesBesideDatabase, FOLDERS } from './parts.ts';
import { holdPowers } from './powers.ts';
import { rehomeSettings } from './rehome.ts';
import { checkingFolder, commitRestore, finishRestore } from './swap.ts';

type Source = Pick<Restorable, 'madeAt' | 'everything'> & { home?: string };

export function discardChecked(home: string): Promise<void> {
  return rm(checkingFolder(home), { recursive: true, force: true });
}

async function copyWhole(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true });
  await copyFile(from, to);
  // A copy from a write-protected disk is itself write-protected.
  await chmod(to, (await stat(to)).mode | 0o600);
  flushFile(to);
}

/** After a crash, the latest writes are only in the log beside a database. Gives the time of the last one. */
async function copyWithLog(path: string, into: string): Promise<number> {
  const real = await realpath(path);
  let writtenAt = 0;
  for (const ending of ['', '-wal', '-journal'].filter((each) => existsSync(real + each))) {
    await copyWhole(real + ending, databasePath(into) + ending);
    writtenAt = Math.max(writtenAt, (await stat(real + ending)).mtimeMs);
  }
  return writtenAt;
}

/** What an earlier restore replaced, or any copy of a data folder. */
async function copyFolder(path: string, into: string): Promise<Source> {
  if (!existsSync(databasePath(path))) throw new HearthError('backups.refused.notOurs');
  const beside = await filesBesideDatabase(path);
  for (const { name, path: from } of beside) await copyWhole(from, join(into, name));
  return { madeAt: await copyWithLog(databasePath(path), into), everything: beside.length > 0, home: path };
}

async function fetchSource(path: string, into: string, signal: AbortSignal): Promise<Source> {
  if (!existsSync(path)) throw new HearthError('backups.refused.missing');
  const stats = await stat(path);
  if (stats.isDirectory()) return copyFolder(path, into);
  if (!stats.isFile()) throw new HearthError('backups.refused.notOurs');
  if (versionInHeader(path) !== null) return { madeAt: await copyWithLog(path, into), everything: false };
  const { unpackArchive } = await import('./archive.ts');
  return { ...(await unpackArchive(path, into, signal)), everything: true };
}

/** Makes a checked, harmless copy of an archive or a backup, ready to be committed. It changes nothing else. */
export async function checkRestore(home: string, given: string, signal: AbortSignal): Promise<Restorable> {
  const path = resolve(given);
  const folder = checkingFolder(home);
  const own = listBackups(home).find((backup) => backup.path === path);
  await discardChecked(home);
  try {
    await mkdir(folder, { mode: 0o700 });
    const { madeAt, everything, home: formerHome } = await fetchSource(path, folder, signal);
    const contents = await onThread('admit', { path: databasePath(folder), foreign: !own, everything });
    // A part that the archive lacks is restored as empty.
    if (everything) for (const part of FOLDERS) await mkdir(join(folder, part), { recursive: true });
    if (formerHome) rehomeSettings(folder, formerHome, home);
    const held = everything ? holdPowers(folder) : [];
    signal.throwIfAborted();
    return { id: randomUUID(), madeAt: own?.at ?? madeAt, everything, held, ...contents };
  } catch (error) {
    await discardChecked(home);
    if (signal.aborted || isNoRoom(error)) throw error;
    throw new HearthError('backups.refused.because', { path, cause: messageOf(error) });
  }
}

/** Restores a folder that is locked but not open. `kept` is where the data that was there has gone. */
export async function restoreAtOnce(
  home: string,
  path: string,
  signal = new AbortController().signal,
): Promise<Restorable & { kept: string | null }> {
  finishRestore(home);
  const restorable = await checkRestore(home, path, signal);
  commitRestore(home, Date.now());
  return { ...restorable, kept: finishRestore(home) };
}
