import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Chore } from '#shared/chores.ts';
import type { Today } from '#shared/dates/index.ts';
import { t } from '#shared/text.ts';

interface GroupProps {
  title: string;
  urgent?: boolean;
  children: ReactNode;
}

export function Group({ title, urgent = false, children }: GroupProps): ReactNode {
  return (
    <section aria-label={title}>
      <h2 className={clsx('px-3 pb-2 text-xs font-semibold', urgent ? 'text-danger' : 'text-muted')}>
        {title}
      </h2>
      <ul className="divide-y overflow-hidden rounded-xl border bg-surface shadow-card">{children}</ul>
    </section>
  );
}

function groupOf({ due }: Chore, { date }: Today): 'overdue' | 'today' | 'upcoming' | 'undated' {
  if (due === null) return 'undated';
  if (due === date) return 'today';
  return due < date ? 'overdue' : 'upcoming';
}

interface DueGroupsProps {
  chores: Chore[];
  today: Today;
  /** Gives a chore's row. */
  children: (chore: Chore) => ReactNode;
}

export function DueGroups({ chores, today, children }: DueGroupsProps): ReactNode {
  return [...Map.groupBy(chores, (chore) => groupOf(chore, today))].map(([group, inGroup]) => (
    <Group key={group} title={t(`chores.groups.${group}`)} urgent={group === 'overdue'}>
      {inGroup.map(children)}
    </Group>
  ));
}
