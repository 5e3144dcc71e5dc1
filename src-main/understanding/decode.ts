// From the encoder's scores for each token to parts and spans.
import type { Role } from '#main/tools/said.ts';
import { isWord } from '#shared/language/index.ts';
import type { Labels, Token } from './encoder.ts';
import type { Mood, Part, Span } from './reading.ts';

/** Letters and digits that are written together, a piece of Chinese, or a mark. */
interface Word {
  start: number;
  end: number;
  isMark: boolean;
  /** Whether it is in a span or not makes no difference to a tool. */
  isSmall: boolean;
  tokens: Token[];
  /** The chance that a new part starts with it. */
  opens: number;
  role: Role | undefined;
  /** The chance of that role, or of none. */
  chance: number;
  /** The chance that it is the thing. */
  thing: number;
  /** The chance that it has no role. */
  idle: number;
  /** The chance that it starts a span, and does not go on with the one before. */
  begins: number;
}

const LETTER = /(?!\p{sc=Han})[\p{L}\p{M}\p{N}]/u;
/** These belong to the word beside them: "50%", "(large)". */
const LOOSE_MARK = /^[\s,.;:!?¿¡，。、；：！？]*$/u;
const isSmallWord = isWord(({ names, dates }) => [names.articles, dates.lead].join());
const NAMING = ['calendar_add', 'calendar_remind', 'chores_add'];
const LEAST_ODDS = 0.001;
/** A request that is left whole by mistake loses a part, which costs more than one cut too many. */
const OPENS = 0.3;

function softmax(scores: number[]): number[] {
  const highest = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - highest));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

function chanceOf([score = 0]: number[]): number {
  return 1 / (1 + Math.exp(-score));
}

function mean(rows: number[][]): number[] {
  return (rows[0] ?? []).map((_, at) => rows.reduce((sum, row) => sum + (row[at] ?? 0), 0) / rows.length);
}

function wordsOf(text: string, tokens: Token[], { tags }: Labels): Word[] {
  const groups: Token[][] = [];
  for (const token of tokens) {
    const last = groups.at(-1)?.at(-1);
    const isSpace = last?.start === last?.end;
    const joined =
      last?.end === token.start && [-1, 0].every((at) => LETTER.test(text.charAt(token.start + at)));
    if (last && (isSpace || joined)) groups.at(-1)?.push(token);
    else groups.push([token]);
  }
  return groups.map((own) => {
    const [start, end] = [own[0]?.start ?? 0, own.at(-1)?.end ?? 0];
    const rows = own.filter((token) => token.end > token.start).map(({ scores }) => softmax(scores.tags));
    const [chances, [first = []]] = [mean(rows), rows];
    const of = (row: number[], tag: string): number => row[tags.indexOf(tag)] ?? 0;
    const roles = tags.filter((tag) => tag.startsWith('B-')).map((tag) => tag.slice(2) as Role);
    const ranked = roles.map((role) => ({
      role,
      chance: of(chances, `B-${role}`) + of(chances, `I-${role}`),
    }));
    const { role, chance } = ranked.reduce<Pick<Word, 'role' | 'chance'>>(
      (best, each) => (each.chance > best.chance ? each : best),
      { role: undefined, chance: of(chances, 'O') },
    );
    const begins = of(first, `B-${role}`) / (of(first, `B-${role}`) + of(first, `I-${role}`) || 1);
    const opens = Math.max(...own.map(({ scores }) => chanceOf(scores.starts)));
    return {
      start,
      end,
      isMark: LOOSE_MARK.test(text.slice(start, end)),
      isSmall: isSmallWord(text.slice(start, end)),
      tokens: own,
      opens,
      role,
      chance,
      thing: of(chances, 'B-what') + of(chances, 'I-what'),
      idle: of(chances, 'O'),
      begins,
    };
  });
}

function spansOf(words: Word[], offset: number): Span[] {
  const spans: Span[] = [];
  let open: Span | undefined;
  for (const { role, begins, isMark, start, end } of words) {
    if (role !== open?.role || begins > 0.5) open = undefined;
    if (!role || isMark) continue;
    if (open) open.end = end - offset;
    else spans.push((open = { role, start: start - offset, end: end - offset }));
  }
  return spans;
}

/** Where two things meet with nothing between, it matters whether they are one. Two times are joined anyway. */
function certaintyOf(
  { role, chance, idle, begins, isMark, isSmall }: Word,
  at: number,
  words: Word[],
): number {
  const before = words[at - 1];
  if (isMark || isSmall) return 1;
  // Without its only thing, an order would be about nothing.
  if (role === 'what' && words.filter((word) => word.role === role).length === 1) return chance + idle / 2;
  return role === 'what' && before?.role === role && !before.isSmall
    ? Math.min(chance, Math.max(begins, 1 - begins))
    : chance;
}

/** A new thing must have a name, so that name was not taken back unless another stands in its place. */
function withName(words: Word[]): Word[] {
  if (words.some(({ role }) => role === 'what')) return words;
  return words.map((word) =>
    word.role === 'wrong' && word.thing > (1 - word.chance) / 2
      ? { ...word, role: 'what', chance: word.chance + word.thing }
      : word,
  );
}

function partOf(text: string, marked: Word[], { actions, moods }: Labels): Part {
  const [start, end] = [marked[0]?.start ?? 0, marked.at(-1)?.end ?? 0];
  const pooled = (head: keyof Token['scores']): number[] =>
    mean(marked.flatMap(({ tokens }) => tokens.map(({ scores }) => scores[head])));
  const named = (names: string[], head: keyof Token['scores']): [string, number][] =>
    softmax(pooled(head)).map((chance, at) => [names[at] ?? '', chance]);
  const odds = named(actions, 'actions')
    .filter(([, chance]) => chance >= LEAST_ODDS)
    .sort(([, one], [, other]) => other - one);
  const words = NAMING.includes(odds[0]?.[0] ?? '') ? withName(marked) : marked;
  return {
    text: text.slice(start, end),
    odds,
    moods: Object.fromEntries(named(moods, 'moods')) as Record<Mood, number>,
    spans: spansOf(words, start),
    certainty: Math.min(...words.map(certaintyOf), ...words.slice(2).map(({ opens }) => 1 - opens)),
    follows: chanceOf(pooled('follows')),
  };
}

export function decode(text: string, tokens: Token[], labels: Labels, { split = true } = {}): Part[] {
  const groups: Word[][] = [];
  for (const word of wordsOf(text, tokens, labels)) {
    const last = groups.at(-1);
    // A joining word by itself is no part.
    const isBegun =
      last && last.filter(({ isMark }) => !isMark).length > (last[0]?.role || groups.length === 1 ? 0 : 1);
    if (last && !(split && isBegun && word.opens > OPENS)) last.push(word);
    else groups.push([word]);
  }
  return groups.map((words) => partOf(text, words, labels));
}
