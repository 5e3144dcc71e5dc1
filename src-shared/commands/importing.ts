import { z } from 'zod';
import type { PlainRecipe } from '../recipes.ts';
import { command } from './define.ts';

const source = z.union([
  z.object({ path: z.string() }),
  z.object({ url: z.string() }),
  z.object({ text: z.string() }),
]);

export type ImportSource = z.infer<typeof source>;

export interface Skipped {
  /** Empty where `why` names it. */
  name: string;
  why: string;
}

export interface ImportedRecipe extends PlainRecipe {
  /** Null for a new recipe in a dry run. */
  id: number | null;
  /** The same recipe was already there, and was left as it is. */
  duplicate: boolean;
}

/** What came of one file, address or text. */
export interface SourceReport {
  name: string;
  /** Why nothing of it was imported. */
  refusal: string | null;
  recipes: ImportedRecipe[];
  /** For calendars: their distinct events, and how many of them were new or had changed. */
  calendar: { events: number; added: number; updated: number } | null;
  skipped: Skipped[];
}

export interface ImportReport {
  /** After Stop, only those that were finished. */
  sources: SourceReport[];
  stopped: boolean;
  /** Whether `activity.undo` has anything to take back under the import's id. */
  undoable: boolean;
}

export interface ImportProgress {
  id: string;
  name: string;
  /** Of the whole import, from 0 to 1. */
  share: number;
}

const format = z.enum(['json', 'markdown']);

export type ExportFormat = z.infer<typeof format>;

export const importingCommands = {
  'importing.run': command({
    id: z.uuid(),
    sources: z.array(source),
    dryRun: z.boolean().default(false),
  }).returns<ImportReport>(),
  /** Those of these files that are, by their content, calendars or exports of recipes. */
  'importing.recognise': command({ paths: z.array(z.string()) }).returns<string[]>(),
  'importing.stop': command({ id: z.uuid() }).returns(),
  /** One recipe or, without an id, all of them. `name` is a file name to propose. */
  'importing.export': command({ format, recipeId: z.int().optional() }).returns<{
    name: string;
    text: string;
  }>(),
};
