import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { blankMember, type MemberDraft } from '#shared/members.ts';
import { t } from '#shared/text.ts';
import { useMembers } from '../members/index.ts';
import { MemberDialog } from '../members/member-dialog.tsx';
import { MemberList } from '../members/member-list.tsx';
import { Step } from './step.tsx';

export function MembersStep(): ReactNode {
  const members = useMembers();
  const [editing, setEditing] = useState<MemberDraft>();
  return (
    <Step step="members" done={members.length > 0}>
      <div className="space-y-3 pb-1">
        {members.length > 0 && <MemberList members={members} onEdit={setEditing} />}
        <button
          type="button"
          className="flex h-13 w-full items-center justify-center gap-2 rounded-xl border border-dashed border-accent font-medium text-accent transition hover:bg-accent-soft"
          onClick={() => setEditing(blankMember(members))}
        >
          <Plus />
          {t('members.add')}
        </button>
      </div>
      {editing && <MemberDialog member={editing} onClose={() => setEditing(undefined)} />}
    </Step>
  );
}
