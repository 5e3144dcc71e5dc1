import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SettingsState } from '#shared/commands/settings.ts';
import { allergyName } from '#shared/safety.ts';
import { freeColour, type Member, type MemberDraft } from '#shared/members.ts';
import { language, t } from '#shared/text.ts';
import { attempt, offerUndo } from '../core/index.ts';
import { MemberBadge, useMembers } from '../members/index.ts';
import { MemberDialog } from '../members/member-dialog.tsx';
import { Badge, Button, ConfirmDialog, Field, IconButton, Segmented, Select } from '../ui/index.ts';
import { Group } from './group.tsx';
import { save } from './save.ts';
import { TaughtFoods } from './taught-foods.tsx';

const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7];
const UNIT_SYSTEMS = ['metric', 'us'] as const;

/** January 2024 began on a Monday. */
function weekdayName(weekday: number): string {
  return new Date(2024, 0, weekday).toLocaleDateString(language(), { weekday: 'long' });
}

function TimeZoneField({ timeZone = '' }: { timeZone: string | undefined }): ReactNode {
  const zones = [...new Set(['', 'UTC', ...Intl.supportedValuesOf('timeZone'), timeZone])];
  return (
    <Field inline label={t('members.household.timeZone')}>
      <Select
        className="w-56"
        value={timeZone}
        options={zones.map((value) => ({
          value,
          label: value.replaceAll('_', ' ') || t('members.household.systemZone'),
        }))}
        onChange={(zone) => void save(['timeZone'], zone || null)}
      />
    </Field>
  );
}

function MemberRow({ member, onEdit }: { member: Member; onEdit: () => void }): ReactNode {
  const { id, name, allergies, diet } = member;
  const [removing, setRemoving] = useState(false);

  async function remove(): Promise<void> {
    const removed = await attempt('members.delete', { id });
    if (removed) offerUndo(t('members.removed', { name }), removed.value.undoId);
  }

  return (
    <div className="flex items-center gap-1">
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-1.5">
        <span className="mr-2 flex min-w-0 font-medium">
          <MemberBadge member={member} />
        </span>
        {diet && <Badge tone="success">{t(`members.diets.${diet}`)}</Badge>}
        {allergies.map((allergy) => (
          <Badge key={allergy} tone="danger">
            {allergyName(allergy)}
          </Badge>
        ))}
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
    </div>
  );
}

export function Household({ settings: { household, timeZone } }: SettingsState): ReactNode {
  const members = useMembers();
  const [editing, setEditing] = useState<Member | MemberDraft>();
  const colour = freeColour(members);

  return (
    <>
      <Group
        title={t('members.title')}
        description={t('members.description')}
        action={
          <Button icon={Plus} onClick={() => setEditing({ name: '', colour, allergies: [], diet: null })}>
            {t('members.add')}
          </Button>
        }
      >
        {members.length === 0 && <p className="text-muted">{t('members.empty')}</p>}
        {members.map((member) => (
          <MemberRow key={member.id} member={member} onEdit={() => setEditing(member)} />
        ))}
      </Group>
      <TaughtFoods />
      <Group title={t('members.household.datesAndUnits')}>
        <TimeZoneField timeZone={timeZone} />
        <Field inline label={t('members.household.firstWeekday')}>
          <Select
            className="w-56"
            value={String(household.firstWeekday)}
            options={WEEKDAYS.map((day) => ({ value: String(day), label: weekdayName(day) }))}
            onChange={(day) => void save(['household', 'firstWeekday'], Number(day))}
          />
        </Field>
        <div className="flex items-center justify-between gap-6">
          <p className="font-medium">{t('members.household.units')}</p>
          <Segmented
            label={t('members.household.units')}
            value={household.units}
            options={UNIT_SYSTEMS.map((value) => ({ value, label: t(`members.units.${value}`) }))}
            onChange={(units) => void save(['household', 'units'], units)}
          />
        </div>
      </Group>
      {editing && <MemberDialog member={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}
