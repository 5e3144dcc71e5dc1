// The reader knows only Hearth's own actions. The user's agents are told apart by the words of their examples.
import { readFileSync } from 'node:fs';
import { installed } from '#main/config/index.ts';
import { foldedWords } from '#shared/fold.ts';

export interface Candidate {
  id: string;
  description: string;
  examples: string[];
}

export interface Likeness {
  id: string;
  /** How much of the request its own texts account for, plus a bonus if it names their subject. About 0 to 1. */
  claim: number;
}

const REMEMBERED_LESSONS = 200;
const COMMONEST = 2000;
const UNPROVEN = 0.45;
const PAIR_WEIGHT = 0.35;
/** Added to a request's weight, so that a few common words prove nothing. */
const DOUBT = 0.5;
const SUBJECT_BONUS = 0.3;
const lessons = new Map<string, Map<string, number>>();
let counts: Map<string, number> | undefined;

function stemOf(word: string): string {
  return word
    .replace(/(?<=.{3})(ing|ed)$/, '')
    .replace(/(?<=.{3})(e?s|e)$/, '')
    .replace(/(?<=.{3})[aos]$|(?<=^..)n?s$/, '')
    .slice(0, 6);
}

/** Rough stems and their pairs. */
function termsOf(text: string): string[] {
  const stems = foldedWords(text.replace(/\d+/g, '0')).map(stemOf);
  return [...new Set([...stems, ...stems.slice(1).map((stem, place) => `${stems[place]} ${stem}`)])];
}

/** How much each term speaks for an agent, from 0 to 1. */
function learn({ id, description, examples }: Candidate): Map<string, number> {
  const key = JSON.stringify([id, description, examples]);
  const known = lessons.get(key);
  if (known) return known;
  const support = new Map<string, number>();
  // A term that comes up again is the agent's subject, and one that comes up once may be chance.
  for (const term of [id, description, ...examples].flatMap(termsOf))
    support.set(term, 1 - (1 - (support.get(term) ?? 0)) * UNPROVEN);
  if (lessons.size >= REMEMBERED_LESSONS) lessons.clear();
  lessons.set(key, support);
  return support;
}

/** How often each stem came up in the reader's training. */
function readCounts(): Map<string, number> {
  const words = JSON.parse(readFileSync(installed('resources', 'reader', 'counts.json'), 'utf8')) as Record<
    string,
    number
  >;
  const byStem = new Map([['0', COMMONEST]]);
  for (const [word, count] of Object.entries(words))
    byStem.set(stemOf(word), count + (byStem.get(stemOf(word)) ?? 0));
  return byStem;
}

function rarityOf(term: string): number {
  const count = Math.min(...term.split(' ').map((stem) => (counts ??= readCounts()).get(stem) ?? 0));
  return Math.max(0.02, 1 - Math.log1p(count / 8) / Math.log(COMMONEST / 8));
}

/** How like each candidate's examples and description a text is. */
export function likenesses(text: string, candidates: Candidate[]): Likeness[] {
  if (candidates.length === 0) return [];
  const terms = termsOf(text).map((term) => {
    const rarity = rarityOf(term);
    return { term, rarity, weight: term.includes(' ') ? rarity * PAIR_WEIGHT : rarity };
  });
  const total = terms.reduce((sum, { weight }) => sum + weight, DOUBT);
  return candidates.map((candidate) => {
    const support = learn(candidate);
    const shared = terms.reduce((sum, { term, weight }) => sum + weight * (support.get(term) ?? 0), 0);
    const subjects = terms.filter(({ term }) => (support.get(term) ?? 0) > 1 - UNPROVEN);
    const bonus = SUBJECT_BONUS * Math.max(0, ...subjects.map(({ rarity }) => rarity ** 2));
    return { id: candidate.id, claim: shared / total + bonus };
  });
}
