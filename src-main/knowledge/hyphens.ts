import { foldedWords } from '#shared/fold.ts';

const HYPHENATED = /(?<![\p{L}\p{N}])[\p{L}\p{N}]+(?:[-‐‑][\p{L}\p{N}]+)+/gu;

/** Each hyphenated word or code of a text as one folded word, since people type "wifi" for "Wi-Fi". */
export function joinedWords(text: string): string[] {
  const written = text.replace(/\p{sc=Han}/gu, ' ').match(HYPHENATED) ?? [];
  return written.map((word) => foldedWords(word).join(''));
}
