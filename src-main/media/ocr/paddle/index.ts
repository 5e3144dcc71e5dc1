import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Canvas } from '@napi-rs/canvas';
import { InferenceSession } from 'onnxruntime-web';
import { parse } from 'yaml';
import { z } from 'zod';
import { startOnnx } from '#main/tools/onnx.ts';
import { HearthError } from '#shared/errors.ts';
import type { ReadWord, Strip } from '../strips.ts';
import type { PhotoReaderFiles } from './files.ts';
import { findStrips } from './find-strips.ts';
import { readStrip } from './read-strip.ts';

/** PP-OCR: one model finds the lines of a page, and another reads each. */
export interface Paddle {
  findStrips: (page: Canvas) => Promise<Strip[]>;
  read: (line: Canvas) => Promise<ReadWord[]>;
}

const MOST_THREADS = 4;

const described = z.object({ PostProcess: z.object({ character_dict: z.array(z.string()) }) });
/** In an ONNX file, the key of a note named "character", and the tag of its value. The runtime does not give out notes. */
const CHARACTER_NOTE = '\n\x09character\x12';

function charactersIn(model: Buffer): string[] {
  let at = model.lastIndexOf(CHARACTER_NOTE) + CHARACTER_NOTE.length;
  let length = 0;
  for (let shift = 0, more = true; more; shift += 7, at++) {
    length += (model.readUInt8(at) & 0x7f) * 2 ** shift;
    more = model.readUInt8(at) > 0x7f;
  }
  return model.toString('utf8', at, at + length).split('\n');
}

export async function openPaddle(files: PhotoReaderFiles): Promise<Paddle> {
  startOnnx(Math.min(availableParallelism(), MOST_THREADS));
  try {
    const model = readFileSync(files.recogniser);
    const characters = files.description
      ? described.parse(parse(readFileSync(files.description, 'utf8'), { schema: 'failsafe' })).PostProcess
          .character_dict
      : charactersIn(model);
    const detector = await InferenceSession.create(readFileSync(files.detector));
    const recogniser = await InferenceSession.create(model);
    const [output] = recogniser.outputMetadata;
    // With another model's characters it would read fluent nonsense.
    if (!output?.isTensor || output.shape.at(-1) !== characters.length + 2) throw new Error('characters');
    return {
      findStrips: (page) => findStrips(detector, page),
      read: (line) => readStrip(recogniser, characters, line),
    };
  } catch (cause) {
    throw new HearthError('media.photoReader.damaged', { folder: files.folder }, { cause });
  }
}
