import { z } from 'zod';

export interface Tensor {
  name: string;
  /** The outermost dimension first. */
  shape: number[];
  /** Each weight as a bfloat16, which is the upper half of a float. */
  weights: Uint16Array;
}

const entry = z.object({
  dtype: z.literal('BF16'),
  shape: z.array(z.int().positive()),
  data_offsets: z.tuple([z.int(), z.int()]),
});

export function readSafetensors(file: Buffer): Tensor[] {
  const start = 8 + Number(file.readBigUInt64LE());
  const listed = z.record(z.string(), z.unknown()).parse(JSON.parse(file.toString('utf8', 8, start)));
  return Object.entries(listed)
    .filter(([name]) => name !== '__metadata__')
    .map(([name, value]) => {
      const { shape, data_offsets: offsets } = entry.parse(value);
      const count = shape.reduce((product, size) => product * size, 1);
      return {
        name,
        shape,
        weights: new Uint16Array(file.buffer, file.byteOffset + start + offsets[0], count),
      };
    });
}
