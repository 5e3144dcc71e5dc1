import { clsx } from 'clsx';
import { CalendarClock, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDate } from '#shared/menu.ts';
import { type PantryItem, STOCK_STATES } from '#shared/pantry.ts';
import { t } from '#shared/text.ts';
import { Badge, IconButton, Segmented } from '../ui/index.ts';
import { removeThings, setState } from './actions.ts';

export function PantryRow({ thing, onDate }: { thing: PantryItem; onDate: () => void }): ReactNode {
  const { name, state, useBy, boughtFor } = thing;
  return (
    <li className="group flex items-center gap-2 py-1.5 pr-1.5 pl-3 hover:bg-hover/50">
      <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2">
        <span
          className={clsx(
            'font-medium wrap-anywhere first-letter:uppercase',
            (state === 'out' || state === 'gone') && 'text-muted',
          )}
        >
          {name}
        </span>
        {state === 'gone' && <Badge>{t('pantry.states.gone')}</Badge>}
        {useBy && (
          <span className="text-xs text-muted">{t('pantry.useBy', { date: formatDate(useBy, 'date') })}</span>
        )}
        {boughtFor && (
          <span className="text-xs text-muted">
            {t('pantry.boughtFor', { date: formatDate(boughtFor, 'date') })}
          </span>
        )}
      </span>
      <div className="flex opacity-0 group-hover:opacity-100 group-has-focus-visible:opacity-100">
        <IconButton size="sm" icon={CalendarClock} label={t('pantry.setUseBy', { name })} onClick={onDate} />
        <IconButton
          size="sm"
          icon={X}
          data-once
          label={t('shopping.removeItem', { name })}
          onClick={() => void removeThings([thing])}
        />
      </div>
      <Segmented
        label={name}
        value={state}
        options={STOCK_STATES.map((value) => ({ value, label: t(`pantry.states.${value}`) }))}
        onChange={(next) => void (next !== 'gone' && setState(thing, next))}
      />
    </li>
  );
}
