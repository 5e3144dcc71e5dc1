import { ListChecks } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isFor } from '#shared/chores.ts';
import type { PhoneSession } from '#shared/phones/devices.ts';
import { t } from '#shared/text.ts';
import { closeChore } from '../../chores/actions.ts';
import { ChoreSummary } from '../../chores/chore-summary.tsx';
import { DueGroups } from '../../chores/group.tsx';
import { useQuery, useToday } from '../../core/index.ts';
import { useMembers } from '../../members/index.ts';
import { Checkbox, EmptyState, Screen, Segmented } from '../../ui/index.ts';

const WHOSE = ['mine', 'everyone'] as const;

export function ChoresScreen({ device }: PhoneSession): ReactNode {
  const today = useToday();
  const members = useMembers();
  const [whose, setWhose] = useState<(typeof WHOSE)[number]>('mine');
  const chores = useQuery('chores.list', {}, ['chores']).data?.filter((chore) =>
    isFor(chore, whose === 'mine' ? device.memberId : undefined),
  );
  if (!today || !chores) return null;
  const count = chores.filter(({ due }) => due !== null && due <= today.date).length;
  return (
    <Screen
      title={t('chores.title')}
      subtitle={t('chores.due', { count })}
      actions={
        <Segmented
          label={t('chores.filter.label')}
          value={whose}
          options={WHOSE.map((value) => ({ value, label: t(`phones.chores.${value}`) }))}
          onChange={setWhose}
        />
      }
    >
      {chores.length === 0 && (
        <EmptyState
          icon={ListChecks}
          title={t('chores.empty.title')}
          description={t('phones.chores.empty')}
        />
      )}
      <div className="space-y-5">
        <DueGroups chores={chores} today={today}>
          {(chore) => (
            <li key={chore.id} className="flex items-start gap-3 p-3">
              <Checkbox
                aria-label={chore.title}
                checked={false}
                onChange={() => void closeChore(chore, today, 'done')}
              />
              <ChoreSummary chore={chore} today={today} members={members} />
            </li>
          )}
        </DueGroups>
      </div>
    </Screen>
  );
}
