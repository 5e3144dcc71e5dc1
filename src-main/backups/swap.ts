import { existsSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { backupsFolder, DATABASE, nextBackupPath } from '#main/storage/backups.ts';
import { flushFolder, renameDurably } from '#main/storage/durable.ts';

const WAITING = 'restore-';

/** Files that go with a part, and would be taken for the new one's if they stayed. */
const COMPANIONS: Record<string, string[] | undefined> = {
  [DATABASE]: [`${DATABASE}-wal`, `${DATABASE}-shm`, `${DATABASE}-journal`],
};

/** Where a restore is unpacked and checked. Whatever is left there means nothing. */
export function checkingFolder(home: string): string {
  return join(home, 'checking');
}

/** This one rename is the moment of a restore: before it nothing has changed, and after it all will. */
export function commitRestore(home: string, at: number): void {
  renameDurably(checkingFolder(home), join(home, WAITING + basename(nextBackupPath(home, at, 'replaced'))));
}

function swap(home: string, waiting: string, kept: string): void {
  for (const part of readdirSync(waiting)) {
    for (const old of [...(COMPANIONS[part] ?? []), part]) {
      if (!lstatSync(join(home, old), { throwIfNoEntry: false })) continue;
      mkdirSync(kept, { recursive: true });
      renameSync(join(home, old), join(kept, old));
    }
    renameSync(join(waiting, part), join(home, part));
  }
  flushFolder(home);
  rmSync(waiting, { recursive: true });
}

/**
 * Puts a committed restore in place, and moves what it replaces into `backups/`. Call it with the lock, before the
 * folder is opened. It only renames, so it needs no room, and if it is cut short the next call carries on.
 * Gives where the replaced data went, or null if there was none.
 */
export function finishRestore(home: string): string | null {
  let kept: string | null = null;
  for (const name of readdirSync(home).sort()) {
    if (!/^restore-.*Z-replaced$/.test(name)) continue;
    kept = join(backupsFolder(home), name.slice(WAITING.length));
    swap(home, join(home, name), kept);
  }
  return kept && existsSync(kept) ? kept : null;
}
