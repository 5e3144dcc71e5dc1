import { setImmediate } from 'node:timers/promises';
import { savePhoto } from '#main/media/photos.ts';
import type { Store } from '#main/storage/index.ts';
import type { Services } from '#main/tools/services.ts';
import type { ImportedRecipe, Skipped } from '#shared/commands/importing.ts';
import { HearthError } from '#shared/errors.ts';
import { fold } from '#shared/fold.ts';
import { plainRecipe } from '#shared/recipes.ts';
import { t } from '#shared/text.ts';
import { getRecipe, saveRecipe } from '../recipes/index.ts';
import { identity, type Found } from './readers/reading.ts';

export interface Saving {
  dryRun: boolean;
  signal: AbortSignal;
  report: (share: number) => void;
  /** Given for recipes from a web address. */
  fetchPicture?: (address: string) => Promise<Uint8Array>;
}

/** The stored recipes that share a title with one of these, by identity. */
function namesakes(store: Store, found: Found[]): Map<string, number | null> {
  const titles = JSON.stringify(found.map(({ draft }) => fold(draft.title)));
  const rows = store.all<{ id: number }>(
    'SELECT id FROM recipes WHERE folded_title IN (SELECT value FROM json_each(?))',
    titles,
  );
  return new Map(rows.map(({ id }) => [identity(getRecipe(store, id)), id]));
}

/** A picture that cannot be had or shown costs the recipe only that picture. */
async function storePictures(
  home: string,
  { draft, pictures, pictureUrl }: Found,
  saving: Saving,
): Promise<Skipped[]> {
  const { fetchPicture, signal } = saving;
  const wanted = pictures.length === 0 && pictureUrl && fetchPicture ? [fetchPicture(pictureUrl)] : pictures;
  const skipped: Skipped[] = [];
  for (const picture of wanted) {
    try {
      draft.photos.push(savePhoto(home, await picture));
    } catch (error) {
      if (signal.aborted || !(error instanceof HearthError)) throw error;
      skipped.push({ name: draft.title, why: t('importing.skipped.picture', { cause: error.message }) });
    }
  }
  return skipped;
}

/** Stores the pictures of the recipes that are new. `save` then writes those recipes, in the caller's transaction. */
export async function prepareFound(
  { store, home }: Pick<Services, 'store' | 'home'>,
  found: Found[],
  saving: Saving,
): Promise<{ save: () => ImportedRecipe[]; skipped: Skipped[] }> {
  const { dryRun, signal, report } = saving;
  const skipped: Skipped[] = [];
  const before = namesakes(store, found);
  const fresh = dryRun ? [] : found.filter(({ draft }) => !before.has(identity(draft)));
  for (const [at, each] of fresh.entries()) {
    await setImmediate(undefined, { signal });
    skipped.push(...(await storePictures(home, each, saving)));
    report(at / fresh.length);
  }

  function save(): ImportedRecipe[] {
    // Another import may have finished in the meantime.
    const known = namesakes(store, found);
    return found.map(({ draft }): ImportedRecipe => {
      const key = identity(draft);
      const duplicate = known.has(key);
      if (!duplicate) known.set(key, dryRun ? null : saveRecipe(store, draft));
      return { ...plainRecipe(draft), id: known.get(key) ?? null, duplicate };
    });
  }
  return { save, skipped };
}
