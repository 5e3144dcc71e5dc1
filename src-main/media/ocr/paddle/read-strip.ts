import type { Canvas } from '@napi-rs/canvas';
import { type InferenceSession, Tensor } from 'onnxruntime-web';
import { resized } from '../../canvas.ts';
import type { ReadWord } from '../strips.ts';

const HEIGHT = 48;
const WIDEST = 3200;

function inputOf(line: Canvas): Tensor {
  const width = Math.min(Math.max(Math.round((HEIGHT * line.width) / line.height), HEIGHT / 2), WIDEST);
  const { data } = resized(line, width, HEIGHT).getContext('2d').getImageData(0, 0, width, HEIGHT);
  const area = width * HEIGHT;
  // Blue, then green, then red.
  const shades = new Float32Array(3 * area).map(
    (_, at) => (data[4 * (at % area) + 2 - Math.floor(at / area)] ?? 0) / 127.5 - 1,
  );
  return new Tensor(shades, [1, 3, HEIGHT, width]);
}

function likeliest(odds: Float32Array): number {
  let best = 0;
  for (let at = 1; at < odds.length; at++) if ((odds[at] ?? 0) > (odds[best] ?? 0)) best = at;
  return best;
}

/** Reads the picture of one line. A word is as certain as its least certain letter. */
export async function readStrip(
  recogniser: InferenceSession,
  characters: string[],
  line: Canvas,
): Promise<ReadWord[]> {
  const [output] = Object.values(await recogniser.run({ x: inputOf(line) }));
  const [, steps = 0, choices = 0] = output?.dims ?? [];
  const words: ReadWord[] = [];
  let [previous, open] = [0, false];
  for (let step = 0; step < steps; step++) {
    const odds = (output?.data as Float32Array).subarray(step * choices, (step + 1) * choices);
    const choice = likeliest(odds);
    // The first choice is "nothing new", and the last is a space.
    const text = choice === 0 || choice === previous ? '' : (characters[choice - 1] ?? ' ');
    previous = choice;
    if (text === '') continue;
    const confidence = /[\p{L}\p{N}]/u.test(text) ? (100 * (odds[choice] ?? 0)) / (1 - (odds[0] ?? 0)) : 100;
    const [word, to] = [words.at(-1), Math.min(1, (step + 1.5) / steps)];
    if (word && open && text.trim())
      Object.assign(word, { text: word.text + text, confidence: Math.min(word.confidence, confidence), to });
    else if (text.trim()) words.push({ text, confidence, from: Math.max(0, step - 0.5) / steps, to });
    // Chinese has no spaces, but its lists are cut at its commas.
    open = !/[\s，、。：；]/.test(text);
  }
  return words;
}
