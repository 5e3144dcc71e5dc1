import { Option } from 'commander';
import { dataFolder } from '#main/config/index.ts';
import type { Link } from '#main/core.ts';
import { reachFolder, type FolderLink } from '#main/owner/index.ts';
import type { SettingsState } from '#shared/commands/settings.ts';
import { HearthError } from '#shared/errors.ts';
import { fold } from '#shared/fold.ts';
import { t } from '#shared/text.ts';

export const EXIT = { ok: 0, failed: 1, usage: 2, stopped: 130 };

export interface JsonFlag {
  json?: boolean;
}

export interface ApproveFlag {
  approve: 'ask' | 'allow' | 'deny';
}

export function jsonOption(): Option {
  return new Option('--json', t('cli.option.json'));
}

export function approveOption(): Option {
  return new Option('--approve <answer>', t('cli.option.approve'))
    .choices(['ask', 'allow', 'deny'])
    .default('ask');
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

/** Text from models, tools and files may hold escape sequences, which must not reach a terminal as commands. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '');
}

export function warn(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Ends a command as failed. The cause goes on one line, as the last of standard error. */
export function fail(cause: string, code = EXIT.failed): void {
  warn(cause.replace(/\s*\n\s*/g, ' '));
  process.exitCode = code;
}

/** Aborts on SIGINT or SIGTERM, and when nobody reads the output. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop.abort());
  process.stdout.on('error', () => stop.abort());
  return stop.signal;
}

/** Warns of a mistake in the settings. A command does not run on the defaults in place of a file that it cannot read. */
export function heedSettings({ problem, unread }: SettingsState, { anySettings = false } = {}): void {
  if (problem && unread && !anySettings) throw new Error(problem);
  if (problem) warn(problem);
}

/** Runs a command on the data folder. With `anySettings` it runs even if they cannot be read. */
export async function withFolder(
  work: (link: FolderLink, stop: AbortSignal) => Promise<void>,
  options?: { anySettings: boolean },
): Promise<void> {
  const stop = stopSignal();
  const link = await reachFolder(dataFolder(), stop);
  try {
    heedSettings(await link.call('settings.get', {}), options);
    stop.throwIfAborted();
    await work(link, stop);
  } finally {
    await link.close();
  }
}

export async function memberIdOf(link: Link, name: string): Promise<number> {
  const member = (await link.call('members.list', {})).find((each) => fold(each.name) === fold(name.trim()));
  if (!member) throw new HearthError('access.token.noMember', { name });
  return member.id;
}

/** Whole words only in the other languages: a lone “s” or “c” may mean stop or cancel. */
export function isYes(answer: string): boolean {
  return /^(y|yes|s[ií]|có|是)$/i.test(answer.trim().normalize());
}

export function isStop(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}
