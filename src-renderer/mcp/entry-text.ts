import type { ServerEntry } from '#shared/commands/mcp.ts';
import { HearthError } from '#shared/errors.ts';

/** A server's entry as the form holds it. Lists and pairs have a line each. */
export type EntryText = Record<keyof ServerEntry, string>;

function pairLines(record: Record<string, string>, between: string): string {
  return Object.entries(record)
    .map((pair) => pair.join(between))
    .join('\n');
}

function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

function pairsOf(text: string, between: '=' | ':'): Record<string, string> {
  const pairs = linesOf(text).map((line, place): [string, string] => {
    const at = line.indexOf(between);
    if (at < 1)
      throw new HearthError(between === '=' ? 'mcp.edit.notVariable' : 'mcp.edit.notHeader', {
        line: place + 1,
      });
    return [line.slice(0, at).trim(), line.slice(at + 1).trim()];
  });
  return Object.fromEntries(pairs);
}

export function textOf({ command = '', args, env, cwd = '', url = '', headers }: ServerEntry): EntryText {
  return {
    command,
    args: args.join('\n'),
    env: pairLines(env, '='),
    cwd,
    url,
    headers: pairLines(headers, ': '),
  };
}

/** A field that was not touched keeps its value exactly, such as an argument that holds a line break. */
export function entryOf(text: EntryText, before: ServerEntry): ServerEntry {
  const shown = textOf(before);
  return {
    command: text.command.trim() || undefined,
    args: text.args === shown.args ? before.args : linesOf(text.args),
    env: text.env === shown.env ? before.env : pairsOf(text.env, '='),
    cwd: text.cwd.trim() || undefined,
    url: text.url.trim() || undefined,
    headers: text.headers === shown.headers ? before.headers : pairsOf(text.headers, ':'),
  };
}
