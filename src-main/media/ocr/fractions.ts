// Tesseract knows no fraction signs, and PP-OCR drops those whose digits stand one over the other. They are found by their shape.
import { around, centreOf, heightOf, type Point, quantile, type Rect, runsOf, widthOf } from './geometry.ts';
import type { Ink, Mark } from './ink.ts';

export interface Fraction extends Rect {
  text: string;
  /** Its digits were clear. Otherwise `text` is the likeliest fraction. */
  clear: boolean;
  marks: Mark[];
}

type Parts = [numerator: Point[], denominator: Point[]];

const SIGNS: Record<string, string> = {
  '12': '½',
  '13': '⅓',
  '23': '⅔',
  '14': '¼',
  '34': '¾',
  '18': '⅛',
  '38': '⅜',
};

function pointsOf({ owners, width }: Ink, marks: Mark[]): Point[] {
  const { left, top, right, bottom } = around(marks);
  const ids = new Set(marks.map(({ id }) => id));
  const points: Point[] = [];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) if (ids.has(owners[y * width + x] ?? 0)) points.push({ x, y });
  }
  return points;
}

function boundsOf(points: Point[]): Rect {
  return around(points.map(({ x, y }) => ({ left: x, top: y, right: x + 1, bottom: y + 1 })));
}

/** The x of each inked pixel, for each line of pixels from the top. */
function slicesOf(points: Point[]): number[][] {
  const bounds = boundsOf(points);
  const slices = Array.from({ length: heightOf(bounds) }, (): number[] => []);
  for (const { x, y } of points) slices[y - bounds.top]?.push(x);
  return slices;
}

const spanOf = (slice: number[]): number => (slice.at(-1) ?? -1) - (slice[0] ?? 0) + 1;
const isSplit = (slice: number[]): boolean => spanOf(slice) > slice.length;

function between<Item>(items: Item[], from: number, to: number): Item[] {
  return items.slice(Math.floor(items.length * from), Math.ceil(items.length * to));
}

/** One digit over the other, with a bar between, which may be worn or askew. */
function stacked(points: Point[], box: Rect): Parts | undefined {
  const slices = slicesOf(points);
  const bar = between(slices, 0.38, 0.6).reduce((a, b) => (b.length > a.length ? b : a));
  const at = slices.indexOf(bar);
  const covered = new Set(slices.slice(at - 1, at + 2).flat()).size;
  if (
    covered < 0.62 * widthOf(box) ||
    bar.length <
      1.6 *
        quantile(
          slices.map(({ length }) => length),
          0.3,
        )
  )
    return undefined;
  const clearance = 0.08 * slices.length;
  return [
    points.filter(({ y }) => y < box.top + at - clearance),
    points.filter(({ y }) => y > box.top + at + clearance),
  ];
}

/** One digit on each side of a slash. */
function slanted(points: Point[], box: Rect): Parts | undefined {
  const slices = slicesOf(points);
  const [width, height] = [widthOf(box), heightOf(box)];
  const xAt = (y: number, [from = 0, to = 0]: number[]): number =>
    box.left + width * (from + ((to - from) * y) / height);
  const inked = (stroke: number[]): number =>
    slices.filter((slice, y) => slice.includes(Math.floor(xAt(y + 0.5, stroke)))).length / height;
  const ends = [0.04, 0.08, 0.12, 0.16, 0.2, 0.24, 0.28, 0.32, 0.36];
  const strokes = ends.flatMap((a) => ends.map((b) => [1 - a, b]));
  const slashes = strokes.filter((stroke) => inked(stroke) > 0.85);
  const isCross = strokes.some((stroke) => inked(stroke.map((end) => 1 - end)) > 0.9);
  if (slashes.length === 0 || isCross) return undefined;
  const slash = [0, 1].map(
    (end) => slashes.reduce((sum, each) => sum + (each[end] ?? 0), 0) / slashes.length,
  );
  const side = ({ x, y }: Point): number => (x + 0.5 - xAt(y + 0.5 - box.top, slash)) / height;
  const parts: Parts = [
    points.filter((point) => side(point) < -0.12),
    points.filter((point) => side(point) > 0.12),
  ];
  const [upper, lower] = [boundsOf(parts[0]), boundsOf(parts[1])];
  const small = [upper, lower].every(
    (part) => heightOf(part) > 0.42 * height && heightOf(part) < 0.7 * height,
  );
  return small && upper.top < box.top + 0.2 * height && lower.bottom > box.bottom - 0.2 * height
    ? parts
    : undefined;
}

