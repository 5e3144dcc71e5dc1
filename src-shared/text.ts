import { createInstance } from 'i18next';
import * as english from '../resources/locales/en/index.ts';
import type { Language, Translation } from './languages.ts';

type WithoutPlural<Key> = Key extends `${infer Base}_${'zero' | 'one' | 'other'}` ? Base : Key;
type Keys<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? WithoutPlural<Key> : `${Key}.${Keys<Tree[Key]>}`;
}[keyof Tree & string];

/** A path into the locale files, such as `shopping.empty.title`. The first part names the file. */
export type TextKey = Keys<typeof english>;
export type TextValues = Record<string, string | number>;

const listeners = new Set<() => void>();
const texts = createInstance();
void texts.init({
  lng: 'en',
  fallbackLng: 'en',
  initAsync: false,
  nsSeparator: false,
  resources: { en: { translation: { ...english } } },
  // Results are only ever shown as text, so there is nothing to escape.
  interpolation: { escapeValue: false },
});

/**
 * Our languages word a count as 1 or as any other. By the standard rules Chinese and Vietnamese could not
 * say “every day” for 1, and Spanish and Catalan would need a third form for whole millions.
 */
function formOf(key: TextKey, count: number): string {
  const form = `${key}_${count === 1 ? 'one' : 'other'}`;
  return count !== 0 && texts.getResource(texts.language, 'translation', form) ? form : key;
}

/** Interface text. A `count` among the values picks the plural form. */
export function t(key: TextKey, values: TextValues = {}): string {
  const { count } = values;
  if (typeof count !== 'number') return texts.t(key, { replace: values });
  return texts.t(formOf(key, count), { replace: values, count });
}

export function isTextKey(value: string): value is TextKey {
  return /^\w+(\.[\w-]+)+$/.test(value) && texts.exists(value);
}

/** For fields that hold either a locale key or the user's own words, such as an agent's name. */
export function textOrKey(value: string): string {
  return isTextKey(value) ? t(value) : value;
}

/** The language of the interface, for `Intl`. */
export function language(): Language {
  return texts.language as Language;
}

/** Changes the language of this thread or page. Only English, the fallback, stays loaded beside it. */
export function setTranslation({ language: next, files }: Translation): void {
  if (next === language()) return;
  if (language() !== 'en') texts.removeResourceBundle(language(), 'translation');
  if (next !== 'en') texts.addResourceBundle(next, 'translation', files);
  void texts.changeLanguage(next);
  for (const listener of listeners) listener();
}

/** For what holds on to its text, such as a menu. Returns a function that unsubscribes. */
export function onLanguageChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function capitalised(text: string): string {
  return text.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());
}
