import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { trueEntry, type Entry } from '#main/storage/entries.ts';
import type { Scope } from './scope.ts';

interface Found {
  path: string;
  entry: Entry;
}

/** What people would browse under some folders, nearest first. Links, hidden folders and locked ones are not entered. */
export async function* browse(scope: Scope, folders: string[], signal?: AbortSignal): AsyncGenerator<Found> {
  // A set that grows while it is read is a queue in which nested granted folders appear once.
  const queue = new Set(folders.filter((folder) => !scope.isHearths(folder)));
  for (const folder of queue) {
    for (const listed of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
      signal?.throwIfAborted();
      const entry = await trueEntry(listed);
      const path = join(folder, entry.name);
      if (scope.isHearths(path)) continue;
      if (entry.isDirectory() && !entry.name.startsWith('.')) queue.add(path);
      yield { path, entry };
    }
  }
}
