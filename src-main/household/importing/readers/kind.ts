import { decodeText } from '#main/decode.ts';

export type Kind = 'zip' | 'gzip' | 'calendar' | 'pdf' | 'json' | 'page' | 'text' | 'other';

export const SAMPLE_BYTES = 4096;

/** What a file is, from its first bytes. Its name plays no part. */
export function kindOf(bytes: Uint8Array): Kind {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  if (sample[0] === 0x50 && sample[1] === 0x4b && (sample[2] ?? 0) < 8) return 'zip';
  if (sample[0] === 0x1f && sample[1] === 0x8b) return 'gzip';
  if (Buffer.from(sample.subarray(0, 5)).toString() === '%PDF-') return 'pdf';
  const start = decodeText(sample).trimStart();
  const controls = start.match(/[^\P{Cc}\s\x80-\x9f]/gu)?.length ?? 0;
  if (start.startsWith('{\\rtf') || controls > start.length / 50) return 'other';
  if (/^BEGIN:VCALENDAR/im.test(start)) return 'calendar';
  if (/^(```\w*\s+|\/\/.*\s+)?(\{|\[\s*[[{\]"])/.test(start)) return 'json';
  const isMarkdown = start.startsWith('<!--') && /^#+ /m.test(start) && !/<html/i.test(start);
  return /^<[!?a-z]/i.test(start) && !isMarkdown ? 'page' : 'text';
}
