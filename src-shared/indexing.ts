import type { IndexingProgress, PassedOver } from './commands/knowledge.ts';
import { language, t } from './text.ts';

const KINDS_NAMED = 5;

function total(kinds: PassedOver[]): number {
  return kinds.reduce((sum, { count }) => sum + count, 0);
}

/** "14 files were passed over, of kinds that Hearth does not read: 12 .jpg and 2 .doc". */
export function describePassedOver(passedOver: PassedOver[]): string {
  const named = passedOver.filter(({ kind }) => kind).slice(0, KINDS_NAMED);
  const others = total(passedOver) - total(named);
  const kinds = new Intl.ListFormat(language()).format([
    ...named.map(({ kind, count }) => t('knowledge.sources.ofKind', { kind, number: count })),
    ...(others > 0 ? [t('knowledge.sources.ofOtherKinds', { number: others })] : []),
  ]);
  return t('knowledge.sources.passedOver', { count: total(passedOver), kinds });
}

/** What the indexer is doing, in a line. */
export function describeProgress({ stage, done, total, file = '', paused }: IndexingProgress): string {
  if (paused) return t('knowledge.progress.paused');
  const format = (number: number): string => number.toLocaleString(language());
  return t(`knowledge.progress.${stage}`, {
    file,
    done: format(done),
    number: format(done + 1),
    total: format(total),
  });
}
