/** A file that goes with a request. Its content is a file in the data folder, found by `id`. */
export interface Attachment {
  id: string;
  name: string;
  /** A `document` is a PDF. `text` is any other document, or code, and has no pages to take a recipe from. */
  kind: 'image' | 'document' | 'text';
}

/** The agent that stands for extraction. It works with no model too. */
export const RECIPE_READER = 'recipe-from-image';
