import type { ReactNode } from 'react';
import type { Subscription } from '#shared/calendar.ts';
import { t } from '#shared/text.ts';
import { useMembers } from '../members/index.ts';
import { Field, Select } from '../ui/index.ts';
import { describeReminder } from './reminder-fields.tsx';

const USUAL_MINUTES = [10, 30, 60, 1440];

interface OwnerSelectProps {
  value: number | null;
  onChange: (memberId: number | null) => void;
  'aria-label'?: string;
  className?: string;
}

/** Whose a whole calendar is. */
export function OwnerSelect({ value, onChange, ...rest }: OwnerSelectProps): ReactNode {
  const members = useMembers().map(({ id, name }) => ({ value: String(id), label: name }));
  return (
    <Select
      {...rest}
      value={String(value ?? '')}
      options={[{ value: '', label: t('calendar.owner.everyone') }, ...members]}
      onChange={(id) => onChange(id ? Number(id) : null)}
    />
  );
}

export type Owned = Pick<Subscription, 'memberId' | 'reminder'>;

interface OwnerFieldsProps {
  value: Owned;
  /** Offers the alarms that its publisher set. */
  published?: boolean;
  onChange: (value: Owned) => void;
}

/** Whose the events of a subscription or an import are, and when they remind. */
export function OwnerFields({
  value: { memberId, reminder },
  published,
  onChange,
}: OwnerFieldsProps): ReactNode {
  const options = [
    { value: '', label: t('calendar.reminders.none') },
    ...(published ? [{ value: 'own', label: t('calendar.owner.ownAlarms') }] : []),
    ...USUAL_MINUTES.map((minutes) => ({ value: String(minutes), label: describeReminder(minutes, false) })),
  ];
  return (
    <div className="grid grid-cols-2 gap-3">
      <Field label={t('calendar.owner.label')}>
        <OwnerSelect value={memberId} onChange={(id) => onChange({ memberId: id, reminder })} />
      </Field>
      <Field
        label={t('calendar.reminders.label')}
        hint={typeof reminder === 'number' && t('calendar.owner.allDay')}
      >
        <Select
          value={String(reminder ?? '')}
          options={options}
          onChange={(next) =>
            onChange({ memberId, reminder: next === 'own' ? next : next ? Number(next) : null })
          }
        />
      </Field>
    </div>
  );
}
