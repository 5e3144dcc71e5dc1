import { resolve } from 'node:path';
import type { Command } from 'commander';
import { checkRestore, describeBackups, discardChecked, restoreAtOnce } from '#main/backups/index.ts';
import { dataFolder } from '#main/config/index.ts';
import type { Link } from '#main/core.ts';
import { withClosedFolder } from '#main/owner/index.ts';
import { describeCounts, describeLastCopy, describePower, formatMoment } from '#shared/backups.ts';
import { formatBytes } from '#shared/bytes.ts';
import type { BackupFolder, Power, Restorable } from '#shared/commands/backups.ts';
import { t } from '#shared/text.ts';
import { fail, jsonOption, printable, printJson, stopSignal, withFolder, type JsonFlag } from './session.ts';

function report({ json }: JsonFlag, value: unknown, lines: (string | false | null)[]): void {
  if (json) return printJson(value);
  for (const line of lines) if (line) process.stdout.write(`${printable(line)}\n`);
}

function powerLines(powers: Power[]): string[] {
  return powers.map((power) => `  ${describePower(power)}  ${power.detail.replace(/\s+/g, ' ')}`.trimEnd());
}

function contentLines(restorable: Restorable): (string | false)[] {
  const { madeAt, held, subscriptions, documentsDropped } = restorable;
  return [
    t('backups.restore.from', { when: formatMoment(madeAt), contents: describeCounts(restorable) }),
    t('backups.restore.withdrawn'),
    documentsDropped && t('backups.restore.documents'),
    subscriptions.length > 0 && t('backups.restore.subscriptions', { hosts: subscriptions.join(', ') }),
    held.length > 0 && t('backups.cli.held'),
    ...powerLines(held),
  ];
}

async function list(flags: JsonFlag): Promise<void> {
  const backups = await describeBackups(dataFolder());
  const lines = backups.map(({ at, reason, bytes, path }) =>
    [formatMoment(at), t(`backups.reason.${reason}`), formatBytes(bytes), path].join('  '),
  );
  report(flags, backups, lines.length > 0 ? lines : [t('backups.daily.none')]);
}

/** It does not open the database, so it also works when that is damaged. */
async function restore(path: string, flags: JsonFlag & { dryRun?: boolean }): Promise<void> {
  const home = dataFolder();
  const stop = stopSignal();
  if (flags.dryRun) {
    const check = (): Promise<Restorable> =>
      checkRestore(home, path, stop).finally(() => discardChecked(home));
    const restorable = await withClosedFolder(home, check, stop);
    return report(flags, restorable, [...contentLines(restorable), t('backups.cli.sound')]);
  }
  const restored = await withClosedFolder(home, () => restoreAtOnce(home, path, stop), stop);
  const { kept } = restored;
  report(flags, restored, [
    ...contentLines(restored),
    kept ? t('backups.cli.restoredAndKept', { path: kept }) : t('backups.cli.restored'),
  ]);
}

async function held(link: Link, flags: JsonFlag & { turnOn?: boolean }): Promise<void> {
  const { held: powers } = await link.call('backups.list', {});
  if (powers.length === 0) return report(flags, powers, [t('backups.cli.nothingHeld')]);
  if (flags.turnOn) await link.call('backups.settle', { ids: powers.map(({ id }) => id), on: true });
  report(flags, powers, [
    t(flags.turnOn ? 'backups.cli.turnedOn' : 'backups.cli.held'),
    ...powerLines(powers),
  ]);
}

/** A copy of the data matters most when something is wrong, so settings that cannot be read do not stop it. */
const ANY_SETTINGS = { anySettings: true };

async function create(link: Link, flags: JsonFlag): Promise<void> {
  const made = await link.call('backups.create', {});
  report(flags, made, [made.path]);
  const { folder } = await link.call('backups.list', {});
  if (folder?.problem) fail(folder.problem);
}

function folderLines(folder: BackupFolder | null): string[] {
  return folder ? [folder.path, describeLastCopy(folder)] : [t('backups.second.none')];
}

async function secondFolder(
  link: Link,
  path: string | undefined,
  flags: JsonFlag & { off?: boolean },
): Promise<void> {
  if (path || flags.off)
    await link.call('backups.setFolder', { path: path && !flags.off ? resolve(path) : null });
  const { folder } = await link.call('backups.list', {});
  report(flags, folder, folderLines(folder));
  if (folder?.problem) fail(folder.problem);
}

export function addBackup(program: Command): void {
  const backup = program.command('backup').description(t('backups.cli.about'));
  const add = (usage: string, description: string): Command =>
    backup.command(usage).description(description).addOption(jsonOption());

  add('list', t('backups.cli.list')).action(list);
  add('create', t('backups.cli.create')).action((flags: JsonFlag) =>
    withFolder((link) => create(link, flags), ANY_SETTINGS),
  );
  add('folder [path]', t('backups.cli.folder'))
    .option('--off', t('backups.cli.folderOff'))
    .action((path: string | undefined, flags: JsonFlag) =>
      withFolder((link) => secondFolder(link, path, flags)),
    );
  add('export <path>', t('backups.cli.export')).action((path: string, flags: JsonFlag) =>
    withFolder(async (link, stop) => {
      const stopped = new Promise<never>((_, reject) => {
        stop.addEventListener('abort', () => reject(stop.reason as Error));
      });
      const made = await Promise.race([link.call('backups.export', { path: resolve(path) }), stopped]);
      report(flags, made, [made.path]);
    }, ANY_SETTINGS),
  );
  add('restore <path>', t('backups.cli.restore'))
    .option('--dry-run', t('backups.cli.dryRun'))
    .action(restore);
  add('held', t('backups.cli.listHeld'))
    .option('--turn-on', t('backups.cli.turnOn'))
    .action((flags: JsonFlag) => withFolder((link) => held(link, flags)));
}
