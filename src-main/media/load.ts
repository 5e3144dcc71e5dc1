import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { formatBytes } from '#shared/bytes.ts';
import { codeOf, HearthError, messageOf } from '#shared/errors.ts';
import { MAX_MEDIA_BYTES, MAX_MEGAPIXELS, MEDIA_EXTENSIONS, type MediaSource } from '#shared/media.ts';
import { headerOf, kindOf, type MediaKind } from './formats.ts';

export interface MediaFile {
  name: string;
  kind: MediaKind;
  bytes: Buffer;
}

const SIGNATURE_BYTES = 1024;

function checkSize(file: string, bytes: number): void {
  if (bytes > MAX_MEDIA_BYTES) {
    throw new HearthError('media.tooLarge', { file, limit: formatBytes(MAX_MEDIA_BYTES) });
  }
}

function readPath(path: string, file: string): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new HearthError('media.notAFile', { file });
    checkSize(file, stats.size);
    return readFileSync(path);
  } catch (error) {
    if (error instanceof HearthError) throw error;
    if (codeOf(error) === 'ENOENT') throw new HearthError('media.missing', { file: path });
    throw new HearthError('media.unreadable', { file, cause: codeOf(error) ?? messageOf(error) });
  }
}

function startOf(path: string): Buffer {
  const [start, descriptor] = [Buffer.alloc(SIGNATURE_BYTES), openSync(path, 'r')];
  try {
    return start.subarray(0, readSync(descriptor, start));
  } finally {
    closeSync(descriptor);
  }
}

/** Whether a file is for `loadMedia`: by its name, by its first bytes, or because that will say why it cannot be read. */
export function isMedia(source: MediaSource): boolean {
  const ending = extname('path' in source ? source.path : source.name)
    .slice(1)
    .toLowerCase();
  if (MEDIA_EXTENSIONS.some((each) => each === ending)) return true;
  if (!('path' in source))
    return Boolean(kindOf(Buffer.from(source.base64.slice(0, SIGNATURE_BYTES), 'base64')));
  try {
    return !statSync(source.path).isFile() || Boolean(kindOf(startOf(source.path)));
  } catch {
    return true;
  }
}

/** Reads a file and refuses, before anything is decoded, one that is unknown, cut short or past a limit. */
export function loadMedia(source: MediaSource): MediaFile {
  const file = 'path' in source ? basename(source.path) : source.name;
  const bytes = 'path' in source ? readPath(source.path, file) : Buffer.from(source.base64, 'base64');
  checkSize(file, bytes.length);
  const kind = kindOf(bytes);
  if (!kind) throw new HearthError('media.unknownKind', { file });
  const { width, height, whole } = headerOf(bytes, kind);
  if (width * height > MAX_MEGAPIXELS * 1e6) {
    throw new HearthError('media.tooManyPixels', { file, width, height, limit: MAX_MEGAPIXELS });
  }
  if (!whole) throw new HearthError('media.truncated', { file });
  if (kind !== 'pdf' && width * height === 0) throw new HearthError('media.damaged', { file });
  return { name: file, kind, bytes };
}
