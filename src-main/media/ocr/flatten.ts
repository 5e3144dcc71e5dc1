import { type Point, quantile } from './geometry.ts';
import { leftOf, lengthOf, levelAt, type Strip } from './strips.ts';

/** How a line or a margin slants at one place. */
interface Slant extends Point {
  slope: number;
}

const STEPS = 12;
const NEAREST = 9;

function slopesOf({ spine, height }: Strip): Slant[] {
  // The ends of a spine only carry on from their neighbours.
  const inner = spine.slice(1, -1);
  return inner.slice(1).flatMap((to, at) => {
    const from = inner[at] ?? to;
    return to.x - from.x > height ? { ...to, slope: (to.y - from.y) / (to.x - from.x) } : [];
  });
}

/** From the start of each line to those under it that start at the same margin. */
function marginsOf(strips: Strip[], lean: number): Slant[] {
  const starts = strips.map((strip) => ({ x: leftOf(strip), y: levelAt(strip, 0), height: strip.height }));
  return starts.flatMap(({ x, y, height }) =>
    starts
      .filter((under) => under.y - y > 1.5 * height && under.y - y < 5 * height)
      .map((under) => ({ x, y, slope: (under.x - x) / (under.y - y) }))
      .filter(({ slope }) => Math.abs(slope - lean) < 0.12),
  );
}

function usualSlope(slants: Slant[], distance: (slant: Slant) => number, count: number): number {
  const nearest = slants.toSorted((a, b) => distance(a) - distance(b)).slice(0, count);
  return quantile(nearest.map(({ slope }) => slope));
}

/** Gives where a point would be if the page lay flat and straight, going by how its lines bend and its margins lean. */
export function flattening(strips: Strip[]): (point: Point) => Point {
  const long = strips.filter((strip) => lengthOf(strip) > 3 * strip.height);
  const slopes = long.flatMap(slopesOf);
  const margins = marginsOf(long, -quantile(slopes.map(({ slope }) => slope)));
  const centre = { x: quantile(slopes.map(({ x }) => x)), y: quantile(slopes.map(({ y }) => y)) };
  return (point) => {
    let { x, y } = point;
    const stride = (centre.x - x) / STEPS;
    for (let step = 0; step < STEPS; step++, x += stride) {
      const [atX, atY] = [x + stride / 2, y];
      y += stride * usualSlope(slopes, (each) => Math.hypot(3 * (each.x - atX), each.y - atY), NEAREST);
    }
    const lean = usualSlope(margins, (each) => Math.abs(each.x - point.x), 3 * NEAREST);
    return { x: point.x - lean * (point.y - centre.y), y };
  };
}
