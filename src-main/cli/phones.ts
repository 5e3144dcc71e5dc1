import { InvalidArgumentError, type Command } from 'commander';
import { renderUnicodeCompact } from 'uqr';
import type { Link } from '#main/core.ts';
import { CODE_MINUTES, type PhonesStatus } from '#shared/phones/devices.ts';
import { language, t } from '#shared/text.ts';
import {
  fail,
  jsonOption,
  memberIdOf,
  printable,
  printJson,
  warn,
  withFolder,
  type JsonFlag,
} from './session.ts';

function deviceId(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError(t('access.phones.cli.notId'));
  return Number(value);
}

function print(lines: (string | false | null)[]): void {
  for (const line of lines) if (line) process.stdout.write(`${printable(line)}\n`);
}

/** Where phones find Hearth, in a few lines. */
export function describePhones({ door }: PhonesStatus): string[] {
  if (!door) return [];
  const { url, setupUrl, listUrl, fingerprint } = door;
  const list = listUrl ? [t('access.phones.cli.listAt', { url: listUrl })] : [];
  return [
    t('access.phones.cli.appAt', { url, setupUrl }),
    t('access.phones.cli.fingerprint', { fingerprint }),
    ...list,
  ];
}

async function status(link: Link, { json }: JsonFlag): Promise<void> {
  const found = await link.call('phones.status', {});
  const { door, open, problem } = found;
  if (json) printJson(found);
  else
    print([
      ...describePhones(found),
      !problem && !open && t(door ? 'access.phones.cli.closed' : 'access.phones.off'),
    ]);
  if (problem) fail(problem);
}

async function set(link: Link, values: Record<string, boolean>): Promise<void> {
  const changes = Object.entries(values).map(([key, value]) => ({ path: ['phones', key], value }));
  await link.call('settings.set', { changes });
}

async function pair(
  link: Link,
  { member, listOnly, json }: JsonFlag & { member: string; listOnly?: boolean },
): Promise<void> {
  const invitation = await link.call('phones.invite', { memberId: await memberIdOf(link, member), listOnly });
  const { open, problem } = await link.call('phones.status', {});
  if (!open) warn(problem ?? t('access.phones.cli.closed'));
  if (json) return printJson(invitation);
  const { url, setupUrl, fingerprint, code } = invitation;
  print([
    process.stdout.isTTY && renderUnicodeCompact(listOnly ? url : setupUrl),
    listOnly ? t('access.phones.cli.listAt', { url }) : t('access.phones.cli.appAt', { url, setupUrl }),
    !listOnly && t('access.phones.cli.fingerprint', { fingerprint }),
    t('access.phones.cli.code', {
      member: invitation.member,
      code: code.replace(/^\d{4}/, '$& '),
      minutes: CODE_MINUTES,
    }),
  ]);
}

async function list(link: Link, { json }: JsonFlag): Promise<void> {
  const devices = await link.call('phones.devices', {});
  if (json) return printJson(devices);
  const moment = new Intl.DateTimeFormat(language(), { dateStyle: 'medium', timeStyle: 'short' });
  const rows = devices.map(({ id, name, member, listOnly, seenAt }) =>
    [id, name, member, listOnly && t('access.phones.cli.listOnly'), moment.format(seenAt)]
      .filter(Boolean)
      .join('  '),
  );
  print(rows);
}

export function addPhones(program: Command): void {
  const phones = program.command('phones').description(t('access.phones.cli.about'));
  phones
    .command('on')
    .description(t('access.phones.cli.on'))
    .option('--list-over-http', t('access.phones.cli.listOverHttp'))
    .action(({ listOverHttp = false }: { listOverHttp?: boolean }) =>
      withFolder((link) => set(link, { enabled: true, listOverHttp })),
    );
  phones
    .command('off')
    .description(t('access.phones.cli.off'))
    .action(() => withFolder((link) => set(link, { enabled: false })));
  phones
    .command('status')
    .description(t('access.phones.cli.status'))
    .addOption(jsonOption())
    .action((flags: JsonFlag) => withFolder((link) => status(link, flags)));
  phones
    .command('pair')
    .description(t('access.phones.cli.pair'))
    .requiredOption('--member <name>', t('access.token.member'))
    .option('--list-only', t('access.phones.cli.listOnly'))
    .addOption(jsonOption())
    .action((flags: Parameters<typeof pair>[1]) => withFolder((link) => pair(link, flags)));
  phones
    .command('list')
    .description(t('access.phones.cli.list'))
    .addOption(jsonOption())
    .action((flags: JsonFlag) => withFolder((link) => list(link, flags)));
  phones
    .command('revoke')
    .description(t('access.phones.cli.revoke'))
    .argument('<id>', t('access.token.id'), deviceId)
    .action((id: number) => withFolder((link) => link.call('phones.revoke', { id })));
}
