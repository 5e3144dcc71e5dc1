import type { RecipeDraft } from './recipes.ts';

/** Part of a page. Each number is a share of the page's width or height, from 0 to 1. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Place {
  /** An index into the extraction's `pages`. */
  page: number;
  box: Box;
}

export interface Doubt {
  kind: 'disagree' | 'notFound' | 'implausible' | 'unclear' | 'fraction' | 'mended';
  /** A whole sentence, ready to show. */
  reason: string;
}

/** What is known about one ingredient line. */
export interface Evidence {
  doubts: Doubt[];
  place: Place | null;
}

export interface FoundRecipe {
  /** Its title may be empty, and must be filled in before it can be saved. */
  recipe: RecipeDraft;
  /** One for each of `recipe.ingredients`, in the same order. */
  evidence: Evidence[];
  /** The pages that it stands on, as indexes. */
  pages: number[];
  /** Lines that were read on those pages, and are in no recipe. */
  unplaced?: string[];
}

/** What came of reading some pages. */
export interface Reading {
  /** `unreadable`: there is writing, but it could not be made out. `none`: there is no recipe. */
  outcome: 'found' | 'none' | 'unreadable';
  /** `vision`: a model saw the pages. `ocr`: the built-in reader did, and `model`, if any, only sorted its text. */
  readBy: 'vision' | 'ocr';
  model: string | null;
  /** The photo reader has not been fetched, and would read these pages better. */
  lacksPhotoReader?: boolean;
  /** Whether everything stayed on the user's own machines. */
  local: boolean;
  /** Sentences to show: why nothing was found and what to do, a page that was skipped, a model that failed. */
  notices: string[];
}

/** A recipe that waits for review. Its `recipe.photos` are the photos of its pages. Pages with no recipe get an empty one, unless they are blank. */
export interface Draft extends FoundRecipe {
  id: number;
}

/** Upright, and without the camera's metadata. */
export interface Page {
  /** For `photoAddress`. A page that is turned gets a new name. */
  photo: string;
  width: number;
  height: number;
}

/** Pages and the drafts read from them. It is kept, also with no drafts, until it is discarded or its last draft goes. */
export interface Extraction extends Reading {
  id: string;
  createdAt: number;
  pages: Page[];
  drafts: Draft[];
}

export interface ExtractionProgress {
  id: string;
  /** In this order. `transcribing` and `structuring` come only with a model. */
  stage: 'preparing' | 'scanning' | 'transcribing' | 'structuring';
  /** How many of the stage's files, pages or recipes are finished. */
  done: number;
  total: number;
}
