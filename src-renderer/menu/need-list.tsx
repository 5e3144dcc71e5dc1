import type { ReactNode } from 'react';
import { formatAmounts, formatItem, type Need } from '#shared/shopping.ts';
import { t } from '#shared/text.ts';
import { Checkbox } from '../ui/index.ts';

interface NeedListProps {
  needs: Need[];
  isAdded: (need: Need) => boolean;
  onToggle: (need: Need) => void;
}

/** What will be added and what is left off, each with a tick box. A thing stays in its group when it is toggled. */
export function NeedList({ needs, isAdded, onToggle }: NeedListProps): ReactNode {
  return groupsOf(needs).map(({ title, things }) => (
    <fieldset key={title}>
      <legend className="mb-1 text-xs font-semibold text-muted">{title}</legend>
      <div className="grid grid-cols-2 gap-x-6">
        {things.map((need) => (
          <label key={need.name} className="flex items-start gap-3 py-1">
            <Checkbox className="mt-px" checked={isAdded(need)} onChange={() => onToggle(need)} />
            <span className="min-w-0 wrap-anywhere">
              <span className="inline-block font-medium first-letter:uppercase">{need.name}</span>{' '}
              <span className="ml-1 text-muted tabular-nums">{formatAmounts(need.amounts)}</span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  ));
}

/** The same in two lines, only to read. */
export function NeedSummary({ needs }: { needs: Need[] }): ReactNode {
  return groupsOf(needs).map(({ title, things }) => (
    <div key={title} className="text-xs">
      <p className="font-semibold text-muted">{title}</p>
      <p className="wrap-anywhere">{things.map(formatItem).join(' · ')}</p>
    </div>
  ));
}

function groupsOf(needs: Need[]): { title: string; things: Need[] }[] {
  return [
    { title: t('menu.shop.adding'), things: needs.filter(({ atHome }) => !atHome) },
    { title: t('menu.shop.atHome'), things: needs.filter(({ atHome }) => atHome) },
  ].filter(({ things }) => things.length > 0);
}
