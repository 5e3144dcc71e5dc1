import type { NumberWords } from '../language/number-words.ts';
import type { Pack } from '../language/pack.ts';
import { listOf, type Meanings, type Phrases } from '../language/phrases.ts';
import { enter, matchesAt, type Chart } from './chart.ts';
import { BARE, SURE, UNSURE, type Match } from './rule.ts';
import { isGlued, tokensOf, type Token } from './tokens.ts';

interface Entry {
  kind: string;
  meaning: string;
  words: Token[];
  doubt: number;
}

const ANY_LANGUAGE = {
  dash: '-',
  to: '-,–,—,~',
  and: '&,+,/',
  at: '@',
  oclock: 'h',
  meridiem: { am: 'am,a m', pm: 'pm,p m' },
};

/** How days and times are written in digits. */
const SHAPES = Object.entries({
  digital: /^\d\d?:\d\d(?::\d\d)?$/,
  dotted: /^[012]?\d\.[0-5]\d$/,
  military: /^(?:[01]?\d|2[0-3])[0-5]\d$/,
  isoTime: /^t\d/,
  isoDate: /^\d{4}[-/.]\d\d?[-/.]\d\d?$/,
  numericDate: /^\d\d?(?:\/\d\d?(?:\/\d\d)?|[-/.]\d\d?[-/.]\d{4}|\.\d\d\.\d\d)$/,
  number: /^\d{1,4}$/,
  decimal: /^\d{1,3}\.\d\d?$/,
});

/** In these, a slip of one letter still leaves no doubt which word was meant. */
const MISTYPED = new Set(['weekday', 'month', 'nearDay', 'dayWithPart']);
const SHORTEST_MISTYPED = 6;

const lexicons = new Map<Pack, Map<string, Entry[]>>();

/** The word with a letter left out, doubled, or swapped with the next. */
function slipsOf(word: string): string[] {
  if (word.length < SHORTEST_MISTYPED || /[^a-z]/.test(word)) return [];
  return Array.from(word.slice(1)).flatMap((letter, index) => {
    const [head, tail] = [word.slice(0, index + 1), word.slice(index + 2)];
    return [head + tail, head + letter + letter + tail, head + tail.slice(0, 1) + letter + tail.slice(1)];
  });
}

function entriesOf({ dates, numbers }: Pack): Entry[] {
  const unsure = new Set(listOf(dates.unsure));
  const lists: Record<string, Phrases | Meanings<string> | true> = { ...dates, ...numbers };
  const kinds = [...Object.entries(lists), ...Object.entries(ANY_LANGUAGE)];
  return kinds.flatMap(([kind, phrases]) =>
    Object.entries<Phrases | undefined>(
      typeof phrases === 'string' ? { '': phrases } : phrases === true ? {} : phrases,
    ).flatMap(([meaning, list]) =>
      listOf(list).flatMap((phrase) => {
        const entry = (text: string, doubt = unsure.has(phrase) ? UNSURE : SURE): Entry => ({
          ...{ kind, meaning, doubt },
          words: tokensOf(text.replace(/(?<=\p{L})-/gu, ' ')),
        });
        const own = entry(phrase);
        const slips = MISTYPED.has(kind) && own.words.length === 1 ? slipsOf(own.words[0]?.plain ?? '') : [];
        const unmarked = /'./.test(phrase) ? [entry(phrase.replaceAll("'", ''))] : [];
        return [own, ...unmarked, ...slips.map((slip) => entry(slip, BARE))];
      }),
    ),
  );
}

function lexiconOf(pack: Pack): Map<string, Entry[]> {
  const lexicon = lexicons.get(pack) ?? Map.groupBy(entriesOf(pack), ({ words }) => words[0]?.plain ?? '');
  lexicons.set(pack, lexicon);
  return lexicon;
}

/** Where a phrase ends, if it starts here. Accents may be left off, and its words may have hyphens between. */
function fit({ words }: Entry, tokens: Token[], start: number): { end: number; cost: number } | null {
  let [end, cost] = [start, 0];
  for (const [index, word] of words.entries()) {
    if (index > 0 && tokens[end]?.text === '-' && word.text !== '-' && isGlued(tokens, end)) end++;
    const typed = tokens[end]?.text;
    if (typed !== word.text && typed !== word.plain) return null;
    // "2day" is today, and "2 day" is not.
    if (isGlued(words, index) && !isGlued(tokens, end) && /^[a-z]/.test(word.plain)) return null;
    cost = Math.max(cost, Number(typed !== word.text));
    end++;
  }
  return { end, cost };
}

export function note(
  chart: Chart,
  kind: string,
  start: number,
  end: number,
  meaning: string,
  cost = 0,
): void {
  enter(chart, { kind, start, end, meaning, cost, doubt: SURE, parts: {}, all: [] });
}

/** The numbers under `limit` that start here, such as "two hundred and five". */
function spelt(chart: Chart, numbers: NumberWords, start: number, limit = Infinity): [end: number, number][] {
  const found = (at: number, kind: string): [number, number][] =>
    matchesAt(chart, at, kind).map(({ end, meaning }) => [end, Number(meaning)]);
  const read = found(start, 'small');
  const scales = Object.keys(numbers.scale)
    .map(Number)
    .filter((scale) => scale < limit);
  for (const scale of scales) {
    const counts = [[start, 1] as const, ...found(start, 'count'), ...read];
    for (const [at, count] of counts.filter(([, count]) => count < 1000)) {
      for (const [end] of found(at, 'scale').filter(([, value]) => value === scale)) {
        read.push([end, count * scale]);
        for (const next of [end, ...found(end, 'joiner').map(([joined]) => joined)]) {
          for (const [last, tail] of spelt(chart, numbers, next, scale)) {
            const short = numbers.shortTail && next === end && tail < 10;
            if (tail < scale) read.push([last, count * scale + (short ? (tail * scale) / 10 : tail)]);
          }
        }
      }
    }
  }
  return read;
}

/** The words of a pack, and the numbers, wherever they stand in the tokens. */
export function chartOf(tokens: Token[], pack: Pack): Chart {
  const chart: Chart = tokens.map(() => new Map<string, Match[]>());
  const lexicon = lexiconOf(pack);
  for (const [start, { text, plain }] of tokens.entries()) {
    const leaf = { start, end: start + 1, cost: 0, doubt: SURE, parts: {}, all: [] };
    for (const entry of lexicon.get(plain) ?? []) {
      const { kind, meaning, doubt } = entry;
      const found = fit(entry, tokens, start);
      if (found) enter(chart, { ...leaf, ...found, kind, meaning, doubt });
    }
    if (text === ',') note(chart, 'comma', start, start + 1, '');
    const withComma =
      isGlued(tokens, start + 1) && tokens[start + 1]?.text === ',' && isGlued(tokens, start + 2);
    const written = withComma ? [text, `${text}.${tokens[start + 2]?.text ?? ''}`] : [text];
    for (const [commas, digits] of written.entries()) {
      for (const [kind] of SHAPES.filter(([, shape]) => shape.test(digits)))
        enter(chart, { ...leaf, end: start + 1 + 2 * commas, kind, meaning: digits, digits });
    }
  }
  for (const start of tokens.keys()) {
    if (!chart[start]?.size) continue;
    for (const [end, value] of spelt(chart, pack.numbers, start)) {
      const cost = matchesAt(chart, start, 'small').find((small) => small.end === end)?.cost;
      note(chart, 'number', start, end, String(value), cost);
    }
  }
  return chart;
}
