import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import { z } from 'zod';
import type { Services } from '#main/tools/services.ts';
import type { TrashItem } from '#shared/commands/files.ts';
import { HearthError, messageOf } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { inspect } from './disk.ts';
import { relocate, remove, type Move } from './relocate.ts';
import { openScope } from './scope.ts';
import type { Survey } from './survey.ts';

export type FileServices = Pick<Services, 'home' | 'config' | 'events' | 'now'>;

/** An item is kept as `trash/<id>/<its name>`, and this label as `trash/<id>.json`. */
const label = z.object({
  path: z.string(),
  reason: z.enum(['deleted', 'replaced']),
  at: z.number(),
  bytes: z.number(),
  contents: z.number().nullable(),
});

function slotOf(home: string, { id, path }: Pick<TrashItem, 'id' | 'path'>): string {
  return join(home, 'trash', id, basename(path));
}

async function discard(slot: string): Promise<void> {
  await remove(dirname(slot));
  await rm(`${dirname(slot)}.json`, { force: true });
}

/**
 * Makes a labelled slot for each item, then lets `fill` put the items there. Labels come first,
 * so that whatever reaches the trash can be restored even if Hearth ends midway.
 */
export async function keepInTrash(
  { home, events, now }: FileServices,
  reason: TrashItem['reason'],
  items: Survey[],
  fill: (moves: Move[]) => Promise<void>,
): Promise<void> {
  const moves: Move[] = [];
  try {
    for (const { path, bytes, contents } of items) {
      const slot = slotOf(home, { id: randomUUID(), path });
      const text = JSON.stringify({ path, reason, at: now(), bytes, contents });
      await mkdir(dirname(slot), { recursive: true, mode: 0o700 })
        .then(() => writeFile(`${dirname(slot)}.json`, text))
        .catch((error: unknown) => {
          throw new HearthError('files.trash.unavailable', {
            folder: join(home, 'trash'),
            cause: messageOf(error),
          });
        });
      moves.push({ from: path, to: slot });
    }
    await fill(moves);
  } catch (error) {
    for (const { to } of moves) if (!(await inspect(to))) await discard(to);
    throw error;
  } finally {
    events.changed('trash');
  }
}

async function readItem(home: string, id: string): Promise<TrashItem | undefined> {
  try {
    const item = {
      id,
      ...label.parse(JSON.parse(await readFile(join(home, 'trash', `${id}.json`), 'utf8'))),
    };
    return (await inspect(slotOf(home, item))) && item;
  } catch {
    // One damaged label must not hide the other items.
    return undefined;
  }
}

export async function listTrash({ home }: FileServices): Promise<TrashItem[]> {
  const folder = join(home, 'trash');
  const items: TrashItem[] = [];
  for (const name of (await inspect(folder)) ? await readdir(folder) : []) {
    const item = name.endsWith('.json') && (await readItem(home, basename(name, '.json')));
    if (item) items.push(item);
  }
  return items.sort((a, b) => b.at - a.at || a.path.localeCompare(b.path));
}

async function freeName(path: string): Promise<string> {
  const { dir, name, ext } = parse(path);
  let free = path;
  for (let count = 1; await inspect(free); count++)
    free = join(dir, t('files.trash.restoredName', { name, count }) + ext);
  return free;
}

export async function restore(services: FileServices, id: string): Promise<{ path: string }> {
  const item = await readItem(services.home, id);
  if (!item) throw new HearthError('files.trash.gone');
  const scope = await openScope(services);
  const { entry: path } = await scope.locate(await freeName(item.path));
  const slot = slotOf(services.home, item);
  await relocate({ from: slot, to: path });
  await discard(slot);
  services.events.changed('trash');
  return { path };
}

export async function emptyTrash({ home, events }: FileServices): Promise<void> {
  const folder = join(home, 'trash');
  try {
    for (const name of (await inspect(folder)) ? await readdir(folder) : []) await remove(join(folder, name));
  } finally {
    events.changed('trash');
  }
}

/** Removes for good what is dated outside these times. */
export async function expireTrash(
  services: FileServices,
  { from, to }: { from: number; to: number },
): Promise<void> {
  const old = (await listTrash(services)).filter(({ at }) => at < from || at > to);
  for (const item of old) await discard(slotOf(services.home, item));
  if (old.length > 0) services.events.changed('trash');
}
