import { checkSize } from './import.ts';

/** Reads an answer whole, and stops at the limit for a calendar. */
export async function readBody(response: Response, name: string): Promise<Buffer<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    checkSize(name, (size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
