import { readFileSync } from 'node:fs';
import type { z } from 'zod';
import { writeWhole } from '#main/config/write-whole.ts';
import { isNoRoom } from '#shared/errors.ts';

/** Reads a small JSON file that Hearth keeps for itself. One that is missing or damaged gives nothing. */
export function readNote<Value>(path: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return undefined;
  }
}

/** On a full disk the earlier note stays, so that the work which may free some room goes on. */
export function writeNote(path: string, value: unknown): void {
  try {
    writeWhole(path, JSON.stringify(value));
  } catch (error) {
    if (!isNoRoom(error)) throw error;
  }
}
