import { ArrowRight, Ellipsis, History, Pencil, SkipForward, Trash2, UserCheck } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { Chore, Outcome } from '#shared/chores.ts';
import { addDays, type Today } from '#shared/dates/index.ts';
import type { Member } from '#shared/members.ts';
import { t } from '#shared/text.ts';
import { attempt } from '../core/index.ts';
import { Checkbox, IconButton, Menu } from '../ui/index.ts';
import { closeChore, deleteChore } from './actions.ts';
import { ChoreSummary } from './chore-summary.tsx';

interface ChoreRowProps {
  chore: Chore;
  today: Today;
  members: Member[];
  onEdit: () => void;
  onHistory: () => void;
}

export function ChoreRow({ chore, today, members, onEdit, onHistory }: ChoreRowProps): ReactNode {
  const row = useRef<HTMLLIElement>(null);
  const tomorrow = addDays(today.date, 1);
  const close = (outcome: Outcome, memberId?: number): void =>
    void closeChore(chore, today, outcome, memberId);

  /** The row is about to leave its place, so the keyboard goes on from the one beside it. */
  function tick(): void {
    const boxes = [
      ...(row.current?.closest('main')?.querySelectorAll<HTMLElement>('li [role=checkbox]') ?? []),
    ];
    const own = boxes.findIndex((box) => row.current?.contains(box));
    (boxes[own + 1] ?? boxes[own - 1])?.focus({ preventScroll: true });
    close('done');
  }

  const others = members.filter(({ id }) => id !== chore.memberIds[0]);
  return (
    <li ref={row} className="flex items-start gap-3 pr-1 pl-3 hover:bg-hover/50">
      <Checkbox className="mt-[11px]" aria-label={chore.title} checked={false} onChange={tick} />
      <button type="button" className="flex min-w-0 flex-1 py-2.5 -outline-offset-2" onClick={onEdit}>
        <ChoreSummary chore={chore} today={today} members={members} />
      </button>
      <Menu
        trigger={
          <IconButton
            size="sm"
            className="mt-1.5"
            icon={Ellipsis}
            label={t('chores.options', { title: chore.title })}
          />
        }
        items={[
          ...others.map(({ id, name }) => ({
            label: t('chores.doneBy', { name }),
            icon: UserCheck,
            onSelect: () => close('done', id),
          })),
          {
            label: t('chores.skip'),
            icon: SkipForward,
            disabled: !chore.repeat,
            onSelect: () => close('skipped'),
          },
          {
            label: t('chores.tomorrow'),
            icon: ArrowRight,
            disabled: chore.due === tomorrow,
            onSelect: () => void attempt('chores.postpone', { id: chore.id, due: tomorrow }),
          },
          { label: t('common.edit'), icon: Pencil, onSelect: onEdit },
          { label: t('chores.views.history'), icon: History, onSelect: onHistory },
          { label: t('common.delete'), icon: Trash2, danger: true, onSelect: () => void deleteChore(chore) },
        ]}
      />
    </li>
  );
}
