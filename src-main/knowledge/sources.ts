import { realpath, stat } from 'node:fs/promises';
import { resolve, sep } from 'node:path';
import { expandHome } from '#main/config/index.ts';
import { kindOf } from '#main/media/documents/kinds.ts';
import type { Services } from '#main/tools/services.ts';
import { codeOf, HearthError, messageOf } from '#shared/errors.ts';

export interface Source {
  id: number;
  /** With every link followed. */
  path: string;
  folder: boolean;
  anchor: string | null;
}

/** Whether `path` is `place` or lies in it. Both must be real paths. */
export function isAt(path: string, place: string): boolean {
  return path === place || path.startsWith(place.endsWith(sep) ? place : place + sep);
}

export function listSources({ store }: Services): Source[] {
  return store
    .all<Omit<Source, 'folder'> & { folder: number }>(
      'SELECT * FROM knowledge_sources ORDER BY folder DESC, path',
    )
    .map((row) => ({ ...row, folder: row.folder === 1 }));
}

/** Adds a file or folder, or throws why it cannot be. Gives its real path. */
export async function addSource({ store, home }: Services, given: string): Promise<string> {
  const path = await realpath(resolve(expandHome(given))).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') throw new HearthError('media.missing', { file: given });
    throw new HearthError('media.unreadable', { file: given, cause: codeOf(error) ?? messageOf(error) });
  });
  if (isAt(path, await realpath(home))) throw new HearthError('knowledge.refuse.own', { file: given });
  const stats = await stat(path);
  if (!stats.isDirectory() && !(stats.isFile() && kindOf(path))) {
    throw new HearthError('knowledge.refuse.kind', { file: given });
  }
  store.run(
    `INSERT INTO knowledge_sources (path, folder) VALUES (?, ?)
     ON CONFLICT (path) DO UPDATE SET folder = excluded.folder`,
    path,
    Number(stats.isDirectory()),
  );
  return path;
}
