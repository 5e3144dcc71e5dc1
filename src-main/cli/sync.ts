import { type Command, Option } from 'commander';
import type { FolderLink } from '#main/owner/index.ts';
import type { SyncedCalendar } from '#shared/sync.ts';
import { t } from '#shared/text.ts';
import { fail, jsonOption, printable, printJson, warn, withFolder, type JsonFlag } from './session.ts';

interface SyncFlags extends JsonFlag {
  deletions?: 'allow' | 'deny';
  on?: boolean;
}

const SIDES = ['there', 'here'] as const;

/** Why the two sides are not alike after a sync. */
function causeOf({ problem, refused: [refused], deletions }: SyncedCalendar): string | null {
  if (problem) return problem;
  if (refused) return t('sync.refused', refused);
  const side = SIDES.find((each) => deletions[each].count > 0);
  return side
    ? `${t(`sync.deletions.${side}`, { count: deletions[side].count })} ${t('sync.cli.asking')}`
    : null;
}

async function prepare(link: FolderLink, { deletions, on }: SyncFlags): Promise<void> {
  for (const { url, off } of await link.call('sync.calendars', {})) {
    if (on && off) await link.call('sync.adjust', { url, off: false });
    if (deletions)
      for (const side of SIDES) await link.call('sync.answer', { url, side, allow: deletions === 'allow' });
  }
}

function print(calendars: SyncedCalendar[], { json }: SyncFlags): void {
  if (json) printJson({ calendars });
  else if (calendars.length === 0) process.stdout.write(`${t('sync.cli.none')}\n`);
  for (const calendar of calendars) {
    const { name, off, skipped, conflicts } = calendar;
    if (off) continue;
    for (const why of skipped) warn(`${name}: ${why}`);
    if (conflicts > 0) warn(`${name}: ${t('sync.conflicts.count', { count: conflicts })}`);
    if (!json && !causeOf(calendar)) process.stdout.write(printable(`${t('sync.cli.done', { name })}\n`));
  }
  const { on = [], off = [] } = Object.groupBy(calendars, (calendar) => (calendar.off ? 'off' : 'on'));
  for (const { name } of off) (on.length > 0 ? warn : fail)(`${name}: ${t('sync.cli.off')}`);
  for (const calendar of on) {
    const cause = causeOf(calendar);
    if (cause) fail(`${calendar.name}: ${cause}`);
  }
}

export function addSync(program: Command): void {
  program
    .command('sync')
    .description(t('sync.cli.about'))
    .addOption(new Option('--deletions <answer>', t('sync.cli.deletions')).choices(['allow', 'deny']))
    .option('--on', t('sync.cli.on'))
    .addOption(jsonOption())
    .action((flags: SyncFlags) =>
      withFolder(async (link, stop) => {
        await prepare(link, flags);
        const stopped = Promise.withResolvers<never>();
        stop.addEventListener('abort', () => stopped.reject(stop.reason));
        print(await Promise.race([link.call('sync.run', {}), stopped.promise]), flags);
      }),
    );
}
