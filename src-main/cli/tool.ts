import { randomUUID } from 'node:crypto';
import { InvalidArgumentError, type Command } from 'commander';
import { owner } from '#shared/callers.ts';
import { messageOf } from '#shared/errors.ts';
import { t } from '#shared/text.ts';
import { canAsk, follow } from './follow.ts';
import {
  approveOption,
  EXIT,
  fail,
  jsonOption,
  printable,
  printJson,
  withFolder,
  type ApproveFlag,
  type JsonFlag,
} from './session.ts';

function json(value: string): unknown {
  try {
    return JSON.parse(value);
  } catch (error) {
    throw new InvalidArgumentError(t('cli.notJson', { cause: messageOf(error) }));
  }
}

export function addTool(program: Command): void {
  program
    .command('tool')
    .description(t('cli.tool.about'))
    .argument('<name>', t('cli.tool.name'))
    .argument('[args]', t('cli.tool.args'), json, {})
    .addOption(approveOption())
    .addOption(jsonOption())
    .action((name: string, args: unknown, flags: JsonFlag & ApproveFlag) =>
      withFolder(async (link, stop) => {
        const runId = randomUUID();
        follow(link, runId, stop);
        const terminal = link.as(owner({ approve: flags.approve, canAsk: canAsk() }));
        const outcome = await terminal.call('tools.run', { runId, name, args });
        // An MCP server's account of a failure is a result too.
        if (flags.json && (outcome.ok || outcome.data !== null)) printJson(outcome.data);
        if (!outcome.ok) fail(outcome.text, outcome.stopped ? EXIT.stopped : EXIT.failed);
        else if (!flags.json) process.stdout.write(`${printable(outcome.text)}\n`);
      }),
    );
}
