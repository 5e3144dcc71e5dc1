import { startsColumn } from './columns.ts';
import { flattening } from './flatten.ts';
import { quantile, type Rect } from './geometry.ts';
import { inReadingOrder } from './order.ts';
import { lengthOf, levelAt, partOf, type ReadWord, type Strip } from './strips.ts';

export type Word = Rect & Omit<ReadWord, 'from' | 'to'>;

/** Its own rectangle is where it would be on a page that lay flat. Those of its words are where they are. */
export interface ScannedLine extends Rect {
  words: Word[];
  /** The height of its small letters. */
  size: number;
}

export interface ReadStrip extends Strip {
  words: ReadWord[];
  size: number;
}

/** In heights of a line. */
const GUTTER = 0.9;

/** A line that was followed across a narrow gutter is cut there. */
function partsOf(strip: ReadStrip, all: Strip[]): Word[][] {
  const parts: Word[][] = [];
  for (const { from, to, ...read } of strip.words) {
    const word = { ...read, ...partOf(strip, from, to) };
    const part = parts.at(-1);
    const [start, end] = [part?.[0]?.left ?? 0, part?.at(-1)?.right ?? 0];
    const apart = word.left - end > GUTTER * strip.height && end - start > 3 * strip.height;
    if (!part || (apart && startsColumn(strip, word.left - strip.height / 4, all))) parts.push([word]);
    else part.push(word);
  }
  return parts;
}

/** The lines of a page, in reading order. */
export function linesOf(strips: ReadStrip[]): ScannedLine[] {
  const flat = flattening(strips);
  const lines = strips.flatMap((strip) =>
    partsOf(strip, strips).map((words) => {
      const at = (x = 0): ReturnType<typeof flat> => flat({ x, y: levelAt(strip, x) });
      const [start, end] = [at(words[0]?.left), at(words.at(-1)?.right)];
      const [middle, half] = [(start.y + end.y) / 2, Math.min(0.9 * strip.size, 0.4 * strip.height)];
      return {
        words,
        size: strip.size,
        left: start.x,
        right: end.x,
        top: middle - half,
        bottom: middle + half,
      };
    }),
  );
  const long = strips.filter((strip) => lengthOf(strip) > 2 * strip.height);
  return inReadingOrder(lines, quantile(long.map(({ size }) => size)));
}
