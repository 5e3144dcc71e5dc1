import type { ReactNode } from 'react';
import { formatTime } from '#shared/dates/index.ts';
import { language, t } from '#shared/text.ts';
import { Field, Select } from '../ui/index.ts';
import { DAY_MINUTES } from './overlaps.ts';
import type { FieldsProps } from './repeat-fields.tsx';

const UNITS = [
  ['week', 7 * DAY_MINUTES],
  ['day', DAY_MINUTES],
  ['hour', 60],
] as const;
const BEFORE_A_TIME = [0, 10, 30, 60, 120, DAY_MINUTES, 7 * DAY_MINUTES];
const BEFORE_A_DAY = [-9 * 60, 6 * 60, 2 * DAY_MINUTES, 7 * DAY_MINUTES];

export function describeReminder(minutes: number, allDay: boolean): string {
  if (allDay && minutes < DAY_MINUTES) {
    const time = formatTime(new Date(-minutes * 60_000).toISOString().slice(11, 16));
    return t(minutes > 0 ? 'calendar.reminders.dayBefore' : 'calendar.reminders.sameDay', { time });
  }
  if (minutes === 0) return t('calendar.reminders.atStart');
  const [unit, size] = UNITS.find(([, length]) => minutes % length === 0) ?? ['minute', 1];
  const time = (Math.abs(minutes) / size).toLocaleString(language(), {
    style: 'unit',
    unit,
    unitDisplay: 'long',
  });
  return t(minutes > 0 ? 'calendar.reminders.before' : 'calendar.reminders.after', { time });
}

/** A choice for each reminder, and one more to add another. */
export function ReminderFields({ draft: { reminders, time }, onChange }: FieldsProps): ReactNode {
  const usual = time ? BEFORE_A_TIME : BEFORE_A_DAY;
  const options = [...new Set([...usual, ...reminders])]
    .sort((a, b) => a - b)
    .map((minutes) => ({ value: String(minutes), label: describeReminder(minutes, !time) }));
  return (
    <div className="grid grid-cols-2 gap-4 phone:grid-cols-1">
      {[...reminders.map(String), ''].map((value, index) => (
        <Field key={index} label={t(index === 0 ? 'calendar.reminders.label' : 'calendar.reminders.another')}>
          <Select
            value={value}
            options={[{ value: '', label: t('calendar.reminders.none') }, ...options]}
            onChange={(next) =>
              onChange({ reminders: reminders.toSpliced(index, 1, ...(next ? [Number(next)] : [])) })
            }
          />
        </Field>
      ))}
    </div>
  );
}
