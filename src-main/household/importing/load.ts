import { open, readFile, stat } from 'node:fs/promises';
import { isCompoundFile } from '#main/media/documents/office.ts';
import { codeOf, HearthError } from '#shared/errors.ts';
import { checkSize, sizeLimit } from './limits.ts';
import { kindOf, SAMPLE_BYTES } from './readers/kind.ts';

async function startOf(path: string): Promise<Uint8Array> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(SAMPLE_BYTES));
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

/** A file of the wrong kind or size is refused from its first bytes, before the rest is read. */
export async function loadFile(path: string, signal: AbortSignal): Promise<Uint8Array> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) throw new HearthError('importing.refused.notFile');
    if (stats.size === 0) throw new HearthError('importing.refused.empty');
    const start = await startOf(path);
    if (isCompoundFile(start)) throw new HearthError('importing.refused.lockedOffice');
    const kind = kindOf(start);
    checkSize(stats.size, sizeLimit(kind));
    if (kind === 'other') throw new HearthError('importing.refused.noRecipe');
    return await readFile(path, { signal });
  } catch (error) {
    const cause = codeOf(error);
    if (!cause || signal.aborted) throw error;
    throw new HearthError(cause === 'ENOENT' ? 'importing.refused.missing' : 'importing.refused.unreadable', {
      cause,
    });
  }
}
