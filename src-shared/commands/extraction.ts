import { z } from 'zod';
import type { Draft, Extraction, FoundRecipe, Reading } from '../extraction.ts';
import type { MediaSource } from '../media.ts';
import { command } from './define.ts';
import { recipeDraft } from './recipes.ts';

export const mediaSource = z.union([
  z.object({ path: z.string().min(1) }),
  z.object({ name: z.string(), base64: z.string() }),
]) satisfies z.ZodType<MediaSource>;

/** The caller makes it up, so that it can follow `extraction` events and stop the work before the call returns. */
const id = z.uuid();
const draftId = z.int();
/** Pages in order. A PDF gives all of its own. */
const sources = z.array(mediaSource).min(1);

/** Changes are announced under the topic `extraction`. */
export const extractionCommands = {
  /** Reads the pages and keeps the result for review. Null if stopped; a bad file throws. Neither leaves anything. */
  'extraction.start': command({ id, sources }).returns<Extraction | null>(),
  /** The same reading, with nothing kept. */
  'extraction.read': command({ id, sources }).returns<(Reading & { recipes: FoundRecipe[] }) | null>(),
  /**
   * Turns a page clockwise and reads all pages again, which replaces the drafts and their edits.
   * With no turn it only reads again. Null if stopped, and then nothing has changed.
   */
  'extraction.rotate': command({
    id,
    page: z.int().min(0),
    quarterTurns: z.int().min(0).max(3),
  }).returns<Extraction | null>(),
  /** Does nothing when the work has ended. */
  'extraction.stop': command({ id }).returns(),
  /** All that wait for review, the newest first. */
  'extraction.list': command({}).returns<Extraction[]>(),
  /** Null once it has gone. */
  'extraction.get': command({ id }).returns<Extraction | null>(),
  /** Removes it with its drafts and pictures. */
  'extraction.discard': command({ id }).returns(),
  /**
   * Keeps the user's edits. Evidence follows each line by its `text`: a moved line keeps all of it, and an
   * edited one keeps its place and loses its doubts, as do the lines whose indexes are in `confirmed`.
   */
  'extraction.updateDraft': command({
    draftId,
    recipe: recipeDraft,
    confirmed: z.array(z.int()).default([]),
    /** What is left of the draft's unplaced lines. */
    unplaced: z.array(z.string()).optional(),
  }).returns<Draft>(),
  /** Adds it to the recipes with its photos, as `recipe` or else as last kept, and removes the draft. Gives the recipe's id. */
  'extraction.saveDraft': command({ draftId, recipe: recipeDraft.optional() }).returns<number>(),
  'extraction.discardDraft': command({ draftId }).returns(),
};
