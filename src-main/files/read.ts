import { constants, type BigIntStats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { decodeText } from '#main/decode.ts';
import { HearthError } from '#shared/errors.ts';
import type { Place } from './scope.ts';

const MAX_MEGABYTES = 10;
const MAX_TEXT_BYTES = MAX_MEGABYTES * 1_000_000;

/** Should a pipe or a link take the file's place at the last moment, it is neither waited for nor followed. */
const FLAGS = constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW;

function isBinary(text: string): boolean {
  const sample = text.slice(0, 8000);
  const controls = sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return sample.startsWith('%PDF-') || sample.includes('\0') || controls > 2 + sample.length / 20;
}

/** The text of an ordinary file, or undefined if it holds something else. */
export async function textOf(path: string, signal: AbortSignal): Promise<string | undefined> {
  const text = decodeText(await readFile(path, { flag: FLAGS, signal }));
  return isBinary(text) ? undefined : text;
}

export function checkSize(name: string, bytes: number): void {
  if (bytes > MAX_TEXT_BYTES)
    throw new HearthError('files.limit.text', { path: name, megabytes: MAX_MEGABYTES });
}

/** Refuses by name whatever is not a text file within the limit. */
export async function readText(
  { path, name }: Place,
  stats: BigIntStats,
  signal: AbortSignal,
): Promise<string> {
  if (stats.isDirectory()) throw new HearthError('files.kind.folder', { path: name });
  if (!stats.isFile())
    throw new HearthError(stats.isFIFO() ? 'files.kind.pipe' : 'files.kind.special', { path: name });
  checkSize(name, Number(stats.size));
  const text = await textOf(path, signal);
  if (text === undefined) throw new HearthError('files.kind.binary', { path: name });
  return text;
}
