import { readVariable, type Keychain } from '#main/config/index.ts';
import { HearthError } from '#shared/errors.ts';
import type { McpServer } from '#shared/settings.ts';

const REFERENCE = /\$\{(?:(keychain|env):)?(\w+)(?::-([^}]*))?\}/g;
/** Anything shorter would blank out ordinary words. */
const SHORTEST_SECRET = 6;

/** All of a server's secrets are under its own name, so no other server can be given them. */
export function secretName(server: string, ...name: string[]): string {
  return ['mcp', encodeURIComponent(server), ...name].join('/');
}

/** The names of the secrets that a server's settings take from the keychain. */
export function secretsNamedIn(settings: McpServer): string[] {
  const references = [...JSON.stringify(settings).matchAll(REFERENCE)];
  return references.flatMap(([, source, name = '']) => (source === 'keychain' ? name : []));
}

function mapValues(record: Record<string, string>, change: (text: string) => string): Record<string, string> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

/** Fills in `${VAR}`, `${VAR:-default}` and `${keychain:NAME}`. `hide` takes those values out of a text again. */
export async function withSecrets(
  server: string,
  settings: McpServer,
  keychain: Keychain,
): Promise<{ filled: McpServer; hide: (text: string) => string }> {
  const kept = new Map<string, string | undefined>();
  for (const name of secretsNamedIn(settings)) kept.set(name, await keychain.get(secretName(server, name)));
  const used = new Set<string>();

  function valueOf(_: string, source: string | undefined, name: string, fallback?: string): string {
    const value = (source === 'keychain' ? kept.get(name) : readVariable(name)) ?? fallback;
    if (value === undefined) {
      throw new HearthError(source === 'keychain' ? 'mcp.cause.noSecret' : 'mcp.cause.noVariable', { name });
    }
    if (value.length >= SHORTEST_SECRET) used.add(value);
    return value;
  }

  const fill = (text: string): string => text.replace(REFERENCE, valueOf);
  const { url, args, env, headers, oauth } = settings;
  return {
    filled: {
      ...settings,
      url: url && fill(url),
      // An argument may be a script, whose `${…}` is its own.
      args: args.map((arg) =>
        arg.replace(REFERENCE, (whole: string, source?: string) => (source ? fill(whole) : whole)),
      ),
      env: mapValues(env, fill),
      headers: mapValues(headers, fill),
      oauth: oauth && { ...oauth, clientSecret: oauth.clientSecret && fill(oauth.clientSecret) },
    },
    hide: (text) => [...used].reduce((rest, secret) => rest.replaceAll(secret, '•••'), text),
  };
}
