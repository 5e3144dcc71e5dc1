import type { SourceReport } from './commands/importing.ts';
import { t } from './text.ts';

export function isWebAddress(text: string): boolean {
  return /^(https?:\/\/|www\.)\S+$/i.test(text);
}

/** "3 recipes added · 1 already here", or why the source was refused. */
export function describeSource({ refusal, recipes, calendar }: SourceReport, dryRun = false): string {
  if (refusal) return refusal;
  const fresh = recipes.filter(({ duplicate }) => !duplicate).length;
  const { events = 0, added = 0, updated = 0 } = calendar ?? {};
  const known = recipes.length + events - fresh - added - updated;
  const parts = [
    fresh > 0 && t(`importing.report.recipes${dryRun ? 'New' : 'Added'}`, { count: fresh }),
    added > 0 && t(`importing.report.events${dryRun ? 'New' : 'Added'}`, { count: added }),
    updated > 0 && t('importing.report.changed', { count: updated }),
    known > 0 && t('importing.report.known', { count: known }),
  ];
  return parts.filter(Boolean).join(' · ') || t('importing.report.nothing');
}
