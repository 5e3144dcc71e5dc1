import { readFileSync } from 'node:fs';
import { Tokenizer } from '@huggingface/tokenizers';
import { InferenceSession, Tensor } from 'onnxruntime-web';
import { installed } from '#main/config/index.ts';
import { startOnnx } from '#main/tools/onnx.ts';
import { agentOf } from './actions.ts';
import type { ToRead } from './reading.ts';

export type Labels = Record<'actions' | 'moods' | 'tags' | 'previous', string[]>;

/** A piece of a word, with each head's scores for it. */
export interface Token {
  start: number;
  end: number;
  scores: Record<'actions' | 'moods' | 'follows' | 'starts' | 'tags', number[]>;
}

export interface Encoder {
  labels: Labels;
  encode: (request: ToRead) => Promise<Token[]>;
}

const [START, END, UNKNOWN] = [0, 2, 3];
/** The encoder has no more positions than this. */
const MOST_TOKENS = 510;

function shipped(file: string): Buffer {
  return readFileSync(installed('resources', 'reader', file));
}

/** Text as the reader was trained on it, letter for letter, so that a span's place holds in the original. */
function plainly(text: string): string {
  return text.replace(/./gu, (letter) => {
    const [plain = letter] = letter.normalize('NFKC').toLowerCase();
    return plain === '’' ? "'" : plain.length === letter.length && plain.trim() ? plain : letter;
  });
}

export async function openEncoder(): Promise<Encoder> {
  startOnnx();
  // Optimising the graph takes more than half a second at each load, and makes no reading faster.
  const session = await InferenceSession.create(shipped('reader.onnx'), {
    graphOptimizationLevel: 'disabled',
  });
  const tokenizer = new Tokenizer(JSON.parse(shipped('tokenizer.json').toString()) as object, {});
  const labels = JSON.parse(shipped('labels.json').toString()) as Labels;

  /** What the turn before did, in the reader's terms. */
  function actionOf(previous: ToRead['previous']): string {
    if (!previous) return 'none';
    const own = labels.actions.filter((action) => agentOf(action) === previous.agent);
    return own.find((action) => action === (previous.tool ?? previous.agent)) ?? own[0] ?? 'other';
  }

  async function encode({ text, previous }: ToRead): Promise<Token[]> {
    const pieces = tokenizer.tokenize(plainly(text)).slice(0, MOST_TOKENS);
    const ids = [START, ...pieces.map((piece) => tokenizer.token_to_id(piece) ?? UNKNOWN), END];
    const heads = await session.run({
      tokens: new Tensor('int64', ids, [1, ids.length]),
      previous: new Tensor('int64', [labels.previous.indexOf(actionOf(previous))], [1]),
    });
    // The tokenizer puts a space before the text.
    let end = -1;
    return pieces.map((piece, place) => {
      const scores = Object.entries(heads).map(([head, { data, dims }]) => {
        const width = dims[2] ?? 1;
        return [head, [...(data as Float32Array).subarray((place + 1) * width, (place + 2) * width)]];
      });
      const start = end + Number(piece.startsWith('▁'));
      end += piece.length;
      return { start, end, scores: Object.fromEntries(scores) as Token['scores'] };
    });
  }

  return { labels, encode };
}
