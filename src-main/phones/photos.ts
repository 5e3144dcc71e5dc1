import { randomUUID } from 'node:crypto';
import { shrinkPhoto } from '#main/media/index.ts';
import { readPhoto, readThumbnail } from '#main/media/photos.ts';
import type { Services } from '#main/tools/services.ts';
import type { Handlers } from '#shared/commands/define.ts';
import type { extractionCommands } from '#shared/commands/extraction.ts';
import type { phoneCommands } from '#shared/commands/phones.ts';
import { HearthError } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { getDevice } from './devices.ts';

export function photoHandlers(
  { home, store, events }: Services,
  extraction: Handlers<typeof extractionCommands>,
): Pick<Handlers<typeof phoneCommands>, 'phones.readPhoto' | 'phones.recipePhoto'> {
  const reading = new Set<number>();
  // Each takes a thread, and a screen asks for many at once.
  let shrinking: Promise<unknown> = Promise.resolve();

  function shrink(bytes: Uint8Array, signal: AbortSignal): Promise<Uint8Array | undefined> {
    const small = shrinking.then(() => shrinkPhoto(bytes, signal)).catch(() => undefined);
    shrinking = small;
    return small;
  }

  return {
    async 'phones.readPhoto'({ base64 }, caller) {
      const { id: deviceId, member } = getDevice(store, caller.reach?.phone?.deviceId);
      if (reading.has(deviceId)) throw new HearthError('access.phones.stillReading');
      const id = randomUUID();
      const sources = [{ name: t('access.phones.photo'), base64 }];
      reading.add(deviceId);
      const found = await Promise.resolve(extraction['extraction.start']({ id, sources }, caller)).finally(
        () => reading.delete(deviceId),
      );
      if (!found) throw new HearthError('access.phones.readingStopped');
      const { outcome, notices, drafts } = found;
      const body = drafts.map(({ recipe }) => recipe.title || t('extraction.untitled')).join('\n');
      if (drafts.length === 0) await extraction['extraction.discard']({ id }, caller);
      else
        events.emit({
          type: 'notify',
          title: t('access.phones.draftWaits', { member }),
          body,
          screen: 'recipes',
        });
      return { outcome, notices, drafts };
    },

    async 'phones.recipePhoto'({ name, thumbnail }, { signal }) {
      // The folder also holds pages that the owner has yet to review.
      if (!store.get('SELECT 1 FROM recipes WHERE instr(photos, ?)', JSON.stringify(name))) return null;
      const photo = await (thumbnail
        ? readThumbnail(home, name, ({ bytes }) => shrink(bytes, signal))
        : readPhoto(home, name));
      return photo ? { base64: photo.bytes.toString('base64'), mediaType: photo.mediaType } : null;
    },
  };
}
