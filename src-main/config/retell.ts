import { type Language, LANGUAGES } from '#shared/languages.ts';
import { language, t, type TextKey, type TextValues } from '#shared/text.ts';
import { readLocaleFiles } from './language.ts';

/** A text of a locale file, cut at its placeholders. */
interface Wording {
  language: Language;
  key: string;
  /** One more than there are placeholders. */
  words: string[];
  /** As written between the braces, such as `count, number`. */
  placeholders: string[];
}

const PLACEHOLDER = /\{\{(.*?)\}\}/;
const FORM = /_(zero|one|other)$/;
/** Hearth fills these with words of its own that have no key, such as a date, and would leave half a sentence behind. */
const WORDED = ['day', 'days', 'due', 'when', 'reasons', 'allergies', 'advice'];
/** These may hold another of its texts. */
const NESTED: Partial<Record<string, (value: string) => string>> = {
  cause: (value) => retold(value),
  list: (value) => retold(value, /^shopping\.firstList$/),
};
/** Fewer words than this, as in "{{from}} to {{to}}", fit almost any text. Bytes weigh all scripts about alike. */
const TELLING_BYTES = 20;

let wordings: Wording[] | undefined;

function wordingsIn(code: Language, tree: object, path = ''): Wording[] {
  return Object.entries(tree as Record<string, string | object>).flatMap(([name, text]) => {
    if (typeof text !== 'string') return wordingsIn(code, text, `${path}${name}.`);
    const parts = text.split(PLACEHOLDER);
    const [words, placeholders] = [0, 1].map((odd) => parts.filter((_, at) => at % 2 === odd)) as [
      string[],
      string[],
    ];
    const isUsable = /\p{L}/u.test(words.join('')) && !placeholders.some((each) => WORDED.includes(each));
    return isUsable ? { language: code, key: path + name, words, placeholders } : [];
  });
}

/** What stands in the placeholders, if the text has this wording. */
function valuesIn(text: string, { key, words, placeholders }: Wording): TextValues | undefined {
  const found = new RegExp(`^${words.map((each) => RegExp.escape(each)).join('(.+?)')}$`, 's').exec(text);
  if (!found) return undefined;
  const form = FORM.exec(key)?.[1];
  const values: TextValues = form ? { count: Number(form !== 'zero') } : {};
  for (const [at, placeholder] of placeholders.entries()) {
    const [name = '', format] = placeholder.split(', ');
    const value = found[at + 1] ?? '';
    const isNumber = name === 'count' || format === 'number';
    if (isNumber && !/^\d[\d.,\s]*$/.test(value)) return undefined;
    values[name] = isNumber ? Number(value.replace(/\D/g, '')) : (NESTED[name]?.(value) ?? value);
  }
  return values;
}

/**
 * A text that Hearth wrote and stored, in the language of the moment. It is known by its wording, so this works for
 * what any earlier version stored. `keys` says where it may be from, and without them it must be a
 * whole sentence. Any other text comes back as it is.
 */
export function retold(text: string, keys?: RegExp): string {
  wordings ??= LANGUAGES.flatMap((code) => wordingsIn(code, readLocaleFiles(code)));
  const [best] = wordings
    .filter(
      ({ key, words }) =>
        text.startsWith(words[0] ?? '') &&
        text.endsWith(words.at(-1) ?? '') &&
        (keys?.test(key) ?? Buffer.byteLength(words.join('')) >= TELLING_BYTES),
    )
    .flatMap((wording) => {
      const values = valuesIn(text, wording);
      const isCurrent = wording.language === language();
      // The wording that explains most of the text wins, and on a tie the current language.
      const fit = wording.words.join('').length * 2 + Number(isCurrent);
      return values ? { key: wording.key, values, isCurrent, fit } : [];
    })
    .sort((a, b) => b.fit - a.fit);
  return !best || best.isCurrent ? text : t(best.key.replace(FORM, '') as TextKey, best.values);
}
