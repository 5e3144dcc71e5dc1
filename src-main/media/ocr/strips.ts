import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { Point, Rect } from './geometry.ts';

/** The part of a page that one line of writing covers. */
export interface Strip {
  /** Its middle, from left to right. */
  spine: Point[];
  height: number;
}

export const leftOf = ({ spine }: Strip): number => spine[0]?.x ?? 0;
export const rightOf = ({ spine }: Strip): number => spine.at(-1)?.x ?? 0;
export const lengthOf = (strip: Strip): number => rightOf(strip) - leftOf(strip);

/** How far down the page its middle is at `x`. Past an end, that of the end. */
export function levelAt({ spine }: Strip, x: number): number {
  const [from, to] = [spine.findLast((point) => point.x <= x), spine.find((point) => point.x > x)];
  return from && to ? from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x) : ((from ?? to)?.y ?? 0);
}

/** The rectangle around a stretch of it, whose ends are given as shares of its length. */
export function partOf(strip: Strip, from: number, to: number): Rect {
  const [left, right] = [leftOf(strip) + from * lengthOf(strip), leftOf(strip) + to * lengthOf(strip)];
  const levels = [levelAt(strip, left), levelAt(strip, right)];
  const half = strip.height / 2;
  return { left, right, top: Math.min(...levels) - half, bottom: Math.max(...levels) + half };
}

/** The strip made level, at this height. */
export function pictureOfStrip(page: Canvas, strip: Strip, height: number): Canvas {
  const scale = height / strip.height;
  const canvas = createCanvas(Math.ceil(lengthOf(strip) * scale), height);
  const context = canvas.getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, height);
  context.imageSmoothingQuality = 'medium';
  for (const [at, to] of strip.spine.slice(1).entries()) {
    const from = strip.spine[at] ?? to;
    const slope = (to.y - from.y) / (to.x - from.x);
    const start = Math.floor((from.x - leftOf(strip)) * scale);
    context.save();
    context.beginPath();
    context.rect(start, 0, Math.ceil((to.x - from.x) * scale) + 1, height);
    context.clip();
    const drop = height / 2 - scale * (from.y - slope * from.x);
    context.setTransform(scale, -slope * scale, 0, scale, -leftOf(strip) * scale, drop);
    context.drawImage(page, 0, 0);
    context.restore();
  }
  return canvas;
}

/** A word in the picture of a strip. Its ends are shares of the picture's width. */
export interface ReadWord {
  text: string;
  /** From 0 to 100. */
  confidence: number;
  from: number;
  to: number;
  /** What a second reader made of it, if that was something else. */
  other?: string;
}

/** The mean over letters, so that stray signs count for little. */
export function confidenceOf(words: Pick<ReadWord, 'text' | 'confidence'>[]): number {
  const letters = words.reduce((sum, { text }) => sum + text.length, 0);
  return (
    words.reduce((sum, { text, confidence }) => sum + confidence * text.length, 0) / Math.max(letters, 1)
  );
}

/** The same strip on the page when that is turned upside down. */
export function upsideDown({ spine, height }: Strip, page: Canvas): Strip {
  return { height, spine: spine.map(({ x, y }) => ({ x: page.width - x, y: page.height - y })).reverse() };
}
