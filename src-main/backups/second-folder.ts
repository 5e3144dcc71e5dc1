import { readdir, realpath, rm, stat } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { z } from 'zod';
import { expandHome } from '#main/config/index.ts';
import { readNote, writeNote } from '#main/storage/notes.ts';
import type { Services } from '#main/tools/services.ts';
import { HearthError, isNoRoom } from '#shared/errors.ts';
import { exportEverything } from './export.ts';

const COPIES_KEPT = 7;
/** The day, the household's mark, and a number that gives the order whatever the clock said. */
const NAME = /^hearth-(\d{4}-\d\d-\d\d)-(\w+)-(\d+)\.zip$/;

const NOTE = '.backup-folder.json';
/** `anchor` is the folder's device and inode, which tell an emptied folder from a bare mount point. */
const lastCopySchema = z.object({ folder: z.string(), anchor: z.string(), at: z.number() });

interface Copy {
  path: string;
  day: string;
  number: number;
}

export function chosenFolder({ home, config }: Services): string | undefined {
  const { folder } = config.get().backups;
  return folder && resolve(home, expandHome(folder));
}

export function lastCopyTo({ home }: Services, folder: string): z.output<typeof lastCopySchema> | undefined {
  const last = readNote(join(home, NOTE), lastCopySchema);
  return last?.folder === folder ? last : undefined;
}

function markOf({ store }: Services): string {
  return store.get<{ mark: string }>('SELECT mark FROM backups_mark')?.mark ?? '';
}

/** Newest first. Another household's are never touched, and neither are those of a data folder that was lost. */
async function copiesIn(services: Services, folder: string): Promise<Copy[]> {
  const own = markOf(services);
  return (await readdir(folder))
    .flatMap((name) => {
      const [, day = '', mark, number] = NAME.exec(name) ?? [];
      return mark === own ? { path: join(folder, name), day, number: Number(number) } : [];
    })
    .sort((a, b) => b.number - a.number);
}

/**
 * Throws unless the folder is there to take a copy, and gives its anchor. It is never made, since it would then be on
 * this computer in place of the missing drive. `anew` takes whatever is at the path for the right folder.
 */
export async function checkFolder(
  services: Services,
  folder: string,
  { anew = false } = {},
): Promise<string> {
  const stats = await stat(folder, { bigint: true }).catch(() => undefined);
  if (!stats?.isDirectory())
    throw new HearthError(anew ? 'backups.second.notFolder' : 'backups.second.missing', { folder });
  if (`${await realpath(folder)}${sep}`.startsWith(`${await realpath(services.home)}${sep}`))
    throw new HearthError('backups.second.inside', { folder });
  const anchor = `${stats.dev}:${stats.ino}`;
  const isAnother = !anew && anchor !== (lastCopyTo(services, folder)?.anchor ?? anchor);
  if (isAnother && (await copiesIn(services, folder)).length === 0)
    throw new HearthError('backups.second.missing', { folder });
  return anchor;
}

/** Writes an export there. Only then do the same day's earlier copy, and the oldest, go. */
export async function copyToFolder(
  services: Services,
  folder: string,
  { day, anew, signal }: { day: string; anew?: boolean; signal: AbortSignal },
): Promise<void> {
  const anchor = await checkFolder(services, folder, { anew });
  const earlier = await copiesIn(services, folder);
  const name = `hearth-${day}-${markOf(services)}-${(earlier[0]?.number ?? 0) + 1}.zip`;
  await exportEverything(services, join(folder, name), day, signal).catch((error: unknown) => {
    throw isNoRoom(error) ? new HearthError('backups.second.full', { folder }) : error;
  });
  writeNote(join(services.home, NOTE), { folder, anchor, at: services.now() });
  const kept = earlier.filter((copy) => copy.day !== day).slice(0, COPIES_KEPT - 1);
  for (const copy of earlier) if (!kept.includes(copy)) await rm(copy.path, { force: true });
}
