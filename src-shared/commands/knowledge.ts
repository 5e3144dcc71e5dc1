import { z } from 'zod';
import { command } from './define.ts';

export const MAX_DOCUMENT_BYTES = 100_000_000;
export const MAX_DOCUMENT_CHARACTERS = 20_000_000;

/** A few sentences of a document. */
export interface Passage {
  /** The document's whole path. */
  file: string;
  text: string;
  /** Its place among the document's passages, from 0. */
  position: number;
  /** Only a PDF has pages. */
  page: number | null;
  heading: string | null;
}

export interface FoundPassage extends Passage {
  /** Its file cannot be reached, so this is the text as it was last read. */
  stale: boolean;
}

/** The passages that an answer was given. They come from the search, never from the model's words. */
export interface CitationsCard {
  kind: 'citations';
  passages: FoundPassage[];
  /** Why only words were compared, although an embedding model is set. */
  warning?: string;
}

export interface SkippedDocument {
  file: string;
  cause: string;
}

/** Files in a folder that were not read because of their kind. */
export interface PassedOver {
  /** How their names end, such as `.jpg`. Empty for names with no ending. */
  kind: string;
  count: number;
}

/** A file or a watched folder that the user added. */
export interface DocumentSource {
  id: number;
  path: string;
  folder: boolean;
  /** `stale` cannot be reached and keeps its text. `missing` is a file that was deleted. */
  state: 'ready' | 'stale' | 'missing';
  documents: number;
  passages: number;
  skipped: SkippedDocument[];
  passedOver: PassedOver[];
}

export interface IndexingProgress {
  /** `reading` counts files, and `embedding` passages. */
  stage: 'looking' | 'reading' | 'embedding';
  done: number;
  total: number;
  file?: string;
  /** It waits until the assistant has answered. */
  paused: boolean;
}

export interface IndexingState {
  progress: IndexingProgress | null;
  /** The embedding model's name, if one is set. */
  model: string | null;
  /** Why that model cannot be used. Search then compares words alone. */
  warning: string | null;
  /** Why indexing broke off. */
  failure: string | null;
}

export interface IndexingReport {
  /** What can now be searched under the paths that were given. */
  documents: number;
  passages: number;
  skipped: SkippedDocument[];
  passedOver: PassedOver[];
  /** Paths that could not be added at all. */
  refused: SkippedDocument[];
  warning: string | null;
}

const paths = z.array(z.string().min(1)).min(1);

export const knowledgeCommands = {
  'knowledge.sources': command({}).returns<DocumentSource[]>(),
  /** Its changes are announced under the topic `indexing`. */
  'knowledge.state': command({}).returns<IndexingState>(),
  /** Adds files and folders, to be indexed in the background. Gives the paths that were refused. */
  'knowledge.add': command({ paths }).returns<SkippedDocument[]>(),
  /** The same, but it returns when they can be searched. */
  'knowledge.index': command({ paths }).returns<IndexingReport>(),
  /** Removes a source and its text. The files stay where they are. */
  'knowledge.remove': command({ id: z.int() }).returns(),
  /** Looks for changes now, and tries skipped documents again. */
  'knowledge.refresh': command({}).returns(),
  /** `words` and `meaning` use one half of the search alone. */
  'knowledge.search': command({
    query: z.string(),
    by: z.enum(['both', 'words', 'meaning']).default('both'),
    limit: z.int().min(1).max(50).default(10),
  }).returns<{ passages: FoundPassage[]; warning: string | null }>(),
  /** A passage among its neighbours. Empty when the document no longer holds that text. */
  'knowledge.around': command({ file: z.string(), text: z.string(), position: z.int() }).returns<Passage[]>(),
};
