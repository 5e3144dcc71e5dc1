import { TABLES } from './catalogue/index.ts';
import { WORDS } from './words/index.ts';
import { FREE_FROM } from './words/words.ts';

/** Raise it when the code reads the same words in another way. */
const READING = 2;

/** All that findings go by. What was found under another edition is out of date. */
export function editionOfCatalogue(): string {
  return JSON.stringify([READING, TABLES, WORDS, FREE_FROM]);
}
