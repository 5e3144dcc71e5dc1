import { leftOf, lengthOf, levelAt, rightOf, type Strip } from './strips.ts';

/** In heights of a line. */
const GAP = { word: 0.45, gutter: 1.1, widest: 1.6, afterAmount: 2.6 };

/**
 * Whether a line that began at `x` on this strip would start in line with another, `within` so many heights of it, and
 * with nothing across the gutter between them.
 */
export function startsColumn(strip: Strip, x: number, all: Strip[], within = 1.8): boolean {
  const { height } = strip;
  const below = (other: Strip): number => levelAt(other, x) - levelAt(strip, x);
  const others = all.filter((other) => Math.abs(below(other)) > height / 2);
  const crossing = others.filter(
    (other) => leftOf(other) < x - 1.2 * height && rightOf(other) > x - height / 3,
  );
  return others.some(
    (other) =>
      Math.abs(below(other)) < within * height &&
      // A photographed margin leans.
      Math.abs(leftOf(other) - x) < 0.4 * height + 0.08 * Math.abs(below(other)) &&
      !crossing.some((each) => below(each) * (below(each) - below(other)) < 0),
  );
}

function continues(line: Strip[], next: Strip, all: Strip[]): boolean {
  const [first = next, last = next] = [line[0], line.at(-1)];
  const [low, height] = [Math.min(last.height, next.height), Math.max(last.height, next.height)];
  const gap = (leftOf(next) - rightOf(last)) / height;
  const step = Math.abs(levelAt(last, rightOf(last)) - levelAt(next, leftOf(next)));
  if (gap < -1 || rightOf(next) <= rightOf(last) || step > 0.4 * low || height > 1.8 * low) return false;
  // Amounts are often set in a narrow column of their own.
  if (rightOf(last) - leftOf(first) < 1.8 * height) return gap < GAP.afterAmount;
  if (gap > GAP.widest) return false;
  return gap < GAP.word || !startsColumn(next, leftOf(next), all, gap > GAP.gutter ? 5 : undefined);
}

/** Gathers the pieces of each line, from left to right. A line never crosses into the next column. */
export function gathered<Piece extends Strip>(pieces: Piece[]): Piece[][] {
  const lines: Piece[][] = [];
  for (const piece of pieces.toSorted((a, b) => leftOf(a) - leftOf(b))) {
    const line = lines.findLast((each) => continues(each, piece, pieces));
    if (line) line.push(piece);
    else lines.push([piece]);
  }
  return lines;
}

/** A piece of one sign says little of where the line's middle is, so only its ends count. */
export function joined(pieces: Strip[]): Strip {
  const longest = pieces.reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a));
  const spine = pieces.flatMap((piece, at) => {
    const [before, after] = [pieces[at - 1], pieces[at + 1]];
    const guide = lengthOf(piece) < 1.2 * piece.height ? (after ?? before ?? piece) : piece;
    return piece.spine
      .filter(({ x }) => !before || x > rightOf(before))
      .map(({ x }) => ({ x, y: levelAt(guide, x) }));
  });
  return { height: longest.height, spine };
}
