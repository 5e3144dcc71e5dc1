import { codeOf, HearthError, messageOf } from '#shared/errors.ts';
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

/** Runs one exchange with a server, for so many seconds at most. A failure names the server and says why. */
export async function exchange<Result>(
  {
    name,
    seconds,
    slow,
  }: { name: string; seconds: number; slow: 'calendar.errors.slow' | 'sync.errors.slow' },
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const timeout = AbortSignal.timeout(seconds * 1000);
  try {
    return await work(AbortSignal.any([signal, timeout]));
  } catch (cause) {
    if (signal.aborted || cause instanceof HearthError) throw cause;
    if (timeout.aborted) throw new HearthError(slow, { name, seconds });
    throw new HearthError(
      'calendar.errors.unreachable',
      { name, cause: codeOf(cause) ?? messageOf(cause) },
      { cause },
    );
  }
}
