import { ListChecks, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Chore, ChoreDraft } from '#shared/chores.ts';
import { t } from '#shared/text.ts';
import { useQuery, useToday } from '../core/index.ts';
import { useOpenRequest } from '../core/navigation.ts';
import { useMembers } from '../members/index.ts';
import { Button, Dialog, EmptyState, Loading, QueryView, Screen, Select, Tabs } from '../ui/index.ts';
import { ChoreDialog } from './chore-dialog.tsx';
import { ChoreRow } from './chore-row.tsx';
import { DueGroups } from './group.tsx';
import { HistoryList } from './history-list.tsx';
import { QuickAdd } from './quick-add.tsx';

const VIEWS = ['todo', 'history'] as const;
const BLANK = { title: '', note: '', due: null, time: null, repeat: null, fromCompletion: false };

export function ChoresScreen(): ReactNode {
  const today = useToday();
  const members = useMembers();
  const [view, setView] = useState<(typeof VIEWS)[number]>('todo');
  const [filter, setFilter] = useState('');
  const [editing, setEditing] = useState<ChoreDraft>();
  const [historyOf, setHistoryOf] = useState<Chore>();
  const member = members.find(({ id }) => String(id) === filter);
  const memberIds = member ? [member.id] : [];
  const chores = useQuery('chores.list', { memberId: member?.id }, ['chores']);
  useOpenRequest(chores.data, setEditing);
  if (!today) return <Loading />;

  const count = chores.data?.filter(({ due }) => due !== null && due <= today.date).length;
  const actions = (
    <>
      {members.length > 0 && (
        <Select
          aria-label={t('chores.filter.label')}
          className="w-36"
          value={member ? filter : ''}
          options={[
            { value: '', label: t('chores.filter.everyone') },
            ...members.map(({ id, name }) => ({ value: String(id), label: name })),
          ]}
          onChange={setFilter}
        />
      )}
      <Button icon={Plus} onClick={() => setEditing({ ...BLANK, memberIds })}>
        {t('chores.new')}
      </Button>
    </>
  );

  const groups = (all: Chore[]): ReactNode =>
    all.length === 0 ? (
      <EmptyState
        icon={ListChecks}
        title={member ? t('chores.empty.member', { name: member.name }) : t('chores.empty.title')}
        description={t('chores.empty.description')}
      />
    ) : (
      <DueGroups chores={all} today={today}>
        {(chore) => (
          <ChoreRow
            key={chore.id}
            chore={chore}
            today={today}
            members={members}
            onEdit={() => setEditing(chore)}
            onHistory={() => setHistoryOf(chore)}
          />
        )}
      </DueGroups>
    );

  return (
    <Screen
      title={t('chores.title')}
      subtitle={count !== undefined && t('chores.due', { count })}
      actions={actions}
    >
      <Tabs
        label={t('chores.views.label')}
        value={view}
        options={VIEWS.map((value) => ({ value, label: t(`chores.views.${value}`) }))}
        onChange={setView}
      >
        {view === 'history' ? (
          <HistoryList memberId={member?.id} today={today} members={members} />
        ) : (
          <div className="space-y-6">
            <QuickAdd today={today} members={members} memberIds={memberIds} />
            <QueryView query={chores}>{groups}</QueryView>
          </div>
        )}
      </Tabs>
      {editing && (
        <ChoreDialog chore={editing} today={today} members={members} onClose={() => setEditing(undefined)} />
      )}
      {historyOf && (
        <Dialog
          title={t('chores.history.of', { title: historyOf.title })}
          onClose={() => setHistoryOf(undefined)}
        >
          <HistoryList choreId={historyOf.id} today={today} members={members} />
        </Dialog>
      )}
    </Screen>
  );
}
