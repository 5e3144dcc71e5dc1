import type { DateWords } from '../language/date-words.ts';
import { PACKS } from '../language/index.ts';
import type { Pack } from '../language/pack.ts';
import { applyRules, matchesAt, type Chart } from './chart.ts';
import { CLOCK_RULES, NUMBER_RULES } from './clock-rules.ts';
import { COUNTED_RULES } from './counted-rules.ts';
import { DAY_RULES } from './day-rules.ts';
import type { Today } from './days.ts';
import { shownDays } from './format.ts';
import { LENGTH_RULES } from './length-rules.ts';
import { chartOf, note } from './lexicon.ts';
import { REPEAT_RULES } from './repeat-rules.ts';
import { BARE, SURE, UNSURE, type Match, type Rule } from './rule.ts';
import { isWord, tokensOf, type Token } from './tokens.ts';

/** What a piece can stand for in a sentence, by the kinds of match that can play the part. */
const ROLES = {
  day: 'day',
  clock: 'clock',
  hours: 'clock',
  dayPart: 'part',
  meal: 'meal',
  bound: 'bound',
  allDay: 'allDay',
  sameTime: 'sameTime',
  duration: 'duration',
  shift: 'shift',
  repeat: 'repeat',
  exception: 'exception',
  afterDone: 'afterDone',
} as const;

export type Role = (typeof ROLES)[keyof typeof ROLES];
export type Link = 'to' | 'until' | 'and' | 'sorry' | 'denial' | 'except';

/** A part of a date, with the small words that belong to it. */
export interface Piece {
  role: Role;
  /** How it follows on from what was said before it. */
  link?: Link;
  /** It is where something starts: "from next week". */
  from: boolean;
  /** No other word stands between it and the piece before. */
  joined: boolean;
  match: Match;
  doubt: number;
  /** In characters. */
  start: number;
  end: number;
}

export interface Reading {
  words: DateWords;
  /** In the order of the text. */
  pieces: Piece[];
  /** The words that are part of no piece, and are not mere filler. */
  unread: Token[];
}

const WORD_WORTH = 100;
const FILLER_WORTH = 10;
const PIECE_COST = 2;

const PIECE_RULES: Rule[] = [
  // Spanish "no" corrects before a comma, and denies after one.
  {
    kind: 'sorry',
    pattern: 'correction (comma? correction)* comma?',
    only: (_, { start, end, at }) => at(start, 'not').length === 0 || end > start + 1,
  },
  {
    kind: 'denial',
    pattern: 'not',
    only: (_, { start, at }) =>
      at(start, 'correction').length === 0 || start === 0 || at(start - 1, 'comma').length > 0,
  },
  {
    kind: 'piece',
    pattern: `(link=until|link=to|link=and|link=sorry|link=denial|link=except)? from? lead? lead? article? (${Object.keys(
      ROLES,
    )
      .map((kind) => `it=${kind}`)
      .join('|')}) trail?`,
    // "For 6" is more likely six people.
    only: ({ it, lead, link }) =>
      (link?.kind !== 'except' || it?.kind === 'day') &&
      (!lead || it?.doubt !== BARE || (it.kind !== 'clock' && it.kind !== 'duration')),
    cost: (parts) => Object.keys(parts).length,
    doubt({ it, lead, article }) {
      if (it?.kind === 'meal') return BARE;
      return it?.doubt === UNSURE && it.kind !== 'hours' && lead && !article ? SURE : (it?.doubt ?? SURE);
    },
  },
];

const RULES = [
  ...NUMBER_RULES,
  ...LENGTH_RULES,
  ...CLOCK_RULES,
  ...DAY_RULES,
  ...COUNTED_RULES,
  ...REPEAT_RULES,
  ...PIECE_RULES,
];
const FILLERS = ['filler', 'lead', 'article', 'of', 'at', 'and', 'trail'];

export function parse(text: string, tokens: Token[], pack: Pack, today?: Today): Chart {
  const chart = chartOf(tokens, pack);
  for (const { date, shown } of today ? shownDays(text, today) : []) {
    for (const [start, token] of tokens.entries()) {
      const end = start + tokensOf(shown).length;
      if (text.startsWith(shown, token.start) && !/^\d/.test(text.slice(token.start + shown.length)))
        note(chart, 'isoDate', start, end, date, -5);
    }
  }
  applyRules(chart, RULES, pack.dates);
  return chart;
}

interface Cover {
  worth: number;
  matches: Match[];
}

