import { Plus, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { blankMember, type MemberDraft } from '#shared/members.ts';
import { t } from '#shared/text.ts';
import { useQuery } from '../core/index.ts';
import { useOpenRequest } from '../core/navigation.ts';
import { Button, EmptyState, QueryView, Screen } from '../ui/index.ts';
import { MemberDialog } from './member-dialog.tsx';
import { MemberList } from './member-list.tsx';
import { TaughtFoods } from './taught-foods.tsx';

export function MembersScreen(): ReactNode {
  const query = useQuery('members.list', {}, ['members']);
  const [editing, setEditing] = useState<MemberDraft>();
  useOpenRequest(query.data, setEditing);
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setEditing(blankMember(query.data ?? []))}>
      {t('members.add')}
    </Button>
  );

  return (
    <Screen title={t('members.title')} subtitle={t('members.description')} actions={add}>
      <div className="space-y-8">
        <QueryView query={query}>
          {(members) =>
            members.length > 0 ? (
              <MemberList members={members} onEdit={setEditing} />
            ) : (
              <EmptyState icon={Users} title={t('members.emptyTitle')} description={t('members.empty')} />
            )
          }
        </QueryView>
        <TaughtFoods />
      </div>
      {editing && <MemberDialog member={editing} onClose={() => setEditing(undefined)} />}
    </Screen>
  );
}
