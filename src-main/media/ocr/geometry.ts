/** In pixels. `right` and `bottom` lie just outside it. */
export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const widthOf = ({ left, right }: Rect): number => right - left;
export const heightOf = ({ top, bottom }: Rect): number => bottom - top;
export const centreOf = ({ left, right }: Rect): number => (left + right) / 2;
export const middleOf = ({ top, bottom }: Rect): number => (top + bottom) / 2;

export function around(rects: Rect[]): Rect {
  return rects.reduce(
    (all, { left, top, right, bottom }) => ({
      left: Math.min(all.left, left),
      top: Math.min(all.top, top),
      right: Math.max(all.right, right),
      bottom: Math.max(all.bottom, bottom),
    }),
    { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity },
  );
}

/** How much of the shorter one stands level with the other, up to 1. */
export function levelShare(a: Rect, b: Rect): number {
  return (Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)) / Math.min(heightOf(a), heightOf(b));
}

/** Groups those that follow each other along an axis with no more than `gap` between them. */
export function runsOf<Item extends Rect>(items: Item[], axis: 'across' | 'down', gap: number): Item[][] {
  const [start, end] = axis === 'across' ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
  const runs: Item[][] = [];
  let reach = -Infinity;
  for (const item of items.toSorted((a, b) => a[start] - b[start])) {
    if (item[start] - reach > gap) runs.push([]);
    runs.at(-1)?.push(item);
    reach = Math.max(reach, item[end]);
  }
  return runs;
}

/** The value that this share of them lie below. 0 when there are none. */
export function quantile(values: number[], share = 0.5): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? 0;
}

export interface Point {
  x: number;
  y: number;
}
