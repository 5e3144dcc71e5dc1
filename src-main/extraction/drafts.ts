import { saveRecipe } from '#main/household/index.ts';
import { readPhoto, removePhoto, savePhoto, saveUnsharedPhoto } from '#main/media/photos.ts';
import type { Store } from '#main/storage/index.ts';
import type { Services } from '#main/tools/services.ts';
import { HearthError } from '#shared/errors.ts';
import type { Draft, Extraction, FoundRecipe, Page, Reading } from '#shared/extraction.ts';
import type { RecipeDraft } from '#shared/recipes.ts';
import { carryEvidence } from './evidence.ts';
import type { Read } from './read.ts';

type Folder = Pick<Services, 'store' | 'home' | 'now'>;

export function readExtraction(store: Store, id: string): Extraction | undefined {
  const row = store.get<{ createdAt: number; reading: string; pages: string }>(
    'SELECT created_at AS createdAt, reading, pages FROM extraction WHERE id = ?',
    id,
  );
  if (!row) return undefined;
  const drafts = store
    .all<{ id: number; found: string }>(
      'SELECT id, found FROM extraction_drafts WHERE extraction_id = ? ORDER BY id',
      id,
    )
    .map((draft) => ({ id: draft.id, ...(JSON.parse(draft.found) as FoundRecipe) }));
  return {
    id,
    createdAt: row.createdAt,
    ...(JSON.parse(row.reading) as Reading),
    pages: JSON.parse(row.pages) as Page[],
    drafts,
  };
}

export function getExtraction(store: Store, id: string): Extraction {
  const extraction = readExtraction(store, id);
  if (!extraction) throw new HearthError('extraction.errors.gone');
  return extraction;
}

export function listExtractions(store: Store): Extraction[] {
  return store
    .all<{ id: string }>('SELECT id FROM extraction ORDER BY created_at DESC, rowid DESC')
    .map(({ id }) => getExtraction(store, id));
}

/** Keeps a reading for review, in the place of any earlier one with this id. */
export function keepExtraction(
  { store, home, now }: Folder,
  id: string,
  { recipes, empty, pages: pictures, ...reading }: Read,
): Extraction {
  const earlier = readExtraction(store, id);
  const pages = pictures.map(({ bytes, width, height }) => ({
    photo: saveUnsharedPhoto(home, bytes),
    width,
    height,
  }));
  store.transaction(() => {
    store.run('DELETE FROM extraction WHERE id = ?', id);
    store.run(
      'INSERT INTO extraction (id, created_at, reading, pages) VALUES (?, ?, ?, ?)',
      id,
      earlier?.createdAt ?? now(),
      JSON.stringify(reading),
      JSON.stringify(pages),
    );
    for (const found of empty ? [empty] : recipes) {
      const recipe = { ...found.recipe, photos: found.pages.flatMap((at) => pages[at]?.photo ?? []) };
      store.run(
        'INSERT INTO extraction_drafts (extraction_id, found) VALUES (?, ?)',
        id,
        JSON.stringify({ ...found, recipe }),
      );
    }
  });
  for (const { photo } of earlier?.pages ?? []) removePhoto(home, photo);
  return getExtraction(store, id);
}

export function discardExtraction({ store, home }: Folder, id: string): void {
  const pages = readExtraction(store, id)?.pages ?? [];
  store.run('DELETE FROM extraction WHERE id = ?', id);
  for (const { photo } of pages) removePhoto(home, photo);
}

function getDraft(store: Store, draftId: number): { draft: Draft; extraction: Extraction } {
  const row = store.get<{ id: string }>(
    'SELECT extraction_id AS id FROM extraction_drafts WHERE id = ?',
    draftId,
  );
  const extraction = row && readExtraction(store, row.id);
  const draft = extraction?.drafts.find(({ id }) => id === draftId);
  if (!extraction || !draft) throw new HearthError('extraction.errors.gone');
  return { draft, extraction };
}

export function updateDraft(
  store: Store,
  id: number,
  recipe: RecipeDraft,
  confirmed: number[],
  unplaced?: string[],
): Draft {
  const { draft } = getDraft(store, id);
  const linesOf = ({ ingredients }: RecipeDraft): string[] => ingredients.map(({ text }) => text);
  const evidence = carryEvidence(linesOf(draft.recipe), draft.evidence, linesOf(recipe)).map((each, at) =>
    confirmed.includes(at) ? { ...each, doubts: [] } : each,
  );
  const found = { recipe, evidence, pages: draft.pages, unplaced: unplaced ?? draft.unplaced };
  store.run('UPDATE extraction_drafts SET found = ? WHERE id = ?', JSON.stringify(found), id);
  return { id, ...found };
}

/** The pages go with the last draft. */
export function discardDraft(folder: Folder, id: number): void {
  const { extraction } = getDraft(folder.store, id);
  if (extraction.drafts.length === 1) discardExtraction(folder, extraction.id);
  else folder.store.run('DELETE FROM extraction_drafts WHERE id = ?', id);
}

/** The recipe gets its own copies of the pages, which outlive the extraction. */
export async function saveDraft(folder: Folder, id: number, edited?: RecipeDraft): Promise<number> {
  const { store, home } = folder;
  const { draft, extraction } = getDraft(store, id);
  const recipe = edited ?? draft.recipe;
  const isPage = (name: string): boolean => extraction.pages.some(({ photo }) => photo === name);
  const pages = await Promise.all(
    recipe.photos.map(async (name) => (isPage(name) ? readPhoto(home, name) : undefined)),
  );
  return store.transaction(() => {
    // The recipe is refused, if it must be, before any picture is copied.
    const recipeId = saveRecipe(store, recipe);
    getDraft(store, id);
    const photos = recipe.photos.map((name, at) => (pages[at] ? savePhoto(home, pages[at].bytes) : name));
    saveRecipe(store, { ...recipe, photos }, recipeId);
    discardDraft(folder, id);
    return recipeId;
  });
}