/** The share of a digit's height that its longest upright stroke takes. */
function stemOf(slices: number[][]): number {
  const columns = [...new Set(slices.flat())];
  return Math.max(...columns.map((x) => slices.filter((slice) => slice.includes(x)).length)) / slices.length;
}

/** Tells apart only the digits that fractions in recipes have, and the 0 of a per cent sign. A "?" follows a guess. */
function digitOf(points: Point[]): string {
  const slices = slicesOf(points);
  const bounds = boundsOf(points);
  const edge = (side: 0 | -1, from: number, to: number, share = 0.5): number => {
    const xs = between(slices, from, to).flatMap((slice) => slice.at(side) ?? []);
    return (quantile(xs, share) + 0.5 - bounds.left) / widthOf(bounds);
  };
  if (between(slices, 0.3, 0.7).every(isSplit) && edge(0, 0.2, 0.8) < 0.15) return '0';
  const pointed = edge(0, 0.08, 0.3, 0.3) > 0.24;
  const stem = stemOf(slices);
  if (stem > 0.85 && pointed) return '4';
  if (edge(-1, 0.54, 0.78, 0) < 0.72 && stem < 0.9) return pointed ? '2?' : '2';
  if (stem > 0.9 && edge(0, 0.1, 0.35) > 0.2) return '4?';
  if (edge(-1, 0.54, 0.78, 0) < 0.72) return '2?';
  return edge(0, 0.55, 0.7, 0.7) < 0.22 ? '8' : '3';
}

function isOne(points: Point[]): boolean {
  const slices = slicesOf(points);
  const stem = between(slices, 0.55, 0.85).flat();
  return stemOf(slices) > 0.85 && quantile(stem, 0.9) - quantile(stem, 0.1) < 0.34 * slices.length;
}

function read([upper, lower]: Parts): Pick<Fraction, 'text' | 'clear'> | undefined {
  if (Math.min(upper.length, lower.length) <= 0.25 * Math.max(upper.length, lower.length)) return undefined;
  const [over, under] = [isOne(upper) ? '1' : digitOf(upper), digitOf(lower)];
  if (over === '0' || under === '0') return undefined;
  const sign = SIGNS[over.charAt(0) + under.charAt(0)];
  // A worn 2 or 4 looks like a 3 or an 8 more often than a recipe has thirds or eighths.
  return {
    text: sign ?? SIGNS[`1${under.charAt(0)}`] ?? '½',
    clear: sign !== undefined && /^\d[24]$/.test(over + under),
  };
}

export function findFractions(ink: Ink): Fraction[] {
  const signs = runsOf(ink.marks, 'across', -1);
  return signs.flatMap((marks, at) => {
    const box = around(marks);
    const [width, height] = [widthOf(box), heightOf(box)];
    const next = around(signs[at + 1] ?? []);
    const endsWord = next.left - box.right > 0.25 * ink.size || heightOf(next) < 0.5 * ink.size;
    if (!endsWord || height < 0.95 * ink.size || width < 0.3 * height || width > 1.5 * height) return [];
    const near = ink.marks.filter((mark) => Math.abs(centreOf(mark) - centreOf(box)) < 8 * ink.size);
    const baseline = quantile(near.map(({ bottom }) => bottom));
    const tall = height > 1.7 * ink.size && box.bottom > baseline + 0.15 * ink.size && width < 0.7 * height;
    const points = pointsOf(ink, marks);
    const parts = tall ? stacked(points, box) : width > 0.7 * height && slanted(points, box);
    const reading = parts && read(parts);
    // An old-style 4 is also a slash with ink beside it, but all in one piece.
    return reading && (reading.clear || tall || marks.length > 1) ? [{ ...box, ...reading, marks }] : [];
  });
}
