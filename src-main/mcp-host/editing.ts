import { isDeepStrictEqual } from 'node:util';
import type { Services } from '#main/tools/services.ts';
import type { ServerEntry } from '#shared/commands/mcp.ts';
import type { SettingsChange } from '#shared/commands/settings.ts';
import { HearthError } from '#shared/errors.ts';
import { draftOf } from './drafts.ts';
import { secretName, secretsNamedIn } from './secrets.ts';

const FIELDS = ['command', 'args', 'env', 'cwd', 'url', 'headers'] as const;

/** What the user's trust was given to: a program, or a host. */
function identityOf({ command, url = '' }: ServerEntry): string {
  return command ?? URL.parse(url)?.origin ?? url;
}

/** Only the keys that change are written, so the others keep their comments. Gives whether any did. */
export async function editServer(
  { config, keychain }: Services,
  name: string,
  given: ServerEntry,
): Promise<boolean> {
  const before = config.get().mcpServers[name];
  if (!before) throw new HearthError('mcp.unknown', { server: name });
  const written = [before.url ?? '', ...before.args, ...Object.values({ ...before.env, ...before.headers })];
  const { entry, secrets } = draftOf(name, given, true, written);
  const [unkept] = keychain.available() ? [] : secrets.keys();
  if (unkept) throw new HearthError('mcp.edit.noKeychain', { reference: `\${env:${unkept}}`, name: unkept });

  const change = (key: string, value: SettingsChange['value'] = null): SettingsChange => ({
    path: ['mcpServers', name, key],
    value: Object.keys(value ?? '').length > 0 ? value : null,
  });
  const changes = FIELDS.filter((key) => !isDeepStrictEqual(entry[key], before[key])).map((key) =>
    change(key, entry[key]),
  );
  const lapsed = identityOf(entry) === identityOf(before) ? [] : ['trusted', 'allowRemote'];
  for (const [key, secret] of secrets) await keychain.set(secretName(name, key), secret);
  config.set([...changes, ...lapsed.map((key) => change(key))]);
  const needed = secretsNamedIn({ ...before, ...entry });
  for (const key of secretsNamedIn(before)) if (!needed.includes(key)) keychain.forget(secretName(name, key));
  return changes.length > 0;
}
