/** A file on this computer, or pasted bytes. Its content, not its name, says what it is. */
export type MediaSource = { path: string } | { name: string; base64: string };

/** For file pickers. */
export const MEDIA_EXTENSIONS = ['jpg', 'jpeg', 'png', 'webp', 'heic', 'heif', 'pdf'];

export const MAX_MEDIA_BYTES = 50_000_000;
export const MAX_MEGAPIXELS = 65;
/** The most pages that are read for recipes at a time. */
export const MAX_PAGES = 30;

/** Cameras number their files, while a selection comes in any order. */
export function inPageOrder(paths: string[]): { path: string }[] {
  return paths.toSorted(new Intl.Collator(undefined, { numeric: true }).compare).map((path) => ({ path }));
}
