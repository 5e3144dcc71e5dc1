import type { Canvas } from '@napi-rs/canvas';
import { type Language, languageOf } from './language.ts';
import type { ReadStrip } from './lines.ts';
import type { Paddle } from './paddle/index.ts';
import { inkOn, LINE_PIXELS, missedFractions, readAround, withSecondReading, withSize } from './read-line.ts';
import { confidenceOf, lengthOf, pictureOfStrip, type ReadWord, type Strip } from './strips.ts';
import type { Tesseract } from './tesseract.ts';

/** In its own heights. A longer line is most often part of a paragraph. */
const SHORT_LINE = 13;
const SURE = { line: 86, number: 80 };

export function readByTesseract(
  tesseract: Tesseract,
  page: Canvas,
  strips: Strip[],
  language: Language,
): Promise<ReadStrip[]> {
  return Promise.all(
    strips.map(async (strip) => {
      const ink = inkOn(page, strip);
      const fractions = language === 'chi_sim' ? [] : undefined;
      return withSize(strip, ink, await readAround((line) => tesseract.read(line, language), ink, fractions));
    }),
  );
}

async function readByPaddle(paddle: Paddle, page: Canvas, strip: Strip): Promise<ReadWord[]> {
  const words = await paddle.read(pictureOfStrip(page, strip, LINE_PIXELS));
  if (words.some(({ text }) => /\p{sc=Han}{2}/u.test(text))) return words;
  const ink = inkOn(page, strip);
  const missed = missedFractions(ink, words);
  return missed.length > 0 ? readAround(paddle.read, ink, missed) : words;
}

function isClearProse(words: ReadWord[]): boolean {
  return (
    confidenceOf(words) >= SURE.line &&
    words.some(({ text }) => /^\p{Ll}{3}/u.test(text)) &&
    !/^\p{N}[^.)]*$/u.test(words[0]?.text ?? '') &&
    words.every(({ text, confidence }) => confidence >= SURE.number || !/[\p{N}%]/u.test(text))
  );
}

/**
 * PP-OCR reads while Tesseract, on its own thread, gives a second opinion. Tesseract is three times as fast, so its
 * reading of clear prose stands. It reads Vietnamese alone, since PP-OCR lacks many of those letters.
 */
export async function readByBoth(
  paddle: Paddle,
  tesseract: Tesseract,
  page: Canvas,
  strips: Strip[],
  likeliest: Language,
): Promise<ReadStrip[]> {
  const early = readByTesseract(tesseract, page, strips, likeliest);
  if (likeliest === 'vie') return early;
  const first = new Map<number, ReadWord[]>();
  for (const [at, strip] of strips.entries()) {
    if (lengthOf(strip) < SHORT_LINE * strip.height) first.set(at, await readByPaddle(paddle, page, strip));
  }
  let second = await early;
  const language = languageOf(
    [...[...first.values()].flat(), ...second.flatMap(({ words }) => words)],
    likeliest,
  );
  if (language && language !== likeliest) second = await readByTesseract(tesseract, page, strips, language);
  if (language === 'vie') return second;

  const read: ReadStrip[] = [];
  for (const [at, line] of second.entries()) {
    // In a language that Tesseract was not given, it drops accents without a doubt.
    if (!first.has(at) && language && language !== 'chi_sim' && isClearProse(line.words)) read.push(line);
    else {
      const words = first.get(at) ?? (await readByPaddle(paddle, page, line));
      read.push({ ...line, words: language === 'chi_sim' ? words : withSecondReading(words, line.words) });
    }
  }
  return read;
}
