import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf } from '#shared/errors.ts';

export const CONFIG = 'config.yaml';
/** With the database, the settings and the loose files, these are "everything". The rest is rebuilt, fetched again, or secret. */
export const FOLDERS = ['agents', 'skills', 'photos', 'attachments'];

/** Hearth's own files, logs, models, keys and earlier exports. A tilde could be Windows' short name for one of them. */
const NOT_LOOSE =
  /^(\.|hearth[.-]|restore-|config\.yaml|knowledge\.db|secrets\.json|owner\.json|moving\.state)|~|\.(log|gguf|pem|key|zip)$/iu;

/** A file that the user or an MCP server keeps directly in the data folder, as the Memory template does. */
export function isLoose(name: string): boolean {
  return /^[^/]+\.[\w-]+$/.test(name) && !NOT_LOOSE.test(name);
}

export interface FoundFile {
  /** From the folder that was searched, with forward slashes. */
  name: string;
  path: string;
  bytes: number;
  mode: number;
}

/** Files that are still being written, and links that lead nowhere, are no part of the data. */
const UNFINISHED = /(^|\/)\.arriving-|\.partial$/;

/** The files at or under `name`. Links are followed as Hearth follows them, but not round in a circle. */
export async function filesAt(root: string, name: string, above: string[] = []): Promise<FoundFile[]> {
  const path = join(root, name);
  const stats = await stat(path).catch((error: unknown) => {
    if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'ELOOP') throw error;
  });
  if (!stats || UNFINISHED.test(name)) return [];
  if (stats.isFile()) return [{ name, path, bytes: stats.size, mode: stats.mode }];
  const real = await realpath(path);
  if (!stats.isDirectory() || above.includes(real)) return [];
  const found: FoundFile[][] = [];
  for (const inner of (await readdir(path)).sort())
    found.push(await filesAt(root, `${name}/${inner}`, [...above, real]));
  return found.flat();
}

/** All of a data folder that goes into an archive beside its database. */
export async function filesBesideDatabase(folder: string): Promise<FoundFile[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const loose = entries
    .filter((entry) => !entry.isDirectory() && isLoose(entry.name))
    .map(({ name }) => name);
  const found = (
    await Promise.all([CONFIG, ...FOLDERS, ...loose].map((part) => filesAt(folder, part)))
  ).flat();
  // A link among the loose files may lead to a folder.
  return found.filter(({ name }) => !loose.some((each) => name.startsWith(`${each}/`)));
}

export function totalBytes(files: { bytes: number }[]): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}
