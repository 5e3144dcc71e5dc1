import { type Canvas, type Image } from '@napi-rs/canvas';
import { fitted, redraw } from '../canvas.ts';
import { gathered, joined } from './columns.ts';
import { quantile } from './geometry.ts';
import { countMarks, inkOf } from './ink.ts';
import { chooseLanguage, type Language, languageOf } from './language.ts';
import { linesOf, type ScannedLine } from './lines.ts';
import type { Paddle } from './paddle/index.ts';
import { LINE_PIXELS, readAround, withStartTakenIn } from './read-line.ts';
import { readByBoth, readByTesseract } from './read-page.ts';
import { confidenceOf, lengthOf, pictureOfStrip, type ReadWord, type Strip, upsideDown } from './strips.ts';
import type { Tesseract } from './tesseract.ts';

/** What is written on a page. Rectangles are within `width` and `height`, on the page as turned. */
export interface Scan {
  /** How the page had to be turned, clockwise. */
  quarterTurns: number;
  width: number;
  height: number;
  /** In reading order. */
  lines: ScannedLine[];
  /** `typed` is a PDF's own text, and `illegible` is writing that cannot be made out. */
  content: 'typed' | 'writing' | 'illegible' | 'picture' | 'blank';
}

export interface Readers {
  /** Without it, Tesseract does all the work. */
  paddle?: Paddle;
  tesseract: Tesseract;
  /** That of the last page, which the next is likely to share. */
  language: Language;
}

/** The lines that are found on a page that is turned one way, the longest first. */
interface View {
  page: Canvas;
  quarterTurns: number;
  strips: Strip[];
  /** They turned out to be upside down. */
  inverted: boolean;
  confidence: number;
  /** Undefined if the sample does not show it. */
  language: Language | undefined;
}

const SAMPLE_LINES = 3;
const MOST_LINES = 400;
const CONFIDENCE = { upright: 80, page: 60, line: 35 };
const SURVEY_PIXELS = 1000;
const FEWEST_MARKS = 12;

const isLong = (strip: Strip): boolean => lengthOf(strip) > 3 * strip.height;

/** How well the longest few lines read, either way up. */
async function sample(
  { paddle, tesseract, language }: Readers,
  page: Canvas,
  strips: Strip[],
  inverted: boolean,
): Promise<Pick<View, 'confidence' | 'language'>> {
  const lines = strips
    .filter(isLong)
    .slice(0, SAMPLE_LINES)
    .map((strip) => (paddle ? { ...strip, spine: strip.spine.slice(0, 7) } : strip))
    .map((strip) => redraw(pictureOfStrip(page, strip, LINE_PIXELS), 1, inverted ? 2 : 0));
  const words: ReadWord[] = [];
  if (!paddle) {
    const readIn = (each: Language): Promise<ReadWord[][]> =>
      Promise.all(lines.map((line) => readAround((ink) => tesseract.read(ink, each), inkOf(line), [])));
    return chooseLanguage(async (each) => (await readIn(each)).flat(), language);
  }
  for (const line of lines) words.push(...(await paddle.read(line)));
  return { confidence: confidenceOf(words), language: languageOf(words, language) };
}

async function stripsOn({ paddle, tesseract }: Readers, page: Canvas): Promise<Strip[]> {
  const longest = (strips: Strip[], count: number): Strip[] =>
    strips.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, count);
  const pieces = await (paddle ?? tesseract).findStrips(page);
  const usual = quantile(pieces.filter(isLong).map(({ height }) => height));
  // Amounts that stand one under another can pass for a line that runs down the page.
  const level = pieces.filter(
    (piece) => lengthOf(piece) > piece.height / (piece.height > 1.5 * usual ? 1 : 3),
  );
  return longest(gathered(longest(level, 2 * MOST_LINES)).map(joined), MOST_LINES);
}

/** The way up in which the page reads best. */
async function bestView(readers: Readers, image: Image, mayTurn: boolean): Promise<View> {
  const views: View[] = [];
  for (const quarterTurns of mayTurn ? [0, 1] : [0]) {
    const page = redraw(image, 1, quarterTurns);
    const strips = await stripsOn(readers, page);
    // A page on its side may still have a caption or two that lie level.
    const isFull = strips.filter(isLong).length > Math.max(SAMPLE_LINES, strips.length / 3);
    for (const inverted of mayTurn ? [false, true] : [false]) {
      const view = {
        page,
        quarterTurns,
        strips,
        inverted,
        ...(await sample(readers, page, strips, inverted)),
      };
      if (isFull && view.confidence >= CONFIDENCE.upright) return view;
      views.push(view);
    }
    if (isFull && views.slice(-2).some(({ confidence }) => confidence >= CONFIDENCE.page)) break;
  }
  const worth = ({ strips, confidence }: View): number =>
    confidence ** 3 * strips.filter(isLong).reduce((sum, strip) => sum + lengthOf(strip), 0);
  return views.reduce((best, view) => (worth(view) > 1.1 * worth(best) ? view : best));
}

/** With `mayTurn`, a page that lies sideways or upside down is read the right way up. */
export async function scanPage(readers: Readers, image: Image, mayTurn: boolean): Promise<Scan> {
  const { paddle, tesseract } = readers;
  const empty = { quarterTurns: 0, width: image.width, height: image.height, lines: [] };
  const marks = countMarks(fitted(image, SURVEY_PIXELS));
  if (marks === 0) return { ...empty, content: 'blank' };
  const view = await bestView(readers, image, mayTurn);
  if (view.confidence < (paddle ? CONFIDENCE.line : CONFIDENCE.page)) {
    if (view.strips.filter(isLong).length >= SAMPLE_LINES) return { ...empty, content: 'illegible' };
    return { ...empty, content: marks < FEWEST_MARKS ? 'blank' : 'picture' };
  }
  const quarterTurns = view.quarterTurns + (view.inverted ? 2 : 0);
  const page = view.inverted ? redraw(image, 1, quarterTurns) : view.page;
  const strips = view.strips
    .map((strip) => (view.inverted ? upsideDown(strip, page) : strip))
    .map((strip, _, all) => withStartTakenIn(page, strip, all));
  readers.language = view.language ?? readers.language;
  const read = await (paddle
    ? readByBoth(paddle, tesseract, page, strips, readers.language)
    : readByTesseract(tesseract, page, strips, readers.language));
  const legible = read.filter(
    ({ words }) =>
      words.some(({ text }) => /[\p{L}\p{N}]/u.test(text)) && confidenceOf(words) >= CONFIDENCE.line,
  );
  return {
    quarterTurns,
    width: page.width,
    height: page.height,
    lines: linesOf(legible),
    content: 'writing',
  };
}
