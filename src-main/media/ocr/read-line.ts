import type { Canvas } from '@napi-rs/canvas';
import { findFractions, type Fraction } from './fractions.ts';
import { around, centreOf, heightOf, runsOf } from './geometry.ts';
import { type Ink, inkOf, pictureOfMarks } from './ink.ts';
import type { ReadStrip } from './lines.ts';
import { leftOf, lengthOf, levelAt, pictureOfStrip, rightOf, type ReadWord, type Strip } from './strips.ts';

export type Read = (line: Canvas) => Promise<ReadWord[]>;

export const LINE_PIXELS = 72;
/** At this height the shape of a fraction's digits can be told. */
const INK_PIXELS = 90;
/** Fractions and capitals with accents stand out of their line. */
const INK_ROOM = 1.4;
const FRACTION_CONFIDENCE = { clear: 90, unclear: 30 };
/** In heights of a line. */
const REACH = { before: 1.8, gap: 0.8, margin: 0.2 };
const SURE = 90;
/** Tesseract is less sure than this of a word that it has made up. */
const WORTH_HEARING = 70;

export function inkOn(page: Canvas, strip: Strip): Ink {
  return inkOf(pictureOfStrip(page, { ...strip, height: strip.height * INK_ROOM }, INK_PIXELS));
}

/** A lone digit or fraction at the start of a line is easily left out of its strip. This takes it in. */
export function withStartTakenIn(page: Canvas, strip: Strip, all: Strip[]): Strip {
  const { height } = strip;
  const [left, right, y] = [leftOf(strip), rightOf(strip), levelAt(strip, 0)];
  const taken = all.filter(
    (other) =>
      lengthOf(other) > other.height &&
      leftOf(other) < left &&
      Math.abs(levelAt(other, left) - y) < height / 2,
  );
  const from = Math.min(left, Math.max(0, left - REACH.before * height, ...taken.map(rightOf)));
  const ink = inkOn(page, {
    height,
    spine: [
      { x: from, y },
      { x: left + 2 * height, y },
    ],
  });
  const pixel = (height * INK_ROOM) / INK_PIXELS;
  const signs = ink.marks.filter((mark) => mark.left > 0 && heightOf(mark) > 0.4 * ink.size);
  const run = runsOf(signs, 'across', (REACH.gap * height) / pixel).at(-1) ?? [];
  const start = Math.min(left, from + around(run).left * pixel - REACH.margin * height);
  const end = { x: right + REACH.margin * height, y: levelAt(strip, right) };
  return { height, spine: [{ x: start, y }, ...strip.spine.slice(1, -1), end] };
}

export function withSize(strip: Strip, ink: Ink, words: ReadWord[]): ReadStrip {
  return { ...strip, words, size: (ink.size * strip.height * INK_ROOM) / INK_PIXELS };
}

/** Reads a line without these fractions, which no reader is good at, and then puts them in. */
export async function readAround(read: Read, ink: Ink, fractions = findFractions(ink)): Promise<ReadWord[]> {
  const rest = ink.marks.filter((mark) => !fractions.some(({ marks }) => marks.includes(mark)));
  const words = rest.length > 0 ? await read(pictureOfMarks(ink, rest)) : [];
  for (const fraction of fractions) {
    const { text, clear, left, right } = fraction;
    const confidence = FRACTION_CONFIDENCE[clear ? 'clear' : 'unclear'];
    const at = words.findLastIndex(({ from, to }) => (from + to) / 2 < centreOf(fraction) / ink.width) + 1;
    words.splice(at, 0, { text, confidence, from: left / ink.width, to: right / ink.width });
  }
  return words;
}

/** Those that the words do not already account for, as a fraction of their own or as plain letters. */
export function missedFractions(ink: Ink, words: ReadWord[]): Fraction[] {
  return findFractions(ink).filter((fraction) => {
    const at = centreOf(fraction) / ink.width;
    const word = words.find(({ from, to }) => from <= at && at <= to);
    if (!word) return true;
    const isFraction = /^\d*(?:[¼-¾]|\d\/\d)(?![\d/])/.test(word.text);
    const isPlain = /^\p{L}{2}|%/u.test(word.text) && word.confidence > SURE;
    return !isFraction && !isPlain && (fraction.clear || !/^(?:\p{L}{3}|[2-9]\b)/u.test(word.text));
  });
}

const bare = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');

/** Notes on each word what the second reading has in its place, where that differs and is sure of itself. */
export function withSecondReading(words: ReadWord[], second: ReadWord[]): ReadWord[] {
  const shared = (a: ReadWord, b: ReadWord): number => Math.min(a.to, b.to) - Math.max(a.from, b.from);
  return words.map((word) => {
    const [other] = second.toSorted((a, b) => shared(word, b) - shared(word, a));
    if (!other || shared(word, other) <= 0 || other.confidence < WORTH_HEARING) return word;
    const [own, others] = [bare(word.text), bare(other.text)];
    if (own === others) return { ...word, confidence: Math.max(word.confidence, other.confidence) };
    // The two do not always agree on where a word ends.
    const isPart = /\p{L}{2}/u.test(own) && (others.includes(own) || own.includes(others));
    return isPart || !own || !others ? word : { ...word, other: other.text };
  });
}
