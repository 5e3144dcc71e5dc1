import { isLoopback } from '#main/net/index.ts';
import type { ServerDraft } from '#shared/commands/mcp.ts';
import { HearthError, messageOf } from '#shared/errors.ts';
import { mcpServer, type McpServer } from '#shared/settings.ts';
import { parseInput } from '#shared/validate.ts';
import { isObject } from './schema.ts';

/** A server from outside, with its secrets taken out. It never brings its own trust or effects. */
export interface Draft {
  name: string;
  entry: Pick<McpServer, 'command' | 'args' | 'env' | 'cwd' | 'url' | 'type' | 'headers'>;
  secrets: Map<string, string>;
}

const SECRET_NAME = /key|token|secret|passw|auth|credential|cookie|(^|_)(pat|pass|pwd)$/i;
const URL_PASSWORD = /(?<=:\/\/[^\s/:@]*:)[^\s/]+(?=@)/;
const NAMED_VALUE = /(?<=(?:^|[?&\s;])-*([\w-]+)=)[^&\s;]+/g;
const BEARER = /(?<=\bBearer )\S+/;

function quoted(word: string): string {
  return /^[\w@%+=:,./~${}-]+$/.test(word) ? word : JSON.stringify(word);
}

/** The command line, with the borders of its arguments plain to see, or else the address. */
export function targetOf({ command, args, url = '' }: Draft['entry']): string {
  return command ? [command, ...args].map(quoted).join(' ') : url;
}

export function isRemote({ command, url = '' }: Draft['entry']): boolean {
  const address = URL.parse(url);
  return !command && address !== null && !isLoopback(address);
}

/** Values among `written` are the user's own, already in config.yaml, and stay as they are. */
export function draftOf(name: string, given: unknown, keychain: boolean, written: string[] = []): Draft {
  const fields = isObject(given) ? { url: given.serverUrl, ...given } : given;
  const { command, args, env, cwd, url, type, headers } = parseInput(
    mcpServer,
    fields,
    'mcp.add.invalid',
    name,
  );
  if (!command && !url) throw new HearthError('mcp.add.noTarget', { name });
  const secrets = new Map<string, string>();

  function take(label: string, value: string): string {
    if (!value || value.includes('${')) return value;
    let key = label.replace(/^-+/, '').replace(/\W/g, '_').toUpperCase();
    while (secrets.has(key) || JSON.stringify(given).includes(`:${key}}`)) key += '_';
    secrets.set(key, value);
    return `\${${keychain ? 'keychain' : 'env'}:${key}}`;
  }

  function hidden(label: string, value: string): string {
    if (written.includes(value)) return value;
    if (SECRET_NAME.test(label)) return take(label, value);
    return value
      .replace(URL_PASSWORD, (password) => take('password', password))
      .replace(BEARER, (token) => take('token', token))
      .replace(NAMED_VALUE, (part, key: string) => (SECRET_NAME.test(key) ? take(key, part) : part));
  }

  const each = (record: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(record).map(([key, value]) => [key, hidden(key, value)]));
  const flagBefore = (at: number): string =>
    /^--[\w-]+$/.test(args[at - 1] ?? '') && !args[at]?.startsWith('-') ? (args[at - 1] ?? '') : '';
  const entry = {
    command,
    args: args.map((arg, at) => hidden(flagBefore(at), arg)),
    env: each(env),
    cwd,
    url: url && hidden('', url),
    type,
    headers: each(headers),
  };
  return { name, entry, secrets };
}

/** Reads another client's settings: the whole file, its `mcpServers` or `servers`, or a piece cut out of those. */
export function readDrafts(json: string, keychain: boolean): Draft[] {
  let whole: unknown;
  try {
    whole = JSON.parse(/^\s*"/.test(json) ? `{${json.replace(/,\s*$/, '')}}` : json);
  } catch (error) {
    throw new HearthError('mcp.add.notJson', { cause: messageOf(error) });
  }
  const servers = isObject(whole) ? (whole.mcpServers ?? whole.servers ?? whole) : undefined;
  const entries = isObject(servers) ? Object.entries(servers) : [];
  if (!entries.some(([, entry]) => isObject(entry))) throw new HearthError('mcp.add.none');
  return entries.map(([name, entry]) => draftOf(name, entry, keychain));
}

export function shown({ name, entry, secrets }: Draft): ServerDraft {
  const details = [
    ...(entry.cwd ? [`cd ${quoted(entry.cwd)}`] : []),
    ...Object.entries(entry.env).map(([key, value]) => `${quoted(key)}=${quoted(value)}`),
    ...Object.entries(entry.headers).map(([key, value]) => `${quoted(key)}: ${quoted(value)}`),
  ];
  return { name, target: targetOf(entry), remote: isRemote(entry), details, secrets: [...secrets.keys()] };
}
