import { fold, foldedWords } from '../fold.ts';
import type { DateWords as Words } from '../language/date-words.ts';
import { PACKS } from '../language/index.ts';

type Kind = Exclude<keyof Words, 'dayFirst' | 'partFirst'>;
type Meaningful = { [Key in Kind]: NonNullable<Words[Key]> extends string ? never : Key }[Kind];

export interface Language {
  words: Words;
  /**
   * Compiles a pattern of the grammar: a regular expression in which `<weekday>` is any phrase of that kind,
   * `{weekday}` also captures it (`{end=weekday}` under another name), and a space is optional. It takes lower case.
   */
  pattern: (source: string) => RegExp;
  /** False when a text has none of its words. Its patterns, which are slow to compile, can then wait. */
  appearsIn: (text: string) => boolean;
  /** What a captured phrase stands for. */
  meaning: (kind: Meaningful, said: string | undefined) => string | undefined;
  /** The same as a number. Digits stand for themselves. */
  value: (kind: Meaningful, said: string | undefined) => number | undefined;
}

const LETTER = '[a-z\\u00c0-\\u024f\\u1e00-\\u1eff]';
/** Anywhere but inside a word or a number. Chinese has no spaces, so it may be cut anywhere. */
const EDGE = `(?!(?<=${LETTER})${LETTER}|(?<=\\d)\\d)`;
const ANY_LANGUAGE: Partial<Record<Kind, string>> = { number: '\\d{1,3}', to: '[-–—~]' };

/** These say nothing without another word beside them. */
const SMALL_WORDS = new Set(['dayFirst', 'partFirst', 'lead', 'to', 'and', 'of', 'yearLead', 'counted']);

function tokens(text: string): string[] {
  return foldedWords(text.replace(/\d+/g, ' $& '));
}

function letterPattern(letter: string): string {
  if (letter === "'") return "['’]";
  const plain = fold(letter);
  return plain === letter || plain === '' ? letter : `[${letter}${plain}]`;
}

function phrasesOf(words: Words, kind: Kind): string[] {
  const entry = words[kind] ?? '';
  return (typeof entry === 'string' ? [entry] : Object.values(entry)).join(',').split(',').filter(Boolean);
}

function phrasePattern(words: Words, kind: Kind): string {
  const longestFirst = phrasesOf(words, kind)
    .sort((a, b) => b.length - a.length)
    .map((phrase) => phrase.replace(/./g, letterPattern));
  const choices = [...longestFirst, ANY_LANGUAGE[kind]].filter(Boolean);
  return choices.length > 0 ? `${EDGE}(?:${choices.join('|')})${EDGE}` : '(?!)';
}

function languageOf(words: Words): Language {
  const compiled = new Map<string, RegExp>();
  const plain = (phrase: string): string => fold(phrase).replaceAll('’', "'");

  function compile(source: string): RegExp {
    const expanded = source
      .replaceAll(' ', '\\s?')
      .replace(
        /\{(?:([a-z]+)=)?([a-z]+)\}/gi,
        (_, name: string | undefined, kind: string) => `(?<${name ?? kind}><${kind}>)`,
      )
      .replace(/(?<!\(\?)<([a-z]+)>/gi, (_, kind: Kind) => `(?:${phrasePattern(words, kind)})`);
    return new RegExp(`${EDGE}(?:${expanded})${EDGE}`, 'g');
  }

  const meaning: Language['meaning'] = (kind, said) => {
    if (said === undefined) return undefined;
    const entries: [string, string | undefined][] = Object.entries(words[kind] ?? {});
    const wanted = plain(said);
    return entries.find(([, phrases = '']) => plain(phrases).split(',').includes(wanted))?.[0];
  };

  const ownWords = (Object.keys(words) as Kind[])
    .filter((kind) => !SMALL_WORDS.has(kind))
    .flatMap((kind) => phrasesOf(words, kind))
    .map(tokens);

  return {
    words,
    meaning,
    appearsIn(text) {
      const said = new Set(tokens(text));
      // English also stands for what is written in digits alone.
      return words === PACKS.en.dates || ownWords.some((phrase) => phrase.every((word) => said.has(word)));
    },
    pattern(source) {
      const pattern = compiled.get(source) ?? compile(source);
      compiled.set(source, pattern);
      return pattern;
    },
    value(kind, said) {
      const digits = /^[\d.,]+$/.test(said ?? '') ? said?.replace(',', '.') : meaning(kind, said);
      return digits === undefined ? undefined : Number(digits);
    },
  };
}

export const LANGUAGES = Object.values(PACKS).map(({ dates }) => languageOf(dates));
