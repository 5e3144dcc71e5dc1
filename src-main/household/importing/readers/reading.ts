import type { Skipped } from '#shared/commands/importing.ts';
import { fold } from '#shared/fold.ts';
import type { RecipeDraft } from '#shared/recipes.ts';

/** The `sdPublisher` of our own exports, whose text holds no markup and is read as it stands. */
export const PUBLISHER = 'Hearth';

/** A recipe as a reader found it. Its pictures become `photos` when it is saved. */
export interface Found {
  draft: RecipeDraft;
  pictures: Uint8Array[];
  /** Fetched only when the recipe itself came from a web address. */
  pictureUrl?: string;
}

export interface Content {
  bytes: Uint8Array;
  /** The name of its file. */
  name?: string;
  /** The header that a server sent with it. */
  contentType?: string;
}

export interface Reading {
  found: Found[];
  skipped: Skipped[];
  /** Left for the calendar to read. */
  calendars?: { name: string; bytes: Uint8Array }[];
}

/** The files in a recipe's folder of an archive whose paths, from that folder, match. */
export type Beside = (pattern: Pick<RegExp, 'test'>) => Uint8Array[];

/** Two recipes are the same when their titles, ingredients and steps read the same. */
export function identity({ title, ingredients, steps }: RecipeDraft): string {
  return JSON.stringify([title, ingredients.map(({ text }) => text).join(' '), steps.join(' ')].map(fold));
}
