import type { AgendaCard } from './calendar.ts';
import type { ChoresCard } from './chores.ts';
import type { FilesCard } from './commands/files.ts';
import type { CitationsCard } from './commands/knowledge.ts';
import type { RecipeCard, RecipesCard } from './recipes.ts';
import type { MenuCard } from './menu.ts';
import type { CookCard } from './pantry.ts';
import type { ShoppingCard } from './shopping.ts';

/** What a tool did, in a line or a short list. For results that need no card of their own. */
export interface NoteCard {
  kind: 'note';
  title: string;
  detail?: string;
  items?: string[];
}

/** A short question and its answer: a sum, a conversion, a roll or a translation. */
export interface AnswerCard {
  kind: 'answer';
  topic: 'sum' | 'units' | 'dice' | 'translation';
  question: string;
  answer: string;
  detail?: string;
}

/** The way to recipes that were read from pictures and wait for review. */
export interface ReviewCard {
  kind: 'review';
  extractionId: string;
  titles: string[];
}

/** The result of an MCP tool. */
export interface ServerCard {
  kind: 'server';
  server: string;
  title: string;
  text: string;
  records: { title: string; fields: [string, string][] }[];
  /** `data:` addresses. */
  images: string[];
}

/** A tool's result as the chat shows it. Cards are stored, so a released kind keeps its fields. */
export type Card =
  | NoteCard
  | AgendaCard
  | AnswerCard
  | ChoresCard
  | CitationsCard
  | CookCard
  | FilesCard
  | MenuCard
  | RecipeCard
  | RecipesCard
  | ReviewCard
  | ServerCard
  | ShoppingCard;
