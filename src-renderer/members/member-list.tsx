import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Member } from '#shared/members.ts';
import { allergyName } from '#shared/safety.ts';
import { t } from '#shared/text.ts';
import { attempt, offerUndo } from '../core/index.ts';
import { Badge, ConfirmDialog, IconButton } from '../ui/index.ts';
import { MemberBadge } from './member-badge.tsx';

function MemberRow({ member, onEdit }: { member: Member; onEdit: () => void }): ReactNode {
  const { id, name, allergies, diet } = member;
  const [removing, setRemoving] = useState(false);

  async function remove(): Promise<void> {
    const removed = await attempt('members.delete', { id });
    if (removed) offerUndo(t('members.removed', { name }), removed.value.undoId);
  }

  return (
    <li className="flex items-center gap-1 py-2.5 pr-2 pl-4">
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-1.5">
        <span className="mr-2 flex min-w-0 font-medium">
          <MemberBadge member={member} />
        </span>
        {diet && <Badge tone="success">{t(`members.diets.${diet}`)}</Badge>}
        {allergies.map((allergy) => (
          <Badge key={allergy} tone="danger">
            {t('members.allergicTo', { allergy: allergyName(allergy) })}
          </Badge>
        ))}
        {!diet && allergies.length === 0 && (
          <span className="text-xs text-muted">{t('members.diets.any')}</span>
        )}
      </div>
      <IconButton icon={Pencil} label={t('members.edit', { name })} onClick={onEdit} />
      <IconButton icon={Trash2} label={t('members.remove', { name })} onClick={() => setRemoving(true)} />
      {removing && (
        <ConfirmDialog
          danger
          title={t('members.removeTitle', { name })}
          description={t('members.removeDescription')}
          confirmLabel={t('common.remove')}
          onConfirm={() => void remove()}
          onClose={() => setRemoving(false)}
        />
      )}
    </li>
  );
}

export function MemberList({
  members,
  onEdit,
}: {
  members: Member[];
  onEdit: (member: Member) => void;
}): ReactNode {
  return (
    <ul aria-label={t('members.title')} className="divide-y rounded-xl border bg-surface shadow-card">
      {members.map((member) => (
        <MemberRow key={member.id} member={member} onEdit={() => onEdit(member)} />
      ))}
    </ul>
  );
}
