import { once } from 'node:events';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { expandHome } from '#main/config/index.ts';
import type { FolderLink } from '#main/owner/index.ts';
import type { IndexingReport } from '#shared/commands/knowledge.ts';
import { describePassedOver, describeProgress } from '#shared/indexing.ts';
import { t } from '#shared/text.ts';
import { fail, jsonOption, printable, printJson, warn, withFolder, type JsonFlag } from './session.ts';

const CLEAR_LINE = '\r\x1b[K';

/** Keeps the progress on one line of a terminal, until the function that it returns is called. */
function showProgress(link: FolderLink): () => void {
  if (!process.stderr.isTTY) return () => undefined;
  let showing = true;

  async function draw(): Promise<void> {
    const { progress } = await link.call('knowledge.state', {});
    const line = progress ? printable(describeProgress(progress)) : '';
    if (showing) process.stderr.write(CLEAR_LINE + line.slice(0, process.stderr.columns - 1));
  }

  const unsubscribe = link.subscribe((event) => {
    // It fails only when the owner has gone, which the command then reports.
    if (event.type === 'changed' && event.topics.includes('indexing')) draw().catch(() => undefined);
  });
  return () => {
    showing = false;
    unsubscribe();
    process.stderr.write(CLEAR_LINE);
  };
}

function print(report: IndexingReport, { json }: JsonFlag): void {
  const { documents, skipped, passedOver, refused, warning } = report;
  if (json) printJson(report);
  else process.stdout.write(`${t('knowledge.cli.done', { count: documents })}\n`);
  if (warning) warn(warning);
  if (passedOver.length > 0) warn(describePassedOver(passedOver));
  for (const { cause } of skipped) (documents > 0 ? warn : fail)(t('knowledge.cli.skipped', { cause }));
  for (const { cause } of refused) fail(cause);
}

export function addIndex(program: Command): void {
  program
    .command('index')
    .description(t('knowledge.cli.about'))
    .argument('<paths...>', t('knowledge.cli.paths'))
    .addOption(jsonOption())
    .action((given: string[], flags: JsonFlag) =>
      withFolder(async (link, stop) => {
        const paths = given.map((path) => resolve(expandHome(path)));
        const hideProgress = showProgress(link);
        const stopped = once(stop, 'abort').then(() => null);
        const report = await Promise.race([link.call('knowledge.index', { paths }), stopped]).finally(
          hideProgress,
        );
        if (report) print(report, flags);
        else stop.throwIfAborted();
      }),
    );
}
