import { lstat, opendir, realpath, stat } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { kindOf } from '#main/media/documents/kinds.ts';
import { trueEntry } from '#main/storage/entries.ts';
import type { Services } from '#main/tools/services.ts';
import type { PassedOver, SkippedDocument } from '#shared/commands/knowledge.ts';
import { codeOf, messageOf } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { isReachable, unpluggedInside } from './drives.ts';
import { isAt, listSources } from './sources.ts';

/** The sources as they are on disk. */
export interface Survey {
  /** Each document's path, and a stamp that changes whenever it does. */
  files: Map<string, string>;
  /** Sources that cannot be reached, as on a drive that is unplugged. Their text is kept. */
  stale: string[];
  /** What cannot be opened inside a source. Their text is kept too. */
  closed: SkippedDocument[];
  /** Files that were added by name, and have since been deleted. */
  missing: string[];
  /** For each folder, how many of its own files are of each kind that Hearth does not read. */
  unread: Map<string, Map<string, number>>;
}

export function emptySurvey(): Survey {
  return { files: new Map(), stale: [], closed: [], missing: [], unread: new Map() };
}

/** Hidden files, Word's lock files and programs' libraries. */
export const IGNORED = /^(\.|~\$|node_modules$)/;

function add(counts: Map<string, number>, kind: string, count: number): void {
  counts.set(kind, (counts.get(kind) ?? 0) + count);
}

/** Finds every document, and calls `entering` before it reads a folder, whole or for one file. Links in a folder are not followed. */
export async function survey(
  services: Services,
  entering: (folder: string, whole: boolean) => void,
  signal: AbortSignal,
): Promise<Survey> {
  const home = await realpath(services.home);
  const found = emptySurvey();
  // A set that grows while it is read is a queue in which nested sources appear once.
  const folders = new Set<string>();
  const devices = new Map<string, number>();

  function close(file: string, error: unknown): void {
    const cause = t('media.unreadable', { file, cause: codeOf(error) ?? messageOf(error) });
    found.closed.push({ file, cause });
  }

  /** False when the file is known to be gone. */
  async function note(path: string): Promise<boolean> {
    try {
      const stats = await lstat(path);
      if (stats.isFile()) found.files.set(path, `${stats.size} ${stats.mtimeMs} ${stats.mode}`);
      return stats.isFile();
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return false;
      close(path, error);
      return true;
    }
  }

  async function enter(folder: string): Promise<void> {
    entering(folder, true);
    devices.set(folder, (await stat(folder)).dev);
    const unread = new Map<string, number>();
    found.unread.set(folder, unread);
    for await (const entry of await opendir(folder)) {
      if (signal.aborted) return;
      const path = join(folder, entry.name);
      if (IGNORED.test(entry.name) || path === home) continue;
      if ((await trueEntry(entry)).isDirectory()) folders.add(path);
      else if (kindOf(path)) await note(path);
      else add(unread, extname(path).toLowerCase(), 1);
    }
  }

  for (const source of listSources(services)) {
    const { path } = source;
    // A source may have been replaced by a link since it was added.
    if (isAt(await realpath(path).catch(() => path), home)) continue;
    if (!(await isReachable(services, source))) found.stale.push(path);
    else if (source.folder) folders.add(path);
    else {
      entering(dirname(path), false);
      if (!(await note(path))) found.missing.push(path);
    }
  }
  for (const folder of folders) {
    await enter(folder).catch((error: unknown) => close(folder, error));
    signal.throwIfAborted();
  }
  // A drive may have been unplugged while it was being read.
  for (const source of listSources(services)) {
    if (found.stale.includes(source.path) || (await isReachable(services, source))) continue;
    found.stale.push(source.path);
  }
  for (const file of await unpluggedInside(services, devices)) {
    if (!isOutOfReach(file, found))
      found.closed.push({ file, cause: t('knowledge.refuse.unreachable', { file }) });
  }
  return found;
}

/** The files in these folders, at any depth, that are of no kind that Hearth reads. The commonest kind comes first. */
export function passedOverIn(folders: string[], { unread }: Survey): PassedOver[] {
  const totals = new Map<string, number>();
  for (const [folder, counts] of unread) {
    if (!folders.some((place) => isAt(folder, place))) continue;
    for (const [kind, count] of counts) add(totals, kind, count);
  }
  return Array.from(totals, ([kind, count]) => ({ kind, count })).sort(
    (a, b) => b.count - a.count || a.kind.localeCompare(b.kind),
  );
}

export function isOutOfReach(path: string, { stale, closed }: Survey): boolean {
  return stale.some((place) => isAt(path, place)) || closed.some(({ file }) => isAt(path, file));
}
