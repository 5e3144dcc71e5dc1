import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { removePhoto } from '#main/media/photos.ts';
import { databasePath, listBackups } from '#main/storage/backups.ts';
import { readNote, writeNote } from '#main/storage/notes.ts';
import type { Services } from '#main/tools/services.ts';
import { PHOTO_NAME } from '#shared/photos.ts';
import type { Span } from './age.ts';
import { namedPhotos, RESTORABLE_PHOTO_TEXTS } from './named-photos.ts';
import { onThread } from './on-thread.ts';

/**
 * Removes the photos that nothing has used within these times. One stays for as long as Undo, Recently deleted or a
 * backup could bring its recipe back.
 */
export async function sweepPhotos({ home, store, now }: Services, { from, to }: Span): Promise<void> {
  const folder = join(home, 'photos');
  if (!existsSync(folder)) return;
  const ledgerPath = join(home, '.unused-photos.json');
  const stored = (await readdir(folder)).filter((name) => PHOTO_NAME.test(name));
  const used = new Set(namedPhotos(store));
  // When each photo was first seen to be unused. Without the file, the wait only starts again.
  const before = readNote(ledgerPath, z.record(z.string(), z.number())) ?? {};
  const unused = stored
    .filter((name) => !used.has(name))
    .map((name) => [name, before[name] ?? now()] as const);
  writeNote(ledgerPath, Object.fromEntries(unused));
  const expired = unused.filter(([, since]) => since < from || since > to).map(([name]) => name);
  if (expired.length === 0) return;

  const paths = listBackups(home).map(({ path, reason }) =>
    reason === 'replaced' ? databasePath(path) : path,
  );
  const backedUp = new Set(await onThread('photosIn', { paths }));
  // A recipe may have come back while the backups were read.
  const free = new Set(expired).difference(
    new Set(namedPhotos(store, Object.values(RESTORABLE_PHOTO_TEXTS))),
  );
  for (const name of free) if (!backedUp.has(name)) removePhoto(home, name);
}
