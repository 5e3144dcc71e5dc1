import type { Language } from '../languages.ts';
import type { Pack } from './pack.ts';
import { ca } from './packs/ca/index.ts';
import { en } from './packs/en/index.ts';
import { es } from './packs/es/index.ts';
import { vi } from './packs/vi/index.ts';
import { zh } from './packs/zh/index.ts';
import { listOf, patternOf, type Accents, type Phrases } from './phrases.ts';

/** Where two languages read a text equally well, the earlier is meant. */
export const PACKS: Record<Language, Pack> = { en, es, ca, vi, zh };

/** Picks one kind of word from a pack, as `({ dates }) => dates.and` does. */
export type Kind = (pack: Pack) => Phrases | undefined;

/** The phrases of a kind in every language, since people write in any of them whatever the setting. */
export function allWords(kind: Kind): string[] {
  return Object.values(PACKS).flatMap((pack) => listOf(kind(pack)));
}

/** The source of a pattern for any of them as whole words. Compile it with the flags `iu`. */
export function anyWord(kind: Kind, accents?: Accents): string {
  return patternOf(allWords(kind), accents);
}

function tester(source: () => string): (text: string) => boolean {
  let pattern: RegExp | undefined;
  return (text) => (pattern ??= new RegExp(source(), 'iu')).test(text.normalize().trim());
}

/** Makes a test of whether a text holds one of them. */
export function holdsWord(kind: Kind): (text: string) => boolean {
  return tester(() => anyWord(kind));
}

/** Makes a test of whether a text is one of them and no more. */
export function isWord(kind: Kind): (text: string) => boolean {
  return tester(() => `^${anyWord(kind)}$`);
}

/** Makes a function that takes them out of a text: wherever they are, or only at its start. */
export function dropsWords(kind: Kind, where: 'anywhere' | 'start' = 'anywhere'): (text: string) => string {
  let pattern: RegExp | undefined;
  return (text) => {
    pattern ??= new RegExp(where === 'start' ? `^${anyWord(kind)}(?=[^-])` : anyWord(kind), 'giu');
    return text.normalize().trim().replace(pattern, ' ').replace(/\s+/g, ' ').trim();
  };
}
