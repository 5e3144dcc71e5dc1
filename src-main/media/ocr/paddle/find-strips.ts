import type { Canvas } from '@napi-rs/canvas';
import { type InferenceSession, Tensor } from 'onnxruntime-web';
import { resized } from '../../canvas.ts';
import { type Point, quantile } from '../geometry.ts';
import { lengthOf, type Strip } from '../strips.ts';

/** The detector halves a picture five times. */
const STRIDE = 32;
/** Blue, green and red, as the detector was trained. */
const CHANNELS = [
  { offset: 2, mean: 0.485, spread: 0.229 },
  { offset: 1, mean: 0.456, spread: 0.224 },
  { offset: 0, mean: 0.406, spread: 0.225 },
];
const ODDS = { pixel: 0.25, line: 0.45 };
/** The detector marks only the core of a line. This is how much was taken off. */
const SHRUNK = 1.5;
const FEWEST_PIXELS = 12;
/** The size of the copy that the detector sees. */
const PAGE_PIXELS = { usual: 0.8e6, most: 2.5e6 };
/** Lines that are lower than `least` in that copy run together. */
const LINE_PIXELS = { least: 11, enough: 16 };

/** Takes the pixels that touch `start` out of `odds`, and gives them with their mean. */
function takePatch(odds: Float32Array, width: number, start: number): { points: Point[]; mean: number } {
  const points: Point[] = [];
  const waiting = [start];
  let sum = 0;
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    const chance = odds[at] ?? 0;
    if (chance < ODDS.pixel) continue;
    const x = at % width;
    odds[at] = 0;
    sum += chance;
    points.push({ x, y: (at - x) / width });
    waiting.push(at - width, at + width, ...(x > 0 ? [at - 1] : []), ...(x < width - 1 ? [at + 1] : []));
  }
  return { points, mean: sum / points.length };
}

/** A strip that follows the middle of a patch from left to right, however that bends. */
function stripOf(points: Point[]): Strip {
  const slices = [...Map.groupBy(points, ({ x }) => x)]
    .sort(([a], [b]) => a - b)
    .map(([x, own]) => ({ x, y: own.reduce((sum, { y }) => sum + y, 0) / own.length + 0.5, own }));
  const core = quantile(slices.map(({ own }) => own.length));
  const margin = (SHRUNK * core * slices.length) / (2 * (core + slices.length));
  const height = core + 2 * margin;
  const count = Math.max(1, Math.round(slices.length / (1.7 * height)));
  const middles = Array.from({ length: count }, (_, at) => {
    const part = slices.slice((at * slices.length) / count, ((at + 1) * slices.length) / count);
    const mean = (axis: 'x' | 'y'): number => part.reduce((sum, each) => sum + each[axis], 0) / part.length;
    return { x: mean('x'), y: mean('y') };
  });
  const onward = (x: number, [end, inner]: Point[]): Point => ({
    x,
    y: (end?.y ?? 0) + (end && inner ? ((x - end.x) * (end.y - inner.y)) / (end.x - inner.x) : 0),
  });
  const [left, right] = [(slices[0]?.x ?? 0) - margin, (slices.at(-1)?.x ?? 0) + 1 + margin];
  return { height, spine: [onward(left, middles), ...middles, onward(right, middles.toReversed())] };
}

async function detect(detector: InferenceSession, page: Canvas, scale: number): Promise<Strip[]> {
  const fit = (side: number): number => Math.max(1, Math.round((side * scale) / STRIDE)) * STRIDE;
  const [width, height] = [fit(page.width), fit(page.height)];
  const { data } = resized(page, width, height).getContext('2d').getImageData(0, 0, width, height);
  const input = new Float32Array(CHANNELS.length * width * height);
  for (const [channel, { offset, mean, spread }] of CHANNELS.entries()) {
    for (let at = 0; at < width * height; at++)
      input[channel * width * height + at] = ((data[4 * at + offset] ?? 0) / 255 - mean) / spread;
  }
  const [output] = Object.values(await detector.run({ x: new Tensor(input, [1, 3, height, width]) }));
  const odds = output?.data as Float32Array;

  const strips: Strip[] = [];
  const [across, down] = [page.width / width, page.height / height];
  for (let at = 0; at < odds.length; at++) {
    if ((odds[at] ?? 0) < ODDS.pixel) continue;
    const { points, mean } = takePatch(odds, width, at);
    if (points.length < FEWEST_PIXELS || mean < ODDS.line) continue;
    const strip = stripOf(points);
    const spine = strip.spine.map(({ x, y }) => ({ x: x * across, y: y * down }));
    strips.push({ spine, height: strip.height * down });
  }
  return strips;
}

/** The lines of writing on a page. Small print is looked at again, more closely. */
export async function findStrips(detector: InferenceSession, page: Canvas): Promise<Strip[]> {
  const scaleFor = (pixels: number): number => Math.sqrt(pixels / (page.width * page.height));
  const strips = await detect(detector, page, scaleFor(PAGE_PIXELS.usual));
  const usual = quantile(
    strips.filter((strip) => lengthOf(strip) > 4 * strip.height).map(({ height }) => height),
  );
  if (usual === 0 || usual * scaleFor(PAGE_PIXELS.usual) >= LINE_PIXELS.least) return strips;
  return detect(detector, page, Math.min(LINE_PIXELS.enough / usual, scaleFor(PAGE_PIXELS.most)));
}
