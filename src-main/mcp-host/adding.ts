import { readFileSync, statSync } from 'node:fs';
import type { Services } from '#main/tools/services.ts';
import type { Handlers } from '#shared/commands/define.ts';
import type { mcpCommands, ServerSource } from '#shared/commands/mcp.ts';
import type { SettingsChange } from '#shared/commands/settings.ts';
import { decodeText } from '#main/decode.ts';
import { HearthError } from '#shared/errors.ts';
import { isRemote, readDrafts, shown, type Draft } from './drafts.ts';
import { MAX_MESSAGE_BYTES, MAX_MESSAGE_MEGABYTES } from './limits.ts';
import { secretName } from './secrets.ts';
import { digest } from './server-tools.ts';
import { fillTemplate, listTemplates } from './templates.ts';

type Commands = Pick<typeof mcpCommands, 'mcp.templates' | 'mcp.review' | 'mcp.add' | 'mcp.remove'>;

function readFile(path: string): string {
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat?.isFile() || stat.size > MAX_MESSAGE_BYTES)
    throw new HearthError('mcp.add.badFile', { path, megabytes: MAX_MESSAGE_MEGABYTES });
  return decodeText(readFileSync(path));
}

function changeFor({ name, entry }: Draft, allowRemote: boolean): SettingsChange {
  const given = Object.entries<object | string | undefined>(entry).filter(
    ([, value]) => Object.keys(value ?? '').length > 0,
  );
  const value = { ...Object.fromEntries(given), ...(allowRemote && isRemote(entry) && { allowRemote }) };
  return { path: ['mcpServers', name], value };
}

export function addingHandlers({ home, config, keychain }: Services): Handlers<Commands> {
  function jsonOf(source: ServerSource, taken: string[]): string {
    if ('json' in source) return source.json;
    return 'file' in source
      ? readFile(source.file)
      : fillTemplate(source.template, source.values, home, taken);
  }

  /** The servers of the source that Hearth does not have yet. */
  function draftsOf(source: ServerSource): Draft[] {
    const taken = Object.keys(config.get().mcpServers);
    const all = readDrafts(jsonOf(source, taken), keychain.available());
    const fresh = all.filter(({ name }) => !taken.includes(name));
    if (fresh.length === 0)
      throw new HearthError('mcp.add.taken', { names: all.map(({ name }) => name).join(', ') });
    return fresh;
  }

  return {
    'mcp.templates': listTemplates,

    'mcp.review'({ source }) {
      const drafts = draftsOf(source).map(shown);
      return { drafts, keychain: keychain.available(), seal: digest(drafts) };
    },

    async 'mcp.add'({ source, seal, allowRemote }) {
      const drafts = draftsOf(source);
      if (digest(drafts.map(shown)) !== seal) throw new HearthError('mcp.add.changed');
      for (const { name, secrets } of drafts) {
        // A server that had this name, and was removed by hand, leaves this one nothing.
        keychain.forget(secretName(name));
        for (const [key, secret] of keychain.available() ? secrets : [])
          await keychain.set(secretName(name, key), secret);
      }
      config.set(drafts.map((draft) => changeFor(draft, allowRemote)));
    },

    'mcp.remove'({ name }) {
      config.set([{ path: ['mcpServers', name], value: null }]);
      keychain.forget(secretName(name));
    },
  };
}
