import { createReadStream, createWriteStream, existsSync, openSync } from 'node:fs';
import { mkdir, open, rename, rm, statfs, type FileHandle } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { Reader, TextReader, TextWriter, ZipReader, ZipWriter, type FileEntry } from '@zip.js/zip.js';
import { z } from 'zod';
import { DATABASE } from '#main/storage/backups.ts';
import { formatBytes } from '#shared/bytes.ts';
import { codeOf, HearthError } from '#shared/errors.ts';
import { CONFIG, FOLDERS, isLoose, type FoundFile } from './parts.ts';

const MANIFEST = 'hearth-export.json';
const FORMAT = 1;
const MAX_FILES = 500_000;
const MAX_BYTES = 100e9;
/** For the two files that are read into memory. */
const MAX_TEXT_BYTES = 10e6;
const ALREADY_COMPRESSED = /^(photos|attachments)\//;
/** Windows reads a colon as a drive or a hidden stream. */
const BAD_CHARACTER = process.platform === 'win32' ? /[\0:]/ : /\0/;
/** Names are left to `belongs`, which says which one is at fault. */
const READING = {
  checkCrc32: true,
  filenameValidation: 'tolerant',
  normalizeFilename: (name: string) => name.replaceAll('\\', '/'),
} as const;

const manifestSchema = z.object({
  format: z.int(),
  madeAt: z.iso.datetime(),
  files: z.int(),
  home: z.string().optional(),
});

/** When an archive was made, and of which data folder. The first archives did not name that. */
export interface Origin {
  madeAt: number;
  home?: string;
}

/** Empty if the file has been deleted since it was listed, as a conversation's attachment may be. */
function contentOf(path: string): Readable {
  try {
    return createReadStream(path, { fd: openSync(path, 'r') });
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    return Readable.from([]);
  }
}

async function pack(zip: ZipWriter<unknown>, files: FoundFile[], { madeAt, home }: Origin): Promise<void> {
  const manifest = { format: FORMAT, madeAt: new Date(madeAt).toISOString(), files: files.length, home };
  await zip.add(MANIFEST, new TextReader(JSON.stringify(manifest)));
  for (const { name, path, mode } of files) {
    const content = contentOf(path);
    const options = { unixMode: mode, ...(ALREADY_COMPRESSED.test(name) && { level: 0 }) };
    await zip.add(name, Readable.toWeb(content) as ReadableStream, options).finally(() => content.destroy());
  }
  await zip.close();
}

/** Streams files into a ZIP, which gets its name only once it is whole. */
export async function writeArchive(
  path: string,
  files: FoundFile[],
  origin: Origin,
  signal: AbortSignal,
): Promise<void> {
  const partial = `${path}.partial`;
  const file = createWriteStream(partial, { fd: openSync(partial, 'w', 0o600), flush: true });
  try {
    await pack(new ZipWriter(Writable.toWeb(file) as WritableStream, { signal }), files, origin);
    await rename(partial, path);
  } finally {
    file.destroy();
    await rm(partial, { force: true });
  }
}

/** The library's way into an archive that is too large for memory. */
class DiskReader extends Reader<FileHandle> {
  readonly file: FileHandle;

  constructor(file: FileHandle, size: number) {
    super(file);
    this.file = file;
    this.size = size;
  }

  override async readUint8Array(position: number, length: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(Math.max(0, Math.min(length, this.size - position)));
    const { bytesRead } = await this.file.read(bytes, { position });
    return bytes.subarray(0, bytesRead);
  }
}

function belongs(name: string): boolean {
  const [first = '', ...rest] = name.split('/');
  if (rest.length === 0)
    return [MANIFEST, DATABASE, CONFIG].includes(name) || (isLoose(name) && !BAD_CHARACTER.test(name));
  return (
    FOLDERS.includes(first) && rest.every((part) => !/^\.{0,2}$/.test(part) && !BAD_CHARACTER.test(part))
  );
}

/** All that can be told from the list of contents, before a byte is unpacked. */
async function checkedEntries(zip: ZipReader<FileHandle>, into: string): Promise<FileEntry[]> {
  const entries: FileEntry[] = [];
  let count = 0;
  for await (const entry of zip.getEntriesGenerator()) {
    if (++count > MAX_FILES) throw new HearthError('backups.refused.tooManyFiles', { limit: MAX_FILES });
    if (!entry.directory) entries.push(entry);
  }
  if (!entries.some(({ filename }) => filename === MANIFEST))
    throw new HearthError('backups.refused.notOurs');
  const bytes = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (bytes > MAX_BYTES) throw new HearthError('backups.refused.tooLarge', { limit: formatBytes(MAX_BYTES) });
  for (const { filename, uncompressedSize } of entries) {
    if ([MANIFEST, CONFIG].includes(filename) && uncompressedSize > MAX_TEXT_BYTES)
      throw new HearthError('backups.refused.damaged');
  }
  const { bavail, bsize } = await statfs(into);
  if (bytes > bavail * bsize) {
    const sizes = { needed: formatBytes(bytes), free: formatBytes(bavail * bsize) };
    throw new HearthError('backups.refused.noRoom', sizes);
  }
  return entries;
}

async function unpack(zip: ZipReader<FileHandle>, into: string, signal: AbortSignal): Promise<Origin> {
  const entries = await checkedEntries(zip, into);
  const files = entries.filter(({ filename }) => filename !== MANIFEST);
  const listed = entries.find(({ filename }) => filename === MANIFEST) as FileEntry;
  const manifest = manifestSchema.parse(JSON.parse(await listed.getData(new TextWriter())));
  if (manifest.format > FORMAT) throw new HearthError('backups.refused.newer');
  const stray = files.find(({ filename }) => !belongs(filename));
  if (stray) throw new HearthError('backups.refused.stray', { name: stray.filename });
  for (const entry of files) {
    const path = join(into, entry.filename);
    // Whatever an entry claims to be, it becomes a plain file, so no link can lead a later one elsewhere.
    const mode = entry.executable ? 0o700 : 0o600;
    await mkdir(dirname(path), { recursive: true });
    const file = createWriteStream(path, { flags: 'wx', mode, flush: true });
    await entry.getData(Writable.toWeb(file) as WritableStream, { signal }).finally(() => file.destroy());
  }
  if (files.length !== manifest.files || !existsSync(join(into, DATABASE)))
    throw new HearthError('backups.refused.damaged');
  return { madeAt: Date.parse(manifest.madeAt), home: manifest.home };
}

/** The system's failures, such as a full disk, and Stop, are not the archive's fault. */
function refusalFor(error: unknown): unknown {
  if (!(error instanceof Error) || error instanceof HearthError || error.name === 'AbortError') return error;
  if ('syscall' in error && !/^(EEXIST|ENOTDIR|EISDIR)$/.test(codeOf(error) ?? '')) return error;
  return new HearthError('backups.refused.damaged');
}

/** Unpacks an archive into an empty folder, checking every file. */
export async function unpackArchive(path: string, into: string, signal: AbortSignal): Promise<Origin> {
  const file = await open(path);
  try {
    const reader = new DiskReader(file, (await file.stat()).size);
    if (Buffer.from(await reader.readUint8Array(0, 2)).toString() !== 'PK')
      throw new HearthError('backups.refused.notOurs');
    return await unpack(new ZipReader(reader, READING), into, signal);
  } catch (error) {
    throw refusalFor(error);
  } finally {
    await file.close();
  }
}
