import { type Canvas, createCanvas, type Image, ImageData, loadImage } from '@napi-rs/canvas';
import { HearthError } from '#shared/errors.ts';
import type { MediaFile } from './load.ts';

/** An upright JPEG with no metadata. */
export interface Picture {
  bytes: Uint8Array;
  width: number;
  height: number;
}

const JPEG_QUALITY = 90;

/** A copy on white, scaled, then turned clockwise. */
export function redraw(source: Canvas | Image, scale: number, quarterTurns = 0): Canvas {
  const width = Math.max(1, Math.round(source.width * scale));
  const height = Math.max(1, Math.round(source.height * scale));
  const canvas = quarterTurns % 2 === 0 ? createCanvas(width, height) : createCanvas(height, width);
  const context = canvas.getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.translate(canvas.width / 2, canvas.height / 2);
  context.rotate((quarterTurns * Math.PI) / 2);
  context.drawImage(source, -width / 2, -height / 2, width, height);
  return canvas;
}

export function fitted(source: Canvas | Image, longestSide: number, quarterTurns = 0): Canvas {
  return redraw(source, Math.min(1, longestSide / Math.max(source.width, source.height)), quarterTurns);
}

export function pictureOf(canvas: Canvas): Picture {
  const bytes = Uint8Array.from(canvas.encodeSync('jpeg', JPEG_QUALITY));
  return { bytes, width: canvas.width, height: canvas.height };
}

async function decodeHeic(buffer: Buffer): Promise<Canvas> {
  const { default: decode } = await import('heic-decode');
  const { width, height, data } = await decode({ buffer });
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}

/** Both decoders apply the orientation that the file states. */
export async function decodeImage({ name, kind, bytes }: MediaFile): Promise<Canvas | Image> {
  try {
    return await (kind === 'heic' ? decodeHeic(bytes) : loadImage(bytes));
  } catch (cause) {
    throw new HearthError('media.damaged', { file: name }, { cause });
  }
}

export function resized(source: Canvas | Image, width: number, height: number): Canvas {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, width, height);
  return canvas;
}
