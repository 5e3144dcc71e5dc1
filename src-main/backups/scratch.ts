import { existsSync, rmSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { logError } from '#main/storage/log.ts';
import { readNote, writeNote } from '#main/storage/notes.ts';
import { checkingFolder } from './swap.ts';

const ENDING = '.hearth.partial';
/** Lists the scratch folders outside the data folder, so that those of a killed export can be found. */
const NOTE = '.scratch.json';

function noted(home: string): string[] {
  return readNote(join(home, NOTE), z.array(z.string().endsWith(ENDING))) ?? [];
}

function note(home: string, folders: string[]): void {
  if (folders.length > 0) writeNote(join(home, NOTE), folders);
  else rmSync(join(home, NOTE), { force: true });
}

/** Lends an empty folder beside `path`, and so on its disk. */
export async function withScratch(
  home: string,
  path: string,
  work: (folder: string) => Promise<void>,
): Promise<void> {
  const folder = path + ENDING;
  const others = noted(home).filter((each) => each !== folder);
  note(home, [...others, folder]);
  try {
    await rm(folder, { recursive: true, force: true });
    await mkdir(folder, { mode: 0o700 });
    await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
    note(home, others);
  }
}

/** Clears what an export or a restore left when it was killed. What is on a missing drive waits for its return. */
export function clearScratch(home: string): void {
  const { reachable = [], away = [] } = Object.groupBy(noted(home), (folder) =>
    existsSync(dirname(folder)) ? 'reachable' : 'away',
  );
  try {
    for (const folder of [checkingFolder(home), join(home, 'exporting'), ...reachable])
      rmSync(folder, { recursive: true, force: true });
    if (reachable.length > 0) note(home, away);
  } catch (error) {
    logError('scratch', error);
  }
}
