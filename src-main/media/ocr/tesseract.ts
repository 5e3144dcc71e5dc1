import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Canvas } from '@napi-rs/canvas';
import { type Block, createWorker, type Line, OEM, PSM, type Worker } from 'tesseract.js';
import { redraw } from '../canvas.ts';
import { around, centreOf, heightOf, middleOf, quantile, runsOf } from './geometry.ts';
import { greyOf } from './ink.ts';
import type { Language } from './language.ts';
import type { ReadWord, Strip } from './strips.ts';

export interface Tesseract {
  findStrips: (page: Canvas) => Promise<Strip[]>;
  /** Reads the picture of one line. */
  read: (line: Canvas, language: Language) => Promise<ReadWord[]>;
}

const PAGE_PIXELS = 2600;
/** Sauvola's, which follows shadows. */
const LOCAL_THRESHOLD = '2';

async function start(language: Language): Promise<Worker> {
  const data = createRequire(import.meta.url).resolve(`@tesseract.js-data/${language}`);
  // Left to itself, Tesseract downloads the language and keeps a copy in the working directory.
  const options = {
    langPath: join(dirname(data), '4.0.0_best_int'),
    cacheMethod: 'none',
    errorHandler: () => undefined,
  };
  const worker = await createWorker(language, OEM.LSTM_ONLY, options);
  await worker.setParameters({
    tessedit_do_invert: '0',
    user_defined_dpi: '300',
    debug_file: '/dev/null',
  });
  return worker;
}

/** In grey, as Tesseract reads it fastest. */
function encoded(canvas: Canvas): Buffer {
  const { width, height, pixels } = greyOf(canvas);
  return Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), pixels]);
}

/** Tesseract runs a line on across columns, so it is cut wherever it has a wide gap. */
function stripsOf({ words }: Line, scale: number): Strip[] {
  const boxes = words.map(({ bbox }) => ({ left: bbox.x0, top: bbox.y0, right: bbox.x1, bottom: bbox.y1 }));
  const tall = quantile(boxes.map(heightOf), 0.7);
  return runsOf(boxes, 'across', tall).map((run) => {
    const { left, right } = around(run);
    const level = (at: number): number => quantile(run.slice(Math.max(0, at - 2), at + 3).map(middleOf));
    const spine = [
      { x: left - tall / 3, y: level(0) },
      ...run.map((box, at) => ({ x: centreOf(box), y: level(at) })).filter((_, at) => at % 3 === 2),
      { x: right + tall / 3, y: level(run.length - 1) },
    ];
    return { height: (1.5 * tall) / scale, spine: spine.map(({ x, y }) => ({ x: x / scale, y: y / scale })) };
  });
}

/**
 * It works on a thread of its own, in the order in which it is asked, and ends with the thread that opened it.
 * To spare memory it holds one language, so wait for every answer before asking in another.
 */
export function openTesseract(): Tesseract {
  let current = { language: 'eng' as Language, worker: start('eng') };

  /** Without a language, the lines are only found. */
  async function linesIn(picture: Canvas, mode: PSM, language?: Language): Promise<Line[]> {
    if (language && current.language !== language) {
      const ended = current.worker.then((worker) => worker.terminate());
      current = { language, worker: ended.then(() => start(language)) };
    }
    const options = {
      rotateAuto: false,
      tessedit_pageseg_mode: mode,
      thresholding_method: language ? '0' : LOCAL_THRESHOLD,
    };
    const wanted = { text: false, blocks: Boolean(language), layoutBlocks: !language };
    const { data } = await (await current.worker).recognize(encoded(picture), options, wanted);
    // The library's types leave out what `layoutBlocks` gives.
    const blocks = data.blocks ?? (data as { layoutBlocks?: Block[] }).layoutBlocks ?? [];
    return blocks.flatMap(({ paragraphs }) => paragraphs.flatMap(({ lines }) => lines));
  }

  return {
    async findStrips(page) {
      const scale = PAGE_PIXELS / Math.max(page.width, page.height);
      const lines = await linesIn(redraw(page, scale), PSM.AUTO);
      return lines.flatMap((line) => stripsOf(line, scale));
    },
    async read(picture, language) {
      const found = await linesIn(picture, PSM.SINGLE_LINE, language);
      // Tesseract's own search for the line sometimes finds nothing in a short one.
      const lines = found.length > 0 ? found : await linesIn(picture, PSM.RAW_LINE, language);
      return lines
        .flatMap(({ words }) => words)
        .map(({ text, confidence, bbox }) => ({
          text,
          confidence,
          from: bbox.x0 / picture.width,
          to: bbox.x1 / picture.width,
        }));
    },
  };
}
