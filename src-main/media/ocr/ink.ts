import { type Canvas, createCanvas, ImageData } from '@napi-rs/canvas';
import { heightOf, middleOf, quantile, type Rect, widthOf } from './geometry.ts';

interface Grey {
  width: number;
  height: number;
  pixels: Uint8Array;
}

/** A connected patch of ink: a letter, a dot, a rule. */
export interface Mark extends Rect {
  id: number;
  area: number;
}

/** A line of writing as dark ink on even white paper. */
export interface Ink extends Grey {
  /** Its own, without the tails of the lines above and below. */
  marks: Mark[];
  /** The id of the mark that each pixel belongs to, or 0. */
  owners: Int32Array;
  /** The height of its small letters. */
  size: number;
}

/** Ink takes about this share of the light or more. What is much fainter is grain, or print showing through. */
const FAINTEST_INK = 0.36;
const INK_BELOW = 150;

/** Light writing on a dark ground is turned dark on light. */
export function greyOf(canvas: Canvas): Grey {
  const { width, height } = canvas;
  const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
  const pixels = new Uint8Array(width * height);
  for (let at = 0; at < pixels.length; at++) {
    pixels[at] = ((data[at * 4] ?? 0) * 3 + (data[at * 4 + 1] ?? 0) * 6 + (data[at * 4 + 2] ?? 0)) / 10;
  }
  const sample = Array.from({ length: 1000 }, (_, at) => pixels[(at * 104_729) % pixels.length] ?? 0);
  const [dark, usual, light] = [quantile(sample, 0.01), quantile(sample), quantile(sample, 0.99)];
  const lightOnDark = usual < 170 && light - usual > 2 * (usual - dark) + 20;
  return { width, height, pixels: lightOnDark ? pixels.map((value) => 255 - value) : pixels };
}

/** Takes out shadows and the colour of the paper, by stretching each square between its own paper and ink. */
function evenOut({ width, height, pixels }: Grey): void {
  for (let left = 0; left < width; left += height) {
    const rows = Array.from({ length: height }, (_, y) =>
      pixels.subarray(y * width + left, y * width + Math.min(left + height, width)),
    );
    const shades = Uint8Array.from(Buffer.concat(rows)).sort();
    const paper = shades[Math.floor(shades.length * 0.7)] ?? 0;
    const range = Math.max(paper - (shades[Math.floor(shades.length * 0.02)] ?? 0), FAINTEST_INK * paper, 40);
    for (const row of rows)
      row.set(row.map((shade) => Math.max(0, Math.min(255, 255 - (255 * (paper - shade)) / range))));
  }
}

function trace({ width, height, pixels }: Grey, owners: Int32Array, start: number, id: number): Mark {
  const mark = { id, area: 0, left: width, top: height, right: 0, bottom: 0 };
  const waiting = [start];
  owners[start] = id;
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    const x = at % width;
    const y = (at - x) / width;
    mark.area++;
    mark.left = Math.min(mark.left, x);
    mark.right = Math.max(mark.right, x + 1);
    mark.top = Math.min(mark.top, y);
    mark.bottom = Math.max(mark.bottom, y + 1);
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
        const next = row * width + column;
        if (owners[next] !== 0 || (pixels[next] ?? 255) >= INK_BELOW) continue;
        owners[next] = id;
        waiting.push(next);
      }
    }
  }
  return mark;
}

function traced(canvas: Canvas): Omit<Ink, 'size'> {
  const grey = greyOf(canvas);
  evenOut(grey);
  const owners = new Int32Array(grey.pixels.length);
  const marks: Mark[] = [];
  let id = 0;
  for (let at = 0; at < owners.length; at++) {
    if (owners[at] !== 0 || (grey.pixels[at] ?? 255) >= INK_BELOW) continue;
    const mark = trace(grey, owners, at, ++id);
    if (mark.area > 3) marks.push(mark);
  }
  return { ...grey, marks, owners };
}

export function countMarks(page: Canvas): number {
  return traced(page).marks.length;
}

export function inkOf(line: Canvas): Ink {
  const all = traced(line);
  const { height } = all;
  const marks = all.marks.filter((mark) => {
    const atEdge = mark.top === 0 || mark.bottom === height;
    const isStray = Math.abs(middleOf(mark) - height / 2) > (atEdge ? 0.23 : 0.41) * height;
    const isRule = heightOf(mark) > 0.8 * height && widthOf(mark) < 0.15 * height;
    return !isStray && !isRule;
  });
  const letters = marks.map(heightOf).filter((each) => each > 0.15 * height);
  return { ...all, marks, size: quantile(letters, 0.4) || height / 3 };
}

/** A picture of these marks alone, with their soft edges. */
export function pictureOfMarks({ width, height, pixels, owners }: Ink, marks: Mark[]): Canvas {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (const { id, left, top, right, bottom } of marks) {
    for (let y = Math.max(top - 2, 0); y < Math.min(bottom + 2, height); y++) {
      for (let at = y * width + Math.max(left - 2, 0); at < y * width + Math.min(right + 2, width); at++) {
        if (owners[at] === 0 || owners[at] === id) data.fill(pixels[at] ?? 255, 4 * at, 4 * at + 3);
      }
    }
  }
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}
