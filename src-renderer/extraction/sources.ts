import { formatBytes } from '#shared/bytes.ts';
import { HearthError } from '#shared/errors.ts';
import { MAX_MEDIA_BYTES, MEDIA_EXTENSIONS, type MediaSource } from '#shared/media.ts';
import { platform, reported } from '../core/index.ts';
import type { Offered } from '../platform/platform.ts';

export type { Offered };

export const PDF_NAMES = /\.pdf$/i;
export const IMAGE_NAMES = new RegExp(
  `\\.(?:${MEDIA_EXTENSIONS.filter((end) => end !== 'pdf').join('|')})$`,
  'i',
);

/** A photo or a PDF, going by its name. */
export function isPicture({ name }: File): boolean {
  return IMAGE_NAMES.test(name) || PDF_NAMES.test(name);
}

export async function pickSources(): Promise<Offered[]> {
  return (await reported(platform.pickPages()))?.value ?? [];
}

export async function sourceOf(file: Offered): Promise<MediaSource> {
  if (!(file instanceof File)) return file;
  const path = platform.pathOf(file);
  if (path) return { path };
  if (file.size > MAX_MEDIA_BYTES)
    throw new HearthError('media.tooLarge', { file: file.name, limit: formatBytes(MAX_MEDIA_BYTES) });
  return { name: file.name, base64: new Uint8Array(await file.arrayBuffer()).toBase64() };
}

/** Takes the files of a paste that nothing else has taken. */
export function pastedFiles(event: ClipboardEvent): File[] {
  const files = [...(event.clipboardData?.files ?? [])];
  // Office programs put a picture of copied text beside the text itself.
  const isText = event.clipboardData?.getData('text/plain') && !files.some((file) => platform.pathOf(file));
  if (event.defaultPrevented || isText || files.length === 0) return [];
  event.preventDefault();
  return files;
}
