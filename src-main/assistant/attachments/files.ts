import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { documentText, pdfText, prepareImage, preparePages } from '#main/media/index.ts';
import { isMedia, loadMedia } from '#main/media/load.ts';
import type { Attachment } from '#shared/attachments.ts';
import type { MediaSource } from '#shared/media.ts';

/** `pages` is what extraction reads. `gist` is what a model gets: a smaller JPEG, or a document's text. */
type Part = 'pages' | 'gist';
type Shelf = 'sent' | 'unsent';
type Prepared = Pick<Attachment, 'name' | 'kind'> & Partial<Record<Part, Uint8Array | string>>;

const UNSENT_KEPT_MILLISECONDS = 30 * 24 * 3_600_000;

function folderOf(home: string, shelf: Shelf, id = ''): string {
  return join(home, 'attachments', shelf, id);
}

async function prepare(source: MediaSource, signal: AbortSignal): Promise<Prepared> {
  if (!isMedia(source)) {
    const name = 'path' in source ? basename(source.path) : source.name;
    return { name, kind: 'text', gist: await documentText(source, signal) };
  }
  const { name, kind, bytes } = loadMedia(source);
  if (kind === 'pdf') {
    const gist = (await pdfText(source, signal)).join('\n\n').trim();
    return { name, kind: 'document', gist, pages: bytes };
  }
  const { bytes: gist } = await prepareImage(source, signal);
  const [page] = await preparePages([source], signal);
  return { name, kind: 'image', gist, pages: page?.bytes ?? gist };
}

/** Prepares a file, and keeps it until it is sent or taken back. */
export async function attach(home: string, source: MediaSource, signal: AbortSignal): Promise<Attachment> {
  const { name, kind, ...parts } = await prepare(source, signal);
  const id = randomUUID();
  const folder = folderOf(home, 'unsent', id);
  await mkdir(folder, { recursive: true });
  await Promise.all(
    Object.entries(parts).map(([part, content]) => writeFile(join(folder, part), content, { flush: true })),
  );
  return { id, name, kind };
}

/** Undefined once the attachment has gone. */
export function pathOf(home: string, id: string, part: Part): string | undefined {
  const paths = (['sent', 'unsent'] as const).map((shelf) => join(folderOf(home, shelf, id), part));
  return paths.find((path) => existsSync(path));
}

export function readGist(home: string, id: string): Buffer | undefined {
  const path = pathOf(home, id, 'gist');
  return path === undefined ? undefined : readFileSync(path);
}

export function markSent(home: string, id: string): void {
  if (!existsSync(folderOf(home, 'unsent', id))) return;
  mkdirSync(folderOf(home, 'sent'), { recursive: true });
  renameSync(folderOf(home, 'unsent', id), folderOf(home, 'sent', id));
}

export function remove(home: string, shelf: Shelf, id: string): void {
  rmSync(folderOf(home, shelf, id), { recursive: true, force: true });
}

/** Removes what was attached long ago to a message that was never sent. */
export function removeAbandoned(home: string, now: number): void {
  const folder = folderOf(home, 'unsent');
  for (const id of existsSync(folder) ? readdirSync(folder) : []) {
    if (now - statSync(join(folder, id)).mtimeMs > UNSENT_KEPT_MILLISECONDS) remove(home, 'unsent', id);
  }
}
