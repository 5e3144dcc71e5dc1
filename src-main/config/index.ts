import { existsSync, readFileSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';
import { isCollection, parseDocument, type Document } from 'yaml';
import type { Events } from '#main/events/index.ts';
import type { SettingsChange } from '#shared/commands/settings.ts';
import { decodeText } from '#main/decode.ts';
import { HearthError, isNoRoom, messageOf } from '#shared/errors.ts';
import { settingsSchema, type Settings } from '#shared/settings.ts';
import { speak } from './language.ts';
import { salvageSettings } from './salvage.ts';
import { writeWhole } from './write-whole.ts';
import { readYaml } from './yaml.ts';

export { openKeychain, type Keychain } from './keychain.ts';
export { readTranslation, speak, speakAsSetIn } from './language.ts';
export { dataFolder, expandHome, installed, isPrivate, makeDataFolder } from './paths.ts';
export { retold } from './retell.ts';
export { writeWhole };
export { readFrontMatter, readYaml } from './yaml.ts';
export { readVariable, restoreVariables, withholdVariables } from './variables.ts';

export interface Config {
  /** The settings of this moment. Ask each time: edits by hand apply at once. */
  get: () => Settings;
  /** What is wrong with the file, while the last good settings hold, or else those of its own that are sound. */
  problem: () => string | null;
  /** None of the file can be read, and there are no earlier settings, so the defaults hold. */
  unread: () => boolean;
  set: (changes: SettingsChange[]) => void;
  timeZone: () => string;
  close: () => void;
}

function readText(path: string): string {
  return existsSync(path) ? decodeText(readFileSync(path)) : '';
}

export function applyChange(document: Document, { path, value }: SettingsChange): void {
  if (value === null) {
    if (document.hasIn(path)) document.deleteIn(path);
    return;
  }
  for (let depth = 1; depth < path.length; depth++) {
    const parent = path.slice(0, depth);
    if (!isCollection(document.getIn(parent))) document.setIn(parent, document.createNode({}));
  }
  document.setIn(path, typeof value === 'object' ? document.createNode(value) : value);
}

export function openConfig(home: string, events: Events): Config {
  const path = join(home, 'config.yaml');
  const lastGoodPath = join(home, '.config-last-good.yaml');
  let settings: Settings | undefined;
  let problem: string | null = null;
  let unread = false;
  let seen: string | undefined;

  function inPlaceOfFile(): Settings | undefined {
    try {
      const text = readText(lastGoodPath);
      return text ? readYaml(text, settingsSchema, lastGoodPath) : salvageSettings(readText(path));
    } catch {
      return undefined;
    }
  }

  function load(): Settings {
    const text = readText(path);
    const previous = readText(lastGoodPath);
    // Editors empty a file before they write it.
    if (settings && previous && !text && existsSync(path))
      throw new HearthError('core.config.empty', { path });
    const loaded = readYaml(text, settingsSchema, path);
    try {
      if (text !== previous) writeWhole(lastGoodPath, text);
    } catch (error) {
      // Good settings apply even when there is no room for their spare copy.
      if (!isNoRoom(error)) throw error;
    }
    return loaded;
  }

  function get(): Settings {
    const stat = statSync(path, { bigint: true, throwIfNoEntry: false });
    const stamp = `${String(stat?.ino)} ${String(stat?.mtimeNs)} ${String(stat?.size)}`;
    if (settings && stamp === seen) return settings;
    seen = stamp;
    try {
      settings = load();
      problem = null;
      unread = false;
    } catch (error) {
      const holding = inPlaceOfFile() ?? (unread ? undefined : settings);
      unread = !holding;
      settings = holding ?? settingsSchema.parse({});
      problem = messageOf(error);
    }
    speak(settings.language);
    events.changed('settings');
    return settings;
  }

  function set(changes: SettingsChange[]): void {
    get();
    if (problem) throw new HearthError('core.config.notSaved', { problem });
    const document = parseDocument(readText(path));
    for (const change of changes) applyChange(document, change);
    const text = document.toString({ lineWidth: 0 });
    readYaml(text, settingsSchema, path);
    writeWhole(path, text);
    get();
  }

  get();
  const watcher = watch(home, { persistent: false }, (_, name) => {
    if (name === 'config.yaml') get();
  });

  return {
    get,
    set,
    problem: () => (get(), problem),
    unread: () => (get(), unread),
    timeZone: () => get().timeZone ?? new Intl.DateTimeFormat().resolvedOptions().timeZone,
    close: () => watcher.close(),
  };
}
export { peekSetting } from './peek.ts';
