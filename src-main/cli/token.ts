import { InvalidArgumentError, type Command } from 'commander';
import type { Link } from '#main/core.ts';
import { HearthError } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { jsonOption, memberIdOf, printable, printJson, warn, withFolder, type JsonFlag } from './session.ts';

interface CreateFlags extends JsonFlag {
  name?: string;
  member?: string;
  canApprove?: boolean;
  grant?: string[];
}

function tokenId(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError(t('access.token.notId'));
  return Number(value);
}

async function create(
  link: Link,
  { name, member, canApprove, grant = [], json }: CreateFlags,
): Promise<void> {
  for (const agent of grant) {
    const { agents } = await link.call('agents.list', {});
    if (!agents.some(({ id }) => id === agent)) throw new HearthError('access.noSuchAgent', { agent });
  }
  const memberId = member === undefined ? null : await memberIdOf(link, member);
  const made = await link.call('access.createToken', { name, memberId, canApprove, agents: grant });
  if (json) return printJson(made);
  process.stdout.write(`${made.token}\n`);
  warn(t('access.token.made', { householdId: made.householdId }));
}

async function list(link: Link, { json }: JsonFlag): Promise<void> {
  const tokens = await link.call('access.tokens', {});
  if (json) return printJson(tokens);
  for (const { id, name, member, canApprove, agents } of tokens) {
    const columns = [id, name, member, canApprove && t('access.tokens.canApprove'), agents.join(', ')];
    process.stdout.write(`${printable(columns.filter(Boolean).join('  '))}\n`);
  }
}

export function addToken(program: Command): void {
  const token = program.command('token').description(t('access.token.about'));
  token
    .command('create')
    .description(t('access.token.create'))
    .option('--name <name>', t('access.token.name'))
    .option('--member <name>', t('access.token.member'))
    .option('--can-approve', t('access.token.canApprove'))
    .option('--grant <agents...>', t('access.token.grant'))
    .addOption(jsonOption())
    .action((flags: CreateFlags) => withFolder((link) => create(link, flags)));
  token
    .command('list')
    .description(t('access.token.list'))
    .addOption(jsonOption())
    .action((flags: JsonFlag) => withFolder((link) => list(link, flags)));
  token
    .command('revoke')
    .description(t('access.token.revoke'))
    .argument('<id>', t('access.token.id'), tokenId)
    .action((id: number) => withFolder((link) => link.call('access.revokeToken', { id })));
}
