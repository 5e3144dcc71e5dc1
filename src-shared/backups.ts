import { COUNTED, type BackupFolder, type Power, type Restorable } from './commands/backups.ts';
import { language, t } from './text.ts';

export function formatMoment(at: number): string {
  return new Intl.DateTimeFormat(t('dates.locale'), { dateStyle: 'medium', timeStyle: 'short' }).format(at);
}

export function describeLastCopy({ copiedAt }: BackupFolder): string {
  return copiedAt === null
    ? t('backups.second.never')
    : t('backups.second.last', { when: formatMoment(copiedAt) });
}

export function describePower({ kind, owner }: Power): string {
  return t(`backups.power.${kind}`, { owner });
}

/** "12 recipes, 3 events, 0 chores, …" */
export function describeCounts({ counts }: Restorable): string {
  const each = COUNTED.map((kind) => t(`backups.counts.${kind}`, { count: counts[kind] }));
  return new Intl.ListFormat(language(), { type: 'unit' }).format(each);
}
