import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { renameDurably } from '#main/storage/durable.ts';
import { formatBytes } from '#shared/bytes.ts';
import { codeOf, HearthError } from '#shared/errors.ts';
import { MAX_PHOTO_BYTES, PHOTO_NAME } from '#shared/photos.ts';

export interface Photo {
  bytes: Buffer<ArrayBuffer>;
  mediaType: string;
}

/** The kinds that a page can show, by their first bytes in hexadecimal. */
const KINDS = [
  { extension: 'jpg', mediaType: 'image/jpeg', start: /^ffd8ff/ },
  { extension: 'png', mediaType: 'image/png', start: /^89504e470d0a1a0a/ },
  { extension: 'webp', mediaType: 'image/webp', start: /^52494646.{8}57454250/ },
  { extension: 'gif', mediaType: 'image/gif', start: /^474946383[79]61/ },
  { extension: 'avif', mediaType: 'image/avif', start: /^.{8}66747970617669(?:66|73)/ },
];

function kindOf(bytes: Uint8Array): (typeof KINDS)[number] | undefined {
  const head = Buffer.from(bytes.subarray(0, 12)).toString('hex');
  return KINDS.find(({ start }) => start.test(head));
}

/** Stores a photo and gives its name, which is the same for the same bytes. It is safe in a worker. */
export function savePhoto(home: string, bytes: Uint8Array): string {
  if (bytes.length > MAX_PHOTO_BYTES) {
    throw new HearthError('recipes.errors.photoTooLarge', { limit: formatBytes(MAX_PHOTO_BYTES) });
  }
  const kind = kindOf(bytes);
  if (!kind) throw new HearthError('recipes.errors.notAPhoto');
  const name = `${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}.${kind.extension}`;
  const path = join(home, 'photos', name);
  if (!existsSync(path)) writeWhole(path, bytes);
  return name;
}

/** Stores a JPEG under a name that nothing else has, so that its one owner may remove it. */
export function saveUnsharedPhoto(home: string, jpeg: Uint8Array): string {
  const name = `${randomUUID().replaceAll('-', '')}.jpg`;
  writeWhole(join(home, 'photos', name), jpeg);
  return name;
}

export function removePhoto(home: string, name: string): void {
  if (!PHOTO_NAME.test(name)) return;
  for (const folder of ['photos', 'thumbnails']) rmSync(join(home, folder, name), { force: true });
}

/** Undefined when there is no such photo. */
export async function readPhoto(home: string, name: string): Promise<Photo | undefined> {
  return PHOTO_NAME.test(name) ? readImage(join(home, 'photos', name)) : undefined;
}

/** A small copy, made once by `shrink`. Where that gives nothing, the photo stands for itself. */
export async function readThumbnail(
  home: string,
  name: string,
  shrink: (photo: Photo) => Promise<Uint8Array | undefined>,
): Promise<Photo | undefined> {
  if (!PHOTO_NAME.test(name)) return undefined;
  const path = join(home, 'thumbnails', name);
  const kept = await readImage(path);
  if (kept) return kept;
  const photo = await readPhoto(home, name);
  const small = photo && (await shrink(photo));
  if (!small) return photo;
  writeWhole(path, small);
  return readImage(path);
}

async function readImage(path: string): Promise<Photo | undefined> {
  try {
    const bytes = await readFile(path);
    const kind = kindOf(bytes);
    return kind && { bytes, mediaType: kind.mediaType };
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

function writeWhole(path: string, bytes: Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  const partial = `${path}.${randomUUID()}.partial`;
  try {
    writeFileSync(partial, bytes, { flush: true });
    renameDurably(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}
