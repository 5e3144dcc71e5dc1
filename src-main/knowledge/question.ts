import { foldedWords } from '#shared/fold.ts';
import { allWords, anyWord } from '#shared/language/index.ts';
import { patternOf } from '#shared/language/phrases.ts';
import type { DocumentWords } from '#shared/language/subject-words.ts';
import { joinedWords } from './hyphens.ts';

const words = (kind: keyof DocumentWords): string => anyWord(({ documents }) => documents[kind], 'needed');

const EMPTY = allWords(({ documents }) => documents.empty);
/** These are taken out before the text is cut into words. */
const isPhrase = (entry: string): boolean => /[ \p{sc=Han}]/u.test(entry);
const EMPTY_PHRASES = new RegExp(patternOf(EMPTY.filter(isPhrase)), 'giu');
const EMPTY_WORDS = new Set(EMPTY.filter((entry) => !isPhrase(entry)).flatMap(foldedWords));
/** "Find what my documents say about", which would blur the meaning of what follows. */
const FRAME = new RegExp(
  `^.{0,40}?${words('ours')} ${words('documents')}(?: ${words('say')})?(?: ${words('about')}|,) *(?=\\S)`,
  'iu',
);
/** It leans on the question before it, as in "and who pays for it?". */
const FOLLOWS_UP = new RegExp(`^${words('andWhat')}|${words('it')}`, 'iu');
const MOST_TERMS = 32;
const FOLLOW_UP_TERMS = 3;

/** Chinese has no spaces, and most of its words are two characters long. */
function pairsOf(run: string): string[] {
  const characters = foldedWords(run);
  if (characters.length === 1) return characters;
  return characters.slice(1).map((second, at) => `${characters[at] ?? ''} ${second}`);
}

/** What a question is about, without the request to search. */
export function subjectOf(question: string): string {
  return question.trim().replace(FRAME, '');
}

/** The words of a question that are worth looking for, folded. */
export function termsOf(question: string): string[] {
  const runs = subjectOf(question)
    .normalize()
    .replace(EMPTY_PHRASES, ' ')
    .split(/(\p{sc=Han}+)/u);
  const terms = runs.flatMap((run, at) => (at % 2 === 1 ? pairsOf(run) : foldedWords(run)));
  const telling = [...terms, ...joinedWords(question)].filter((term) => !EMPTY_WORDS.has(term));
  // One language's small word is another's subject, such as "Al" or "COM".
  return [...new Set(telling.length > 0 ? telling : foldedWords(question).length > 2 ? [] : terms)].slice(
    0,
    MOST_TERMS,
  );
}

export function followsUp(question: string): boolean {
  return FOLLOWS_UP.test(question.normalize().trim()) && termsOf(question).length <= FOLLOW_UP_TERMS;
}