/** The matches that, side by side, explain most of the tokens. An idiom only keeps its words from the others. */
function bestCover(chart: Chart, barred: Set<Match>): Cover {
  const best: { worth: number; match?: Match }[] = [];
  const worthFrom = (start: number): number => best[start]?.worth ?? 0;
  for (let start = chart.length - 1; start >= 0; start--) {
    best[start] = { worth: worthFrom(start + 1) };
    for (const match of ['piece', 'idiom', ...FILLERS].flatMap((kind) => matchesAt(chart, start, kind))) {
      const words = chart.slice(start, match.end).filter((kinds) => !kinds.has('comma')).length;
      const own = FILLERS.includes(match.kind)
        ? words * FILLER_WORTH
        : words * WORD_WORTH - match.cost - (match.kind === 'piece' ? PIECE_COST + match.doubt : 0);
      const worth = own + worthFrom(match.end);
      if (worth > worthFrom(start) && !barred.has(match)) best[start] = { worth, match };
    }
  }
  const matches: Match[] = [];
  for (let start = 0; start < chart.length; start = best[start]?.match?.end ?? start + 1) {
    const match = best[start]?.match;
    if (match) matches.push(match);
  }
  return { worth: worthFrom(0), matches };
}

/** For each token, the match of a cover that holds it. */
function holders({ matches }: Cover): (Match | undefined)[] {
  const held: Match[] = [];
  for (const match of matches) for (let at = match.start; at < match.end; at++) held[at] = match;
  return held;
}

/** The best cover in which each doubtful piece has the company that it needs. */
function settledCover(chart: Chart, tokens: Token[], words: DateWords): Cover {
  const barred = new Set<Match>();
  for (;;) {
    const cover = bestCover(chart, barred);
    const held = holders(cover);
    const alone = tokens.every((token, at) => !isWord(token) || (held[at] && held[at].kind !== 'idiom'));
    const isPiece = (at: number): boolean => held[at]?.kind === 'piece';
    const isOther = (at: number): boolean => isWord(tokens[at]) && !isPiece(at);
    const unfit = cover.matches.filter(({ kind, doubt, start, end, parts }) => {
      if (kind !== 'piece' || doubt === SURE) return false;
      const led = held[start - 1]?.kind === 'lead' && parts.it?.kind === 'clock';
      if (doubt === BARE) return led || (!alone && (isOther(start - 1) || isOther(end)));
      // "Movie night Friday" says nothing of the time.
      const mayLead = parts.it?.kind !== 'dayPart' || words.partFirst === true;
      return !alone && !isPiece(start - 1) && !(mayLead && isPiece(end));
    });
    if (unfit.length === 0) return cover;
    for (const match of unfit) barred.add(match);
  }
}

/** Reads a text in the language that explains most of it. One at a time, so that Catalan "set" is no 7 in English. */
export function piecesIn(text: string, today?: Today): Reading {
  const tokens = tokensOf(text);
  const readings = Object.values(PACKS).map((pack) => {
    const chart = parse(text, tokens, pack, today);
    return { words: pack.dates, ...settledCover(chart, tokens, pack.dates) };
  });
  const reading = readings.reduce((best, other) => (other.worth > best.worth ? other : best));
  const held = holders(reading);
  const isUnread = (token: Token, at: number): boolean =>
    isWord(token) && (held[at]?.kind ?? 'idiom') === 'idiom';
  const found = reading.matches.filter(({ kind }) => kind === 'piece');
  const pieces = found.flatMap(({ parts: { it, link, from }, doubt, start, end }, index): Piece[] => {
    const before = found[index - 1];
    if (!it) return [];
    return [
      {
        ...{
          role: ROLES[it.kind as keyof typeof ROLES],
          link: link?.kind as Link | undefined,
          match: it,
          doubt,
        },
        from: from !== undefined,
        joined:
          !!before && !tokens.slice(before.end, start).some((token, at) => isUnread(token, before.end + at)),
        start: tokens[start]?.start ?? 0,
        end: tokens[end - 1]?.end ?? 0,
      },
    ];
  });
  return { words: reading.words, pieces, unread: tokens.filter(isUnread) };
}

/** The first word of a text, in any language, that tells the part of the day. */
export function hintIn(text: string): Match | undefined {
  const tokens = tokensOf(text);
  return Object.values(PACKS)
    .flatMap((pack) => chartOf(tokens, pack))
    .flatMap((kinds) => [...(kinds.get('meal') ?? []), ...(kinds.get('hint') ?? [])])
    .find(({ cost }) => cost === 0);
}
