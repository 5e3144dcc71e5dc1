import type { CoreCommandName } from '#shared/commands/index.ts';
import { HearthError, messageOf } from '#shared/errors.ts';
import { firstSpoken, type Translation } from '#shared/languages.ts';
import type { Platform } from '../platform.ts';
import { changes } from './changes.ts';
import { askComputer } from './door.ts';
import { useLink } from './link.ts';
import { subscribe } from './news.ts';
import { reads } from './reads.ts';

const DRAFT = 'draft ';

const local = { ...reads, ...changes } as Partial<Record<string, (input: unknown) => unknown>>;
const localeFiles = import.meta.glob<object>(
  ['../../../resources/locales/*/*.json', '!../../../resources/locales/en/*'],
  { import: 'default' },
);

function run(name: string, input: unknown): unknown {
  const answer = local[name];
  if (answer) return answer(input);
  if (useLink.getState().place === 'away') throw new HearthError('phones.away.unreachable');
  return askComputer(name as CoreCommandName, input as never);
}

async function translation(): Promise<Translation> {
  const language = firstSpoken(navigator.languages);
  const files = Object.entries(localeFiles).flatMap(([path, load]) => {
    const [, folder, name] = /(\w+)\/(\w+)\.json$/.exec(path) ?? [];
    return folder === language && name ? [load().then((texts) => [name, texts] as const)] : [];
  });
  return { language, files: Object.fromEntries(await Promise.all(files)) };
}

/** The phone offers its camera beside its library. */
function pickPages(): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: 'image/*' });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

export const HAS_POINTER: boolean = false;

export const platform: Platform = {
  user: 'member',
  async call(name, input) {
    try {
      return { ok: true, value: await run(name, input) };
    } catch (error) {
      return { ok: false, message: messageOf(error) };
    }
  },
  subscribe,
  translation,
  copy: (text) => navigator.clipboard.writeText(text),
  openLink: (url) => Promise.resolve(void window.open(url, '_blank', 'noopener,noreferrer')),
  pickPages,
  pathOf: () => '',
  drafts: () =>
    Promise.resolve(
      Object.fromEntries(
        Object.entries<string>(localStorage).flatMap(([key, json]) =>
          key.startsWith(DRAFT) ? [[key.slice(DRAFT.length), json]] : [],
        ),
      ),
    ),
  keepDraft: (key, json) =>
    Promise.resolve(
      json === null ? localStorage.removeItem(DRAFT + key) : localStorage.setItem(DRAFT + key, json),
    ),
};
