import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { ca, en, es, vi, zhCN } from 'zod/locales';
import { firstSpoken, LANGUAGES, type Language, type Translation } from '#shared/languages.ts';
import { language, setTranslation } from '#shared/text.ts';
import { installed } from './paths.ts';
import { peekSetting } from './peek.ts';

const VALIDATION_MESSAGES = { en, ca, es, vi, zh: zhCN } satisfies Record<Language, unknown>;

let preferred: readonly string[] | undefined;

function systemLanguage(): Language {
  const asked = process.env.LANGUAGE?.split(':') ?? [];
  return firstSpoken([...asked, ...(preferred ?? navigator.languages)]);
}

export function readLocaleFiles(code: Language): Translation['files'] {
  const folder = installed('resources', 'locales', code);
  const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
  const read = (name: string): object => JSON.parse(readFileSync(join(folder, name), 'utf8')) as object;
  return Object.fromEntries(names.map((name) => [basename(name, '.json'), read(name)]));
}

export function readTranslation(code: Language): Translation {
  return { language: code, files: code === 'en' ? {} : readLocaleFiles(code) };
}

/** Puts this thread into a language, or into the system's. It is done on return, so no reply mixes two. */
export function speak(code: Language = systemLanguage()): void {
  if (code === language()) return;
  z.config(VALIDATION_MESSAGES[code]());
  setTranslation(readTranslation(code));
}

/**
 * For a door, which has things to say before the data folder is open. The desktop passes the
 * system's languages, which it knows better than Node does.
 */
export function speakAsSetIn(home: string, systemLanguages?: readonly string[]): void {
  preferred = systemLanguages;
  speak(peekSetting(home, ['language'], LANGUAGES));
}
