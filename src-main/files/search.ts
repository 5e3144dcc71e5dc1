import type { FileEntry } from '#shared/commands/files.ts';
import { fold } from '#shared/fold.ts';
import { inspect } from './disk.ts';
import { fileEntry } from './list.ts';
import { fitsPattern } from './names.ts';
import { textOf } from './read.ts';
import type { Scope } from './scope.ts';
import { browse } from './walk.ts';

const MAX_MATCHES = 50;
const MAX_VISITED = 50_000;
const MAX_FILE_BYTES = 2_000_000;
const MAX_TOTAL_BYTES = 200_000_000;
const EXCERPT_CHARACTERS = 160;

export interface Matches {
  /** Those whose name matches come first. */
  entries: FileEntry[];
  /** False when a limit ended the search early. */
  complete: boolean;
  /** Files so large that only their names were searched. */
  unread: number;
}

function hasAll(folded: string, words: string[]): boolean {
  return words.every((word) => folded.includes(word));
}

/** The line that holds most of the words, cut to the part around the first of them. */
function excerptOf(text: string, words: string[]): string {
  let best = { line: '', hits: 0, at: 0 };
  for (const line of text.split('\n')) {
    const folded = fold(line);
    const places = words.map((word) => folded.indexOf(word)).filter((at) => at >= 0);
    if (places.length > best.hits) best = { line, hits: places.length, at: Math.min(...places) };
    if (best.hits === words.length) break;
  }
  const line = best.line.replace(/\s+/g, ' ').trim();
  const start = line.length > EXCERPT_CHARACTERS ? Math.max(0, best.at - EXCERPT_CHARACTERS / 4) : 0;
  const end = start + EXCERPT_CHARACTERS;
  return `${start > 0 ? '…' : ''}${line.slice(start, end).toWellFormed()}${end < line.length ? '…' : ''}`;
}

/** Finds what has every word of the query in its name or text, or a name that fits it as a pattern. */
export async function search(scope: Scope, query: string, signal: AbortSignal): Promise<Matches> {
  const words = fold(query).split(' ');
  const isPattern = query.includes('*');
  const byName: FileEntry[] = [];
  const byText: FileEntry[] = [];
  const spent = { visited: 0, bytes: 0, unread: 0 };

  async function textWithinLimit(path: string): Promise<string | undefined> {
    const size = Number((await inspect(path))?.size ?? 0);
    if (size > MAX_FILE_BYTES || spent.bytes > MAX_TOTAL_BYTES) {
      spent.unread++;
      return undefined;
    }
    spent.bytes += size;
    return textOf(path, signal);
  }

  let complete = true;
  for await (const { path, entry } of browse(scope, await scope.reachable(), signal)) {
    complete = ++spent.visited <= MAX_VISITED && byName.length + byText.length < MAX_MATCHES;
    if (!complete) break;
    const name = fold(entry.name);
    // "Boiler receipt" is boiler.txt in the folder Receipts.
    const inFolder = words.some((word) => name.includes(word)) ? fold(scope.nameOf(path)) : name;
    const named = isPattern ? fitsPattern(name, fold(query)) : hasAll(inFolder, words);
    // A file that cannot be opened is still found by its name.
    const text =
      entry.isFile() && !isPattern ? await textWithinLimit(path).catch(() => undefined) : undefined;
    if (!named && !(text && hasAll(`${name} ${fold(text)}`, words))) continue;
    const excerpt = text && excerptOf(text, words);
    (named ? byName : byText).push({ ...(await fileEntry(scope, path)), ...(excerpt && { excerpt }) });
  }
  signal.throwIfAborted();
  return { entries: [...byName, ...byText], complete, unread: spent.unread };
}
