import type { Dirent } from 'node:fs';
import { lstat } from 'node:fs/promises';
import { join } from 'node:path';

export type Entry = Pick<Dirent, 'name' | 'isDirectory' | 'isFile'>;

/** Windows lists all that OneDrive keeps as links. Only `lstat` tells those from real ones. */
export async function trueEntry(listed: Dirent): Promise<Entry> {
  if (!listed.isSymbolicLink()) return listed;
  const { name, parentPath } = listed;
  return lstat(join(parentPath, name)).then(
    (stats) => Object.assign(stats, { name }),
    () => listed,
  );
}
