import { crc32, gunzipSync, inflateRawSync } from 'node:zlib';
import { Uint8ArrayReader, ZipReader } from '@zip.js/zip.js';
import { formatBytes } from '#shared/bytes.ts';
import { decodeText } from '#main/decode.ts';
import { codeOf, HearthError } from '#shared/errors.ts';
import { MAX_ARCHIVE_ENTRIES, maxUnpackedBytes } from '../limits.ts';

export interface Packed {
  path: string;
  read: () => Uint8Array;
}

/** Unpacks in memory. One file and all the archives inside it share one allowance. */
export interface Unpacker {
  unzip: (bytes: Uint8Array) => Promise<Packed[]>;
  gunzip: (bytes: Uint8Array) => Uint8Array;
}

const STORED = 0;

function refuse(error: unknown): never {
  throw error instanceof HearthError ? error : new HearthError('importing.refused.damaged');
}

export function createUnpacker(fileBytes: number): Unpacker {
  const limit = maxUnpackedBytes(fileBytes);
  const tooMuch = (): Error =>
    new HearthError('importing.refused.unpacksTooFar', { limit: formatBytes(limit) });
  let bytesLeft = limit;
  let entriesLeft = MAX_ARCHIVE_ENTRIES;

  async function unzip(bytes: Uint8Array): Promise<Packed[]> {
    // Nothing is written to disk under these names.
    const zip = new ZipReader(new Uint8ArrayReader(bytes), { strictness: 'tolerant' });
    const files: Packed[] = [];
    for await (const entry of zip.getEntriesGenerator()) {
      if (--entriesLeft < 0)
        throw new HearthError('importing.refused.tooManyFiles', { limit: MAX_ARCHIVE_ENTRIES });
      if (entry.directory) continue;
      if (entry.encrypted) throw new HearthError('importing.refused.locked');
      bytesLeft -= entry.uncompressedSize;
      if (bytesLeft < 0) throw tooMuch();
      // This only finds the entry's bytes, so that a picture is unpacked if and when a recipe asks for it.
      await entry.getData(new WritableStream(), { checkOverlappingEntryOnly: true });
      const packed = bytes.subarray(entry.localDirectory?.dataOffset).subarray(0, entry.compressedSize);
      const read = (): Uint8Array => {
        try {
          // An entry may not grow past the size that it declared.
          const maxOutputLength = entry.uncompressedSize + 1;
          const data =
            entry.compressionMethod === STORED ? packed : inflateRawSync(packed, { maxOutputLength });
          return crc32(data) === entry.crc32 ? data : refuse(null);
        } catch (error) {
          return refuse(error);
        }
      };
      files.push({ path: decodeText(entry.rawFilename).replaceAll('\\', '/'), read });
    }
    return files;
  }

  return {
    unzip: (bytes) => unzip(bytes).catch(refuse),
    gunzip(bytes) {
      try {
        const data = gunzipSync(bytes, { maxOutputLength: Math.max(1, bytesLeft) });
        bytesLeft -= data.length;
        return data;
      } catch (error) {
        return refuse(codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? tooMuch() : error);
      }
    },
  };
}
