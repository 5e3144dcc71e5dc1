import { allWords } from '#shared/language/index.ts';
import { LANGUAGES } from '#shared/languages.ts';
import { plain } from './words.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');

let countries: Set<string> | undefined;

function allCountries(): Set<string> {
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  const names = LANGUAGES.flatMap((language) =>
    (['long', 'short'] as const).flatMap((style) => {
      const regions = new Intl.DisplayNames(language, { type: 'region', style, fallback: 'none' });
      return codes.flatMap((code) => regions.of(code) ?? []);
    }),
  );
  return new Set([...names.map(plain), ...allWords(({ facts }) => facts.countries)]);
}

export function isCountry(name: string): boolean {
  return (countries ??= allCountries()).has(plain(name).replace(/^the /, ''));
}
