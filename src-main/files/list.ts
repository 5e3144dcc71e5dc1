import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { trueEntry } from '#main/storage/entries.ts';
import type { FileEntry } from '#shared/commands/files.ts';
import { language } from '#shared/text.ts';
import { inspect } from './disk.ts';
import { fitsPattern } from './names.ts';
import type { Scope } from './scope.ts';
import { mustExist } from './select.ts';

const MAX_ENTRIES = 1000;

export interface Listing {
  folders: string[];
  /** Folders first, then by name. */
  entries: FileEntry[];
  /** More than there are entries when the list is cut. */
  total: number;
}

export async function fileEntry(scope: Scope, path: string): Promise<FileEntry> {
  const stats = await inspect(path);
  return {
    name: scope.nameOf(path),
    path,
    kind: stats?.isDirectory() ? 'folder' : stats?.isSymbolicLink() ? 'link' : 'file',
    bytes: stats?.isFile() ? Number(stats.size) : null,
    modifiedAt: stats ? Number(stats.mtimeMs) : null,
  };
}

/** The folder to show for a path, and which names in it. People also call a granted folder by its own name. */
async function interpret(scope: Scope, path: string, signal: AbortSignal): Promise<[string, string?]> {
  const place = await scope.locate(path);
  if (!(await inspect(place.path))) {
    const granted = scope.folders.find((folder) => fitsPattern(basename(folder), path));
    if (path.includes('*')) return [dirname(place.path), basename(place.path)];
    if (granted) return [granted];
  }
  const stats = await mustExist(scope, place, signal);
  return stats.isDirectory() ? [place.path] : [dirname(place.path), basename(place.path)];
}

/** With no path, lists every granted folder that is there. */
export async function list(scope: Scope, path: string | undefined, signal: AbortSignal): Promise<Listing> {
  const [folder, pattern] = path ? await interpret(scope, path, signal) : [];
  const folders = folder ? [folder] : await scope.reachable();
  const { compare } = new Intl.Collator(language(), { numeric: true });
  async function pathsIn(parent: string): Promise<string[]> {
    const listed = await readdir(parent, { withFileTypes: true });
    const fitting = listed.filter(({ name }) => pattern === undefined || fitsPattern(name, pattern));
    return (await Promise.all(fitting.map(trueEntry)))
      .sort((a, b) => Number(b.isDirectory()) - Number(a.isDirectory()) || compare(a.name, b.name))
      .map(({ name }) => join(parent, name));
  }
  const paths = (await Promise.all(folders.map(pathsIn))).flat().filter((each) => !scope.isHearths(each));
  signal.throwIfAborted();
  const entries = await Promise.all(paths.slice(0, MAX_ENTRIES).map((each) => fileEntry(scope, each)));
  return { folders, entries, total: paths.length };
}
