import { readFileSync } from 'node:fs';
import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { photographed } from '#tests/support/pages.ts';
import { dataPath } from '../support.ts';

interface Recipe {
  title: string;
  ingredients: string[];
}

const PAGES = 8;
const [WIDTH, HEIGHT, MARGIN, GUTTER, TYPE, LEADING] = [1400, 1900, 110, 60, 28, 42];
const FONTS = ['Noto Serif', 'Noto Sans', 'DejaVu Serif', 'Liberation Sans'];
const INTRODUCTION =
  'We first made this on a wet weekend, with what was left in the cupboard, and it has been asked for ever since. It takes about 20 minutes of real work, and the rest is waiting. Make it a day ahead if you can, since it only gets better.';
const METHOD = [
  'Weigh everything out before you begin, and set the oven to 180°C if you need it.',
  'Combine it all in the order given, taste for salt, and cook until it is done to your liking.',
];

/** Sets a recipe as a cookbook would: its list in one column, in two, or beside the method. Long lines hang. */
function typeset({ title, ingredients }: Recipe, number: number): Canvas {
  const canvas = createCanvas(WIDTH, HEIGHT);
  const context = canvas.getContext('2d');
  const font = FONTS[number % FONTS.length] ?? '';
  context.fillStyle = '#f4efe4';
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.fillStyle = '#222';

  /** Gives the height at which they end. */
  function set(
    paragraphs: string[],
    left: number,
    width: number,
    top: number,
    hang = 0,
    size = TYPE,
  ): number {
    context.font = `${size}px "${font}"`;
    let y = top;
    for (const paragraph of paragraphs) {
      const lines: string[] = [];
      for (const word of paragraph.split(' ')) {
        const longer = `${lines.at(-1)} ${word}`;
        if (lines.length > 0 && context.measureText(longer).width < width - hang) lines.splice(-1, 1, longer);
        else lines.push(word);
      }
      for (const [at, line] of lines.entries())
        context.fillText(line, left + (at > 0 ? hang : 0), (y += (LEADING * size) / TYPE));
    }
    return y;
  }

  const full = WIDTH - 2 * MARGIN;
  const [half, second] = [(full - GUTTER) / 2, (WIDTH + GUTTER) / 2];
  const top = set([INTRODUCTION], MARGIN, full, set([title], MARGIN, full, 80, 0, 52) + 20) + LEADING;
  const listTop = number % 2 === 0 ? set(['Ingredients'], MARGIN, full, top) : top;
  const list = (lines: string[], left: number, width: number): number =>
    set(lines, left, width, listTop, TYPE);
  const middle = Math.ceil(ingredients.length / 2);
  if (number % 3 === 0) {
    const ends = [
      list(ingredients.slice(0, middle), MARGIN, half),
      list(ingredients.slice(middle), second, half),
    ];
    set(METHOD, MARGIN, full, Math.max(...ends) + LEADING);
  } else if (number % 3 === 1) {
    list(ingredients, MARGIN, half);
    set(METHOD, second, half, top);
  } else set(METHOD, MARGIN, full, list(ingredients, MARGIN, full) + LEADING);
  return canvas;
}

/** Photos of pages made from the first saved web pages whose lists fit, with the lines that are on each. */
export function bentPages(): { file: string; bytes: Buffer; lines: string[] }[] {
  return readFileSync(dataPath('web-pages', 'expected.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Recipe)
    .filter(
      ({ title, ingredients }) =>
        /^[\p{sc=Latn}\P{L}]+$/u.test(title) && ingredients.length >= 6 && ingredients.length <= 14,
    )
    .slice(0, PAGES)
    .map((recipe, number) => ({
      file: `bent-${number + 1}.jpg`,
      bytes: photographed(typeset(recipe, number), {
        bend: 25 + 8 * number,
        degrees: (number % 5) - 2,
      }).encodeSync('jpeg', 75),
      lines: recipe.ingredients,
    }));
}
