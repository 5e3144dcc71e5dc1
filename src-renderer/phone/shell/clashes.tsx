import type { ReactNode } from 'react';
import { formatAmounts, formatItem } from '#shared/shopping.ts';
import { capitalised, t } from '#shared/text.ts';
import { reported } from '../../core/index.ts';
import { dismiss, overrule } from '../../platform/phone/changes.ts';
import { failureInWords } from '../../platform/phone/door.ts';
import { useLists } from '../../platform/phone/kept.ts';
import type { Clash } from '../../platform/phone/outbox.ts';
import { Banner, Button } from '../../ui/index.ts';

function inWords({ conflict }: Clash): string {
  switch (conflict.kind) {
    case 'more':
      return conflict.left.length > 0
        ? t('phones.clash.more', { amount: formatAmounts(conflict.left) })
        : t('phones.clash.again');
    case 'changed': {
      const { now } = conflict;
      return t('phones.clash.changed', { now: formatItem(now) + (now.note ? ` (${now.note})` : '') });
    }
    case 'listGone':
      return t('phones.clash.listGone', { list: conflict.list });
    case 'choreMovedOn':
      return conflict.by ? t('phones.clash.doneBy', { name: conflict.by }) : t('phones.clash.choreMovedOn');
    case 'refused':
      return failureInWords(conflict);
    default:
      return t(`phones.clash.${conflict.kind}`);
  }
}

/** Changes that met someone else's. Each stays until it is dismissed, across restarts too. */
export function Clashes(): ReactNode {
  const clashes = useLists((kept) => kept.clashes);
  if (clashes.length === 0) return null;
  return (
    <section
      aria-label={t('phones.clash.all')}
      className="max-h-1/2 shrink-0 space-y-2 overflow-y-auto border-b px-3.5 pb-2.5"
    >
      {clashes.map((clash) => (
        <Banner
          key={clash.operation.id}
          tone="warning"
          action={
            <Button size="sm" data-once onClick={() => void reported(dismiss(clash))}>
              {t('phones.clash.seen')}
            </Button>
          }
        >
          <p className="font-medium">{capitalised(clash.name)}</p>
          <p className="text-xs">{inWords(clash)}</p>
          {clash.conflict.kind === 'changed' && (
            <Button size="sm" data-once className="mt-2" onClick={() => void reported(overrule(clash))}>
              {t('phones.clash.overrule')}
            </Button>
          )}
        </Banner>
      ))}
    </section>
  );
}
