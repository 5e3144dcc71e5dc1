import { closeSync, openSync, writeFileSync } from 'node:fs';
import type { Tensor } from './safetensors.ts';

/** A bare number is a count. */
export type Fact = string | boolean | number | { float: number } | { texts: string[] } | { ints: number[] };

const VERSION = 3;
const ALIGNMENT = 32;
const VALUE = { count: 4, int: 5, float: 6, flag: 7, text: 8, list: 9 };
const TENSOR = { float: 0, q8: 8 };
/** In Q8_0, this many weights share a scale of two bytes, and take a byte each. */
const BLOCK = 32;
const BLOCK_BYTES = 2 + BLOCK;

const int = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer);
const long = (value: number): Buffer => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);

function texts(values: string[]): Buffer {
  const bytes = Buffer.alloc(values.reduce((sum, value) => sum + 8 + Buffer.byteLength(value), 0));
  let at = 0;
  for (const value of values) {
    const length = bytes.write(value, at + 8);
    bytes.writeUInt32LE(length, at);
    at += 8 + length;
  }
  return bytes;
}

function encode(fact: Fact): Buffer[] {
  if (typeof fact === 'string') return [int(VALUE.text), texts([fact])];
  if (typeof fact === 'boolean') return [int(VALUE.flag), Buffer.of(Number(fact))];
  if (typeof fact === 'number') return [int(VALUE.count), int(fact)];
  if ('float' in fact) return [int(VALUE.float), Buffer.from(Float32Array.of(fact.float).buffer)];
  if ('texts' in fact) return [int(VALUE.list), int(VALUE.text), long(fact.texts.length), texts(fact.texts)];
  return [
    int(VALUE.list),
    int(VALUE.int),
    long(fact.ints.length),
    Buffer.from(Int32Array.from(fact.ints).buffer),
  ];
}

function inEightBits(weights: Uint16Array): Buffer {
  const bytes = Buffer.alloc((weights.length / BLOCK) * BLOCK_BYTES);
  const view = new DataView(bytes.buffer);
  const bits = new Uint32Array(BLOCK);
  const block = new Float32Array(bits.buffer);
  for (let first = 0, at = 0; first < weights.length; first += BLOCK, at += BLOCK_BYTES) {
    let largest = 0;
    for (let each = 0; each < BLOCK; each++) {
      bits[each] = (weights[first + each] as number) << 16;
      largest = Math.max(largest, Math.abs(block[each] as number));
    }
    view.setFloat16(at, largest / 127, true);
    const factor = largest && 127 / largest;
    for (let each = 0; each < BLOCK; each++)
      view.setInt8(at + 2 + each, Math.round((block[each] as number) * factor));
  }
  return bytes;
}

function padded(bytes: Buffer): Buffer {
  return bytes.length % ALIGNMENT === 0
    ? bytes
    : Buffer.concat([bytes], Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT);
}

/** Writes a model for llama.cpp, with its matrices reduced to 8 bits. */
export function writeGguf(path: string, facts: Record<string, Fact>, tensors: Tensor[]): void {
  const header = [Buffer.from('GGUF'), int(VERSION), long(tensors.length), long(Object.keys(facts).length)];
  for (const [key, fact] of Object.entries(facts)) header.push(texts([key]), ...encode(fact));
  let offset = 0;
  const data = tensors.map(({ name, shape, weights }) => {
    const isMatrix = shape.length > 1;
    const bytes = padded(
      isMatrix ? inEightBits(weights) : Buffer.from(Uint32Array.from(weights, (half) => half << 16).buffer),
    );
    header.push(texts([name]), int(shape.length), ...shape.toReversed().map(long));
    header.push(int(isMatrix ? TENSOR.q8 : TENSOR.float), long(offset));
    offset += bytes.length;
    return bytes;
  });
  const file = openSync(path, 'w');
  try {
    for (const bytes of [padded(Buffer.concat(header)), ...data]) writeFileSync(file, bytes);
  } finally {
    closeSync(file);
  }
}
