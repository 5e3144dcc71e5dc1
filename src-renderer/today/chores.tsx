import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { isFor } from '#shared/chores.ts';
import type { Today } from '#shared/dates/index.ts';
import { closeChore } from '../chores/actions.ts';
import { ChoreSummary } from '../chores/chore-summary.tsx';
import { useQuery } from '../core/index.ts';
import { useMembers } from '../members/index.ts';
import { Checkbox } from '../ui/index.ts';
import { Panel } from './panel.tsx';
import { TickList } from './tick-list.tsx';

/** Everyone's, or those that one member may do. */
export function Chores({ today, memberId }: { today: Today; memberId?: number }): ReactNode {
  const members = useMembers();
  const query = useQuery('chores.list', { dueBy: today.date }, ['chores']);
  return (
    <Panel
      icon={ListChecks}
      screen="chores"
      query={{ ...query, data: query.data?.filter((chore) => isFor(chore, memberId)) }}
    >
      {(chores) => (
        <TickList>
          {chores.map((chore) => (
            <li key={chore.id} className="flex items-start gap-3 py-2">
              <Checkbox
                className="mt-px"
                aria-label={chore.title}
                checked={false}
                onChange={() => void closeChore(chore, today, 'done')}
              />
              <ChoreSummary chore={chore} today={today} members={members} />
            </li>
          ))}
        </TickList>
      )}
    </Panel>
  );
}
