import { LANGUAGES } from '#shared/languages.ts';
import { plain } from './words.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
/** Those that the system has no code for. */
const OTHERS = ['england', 'scotland', 'wales', 'northern ireland', 'britain', 'usa', 'america', 'holland'];

let countries: Set<string> | undefined;

function allCountries(): Set<string> {
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  const names = LANGUAGES.flatMap((language) =>
    (['long', 'short'] as const).flatMap((style) => {
      const regions = new Intl.DisplayNames(language, { type: 'region', style, fallback: 'none' });
      return codes.flatMap((code) => regions.of(code) ?? []);
    }),
  );
  return new Set([...names.map(plain), ...OTHERS]);
}

export function isCountry(name: string): boolean {
  return (countries ??= allCountries()).has(plain(name).replace(/^the /, ''));
}
