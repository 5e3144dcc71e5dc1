import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { backupsFolder, databasePath, listBackups, nextBackupPath } from '#main/storage/backups.ts';
import type { StoredBackup } from '#main/storage/backups.ts';
import { onThread } from './on-thread.ts';

const WEEK_MILLISECONDS = 7 * 24 * 3_600_000;
const KEPT = { daily: 7, manual: 5, version: 3 };
const WEEKS_KEPT = 5;

/** Of backups listed newest first, those that can go. What a restore replaced, and the user's own files, never do. */
export function surplus(backups: StoredBackup[]): StoredBackup[] {
  const dailies = backups.filter(({ reason }) => reason === 'daily');
  const weeks = Map.groupBy(dailies, ({ at }) => Math.floor(at / WEEK_MILLISECONDS));
  const firstOfWeek = [...weeks.values()].slice(0, WEEKS_KEPT).map((week) => week.at(-1));
  return Object.entries(KEPT)
    .flatMap(([kind, count]) => backups.filter(({ reason }) => reason === kind).slice(count))
    .filter((backup) => !firstOfWeek.includes(backup));
}

/** Older backups go only once the new one has been checked, so damage never pushes the good ones out. */
export async function makeBackup(
  home: string,
  at: number,
  reason: 'daily' | 'manual',
): Promise<StoredBackup> {
  const folder = backupsFolder(home);
  await mkdir(folder, { recursive: true });
  for (const name of await readdir(folder))
    if (/\.partial(-journal)?$/.test(name)) await rm(join(folder, name), { force: true });
  const path = nextBackupPath(home, at, `${reason}.db`);
  await onThread('copy', { from: databasePath(home), to: path });
  // On a disk too full to note the order, the new one may not be listed first.
  for (const old of surplus(listBackups(home))) if (old.path !== path) await rm(old.path);
  return { path, at, reason };
}
