import { useState, type ReactNode } from 'react';
import { formatRepeat, REPEAT_UNITS, weekdayOf, type Repeat, type Today } from '#shared/dates/index.ts';
import { MAX_RULE_INTERVAL, RULE_EVENTS, type Schedule, type Trigger } from '#shared/rules.ts';
import { t } from '#shared/text.ts';
import { Field, Input, Select } from '../ui/index.ts';
import { WeekdayPicker } from '../ui/weekday-picker.tsx';

interface FieldsProps<Value> {
  trigger: Value;
  today: Today;
  onChange: (trigger: Value) => void;
}

function Weekdays({ trigger: repeat, today, onChange }: FieldsProps<Repeat>): ReactNode {
  return (
    <WeekdayPicker
      label={t('automation.form.weekdays')}
      today={today}
      chosen={repeat.weekdays}
      onChange={(days) =>
        days.length > 0 && onChange({ ...repeat, weekdays: days.toSorted((a, b) => a - b) })
      }
    />
  );
}

function ScheduleFields({ trigger, today, onChange }: FieldsProps<Schedule>): ReactNode {
  const { date, time, repeat } = trigger;
  const change = (part: Partial<Schedule>): void => onChange({ ...trigger, ...part });
  const repeatBy = (unit: Repeat['unit']): Repeat => ({
    every: repeat?.every ?? 1,
    unit,
    weekdays: unit === 'week' ? [weekdayOf(date || today.date)] : [],
  });

  return (
    <>
      <div className="grid grid-cols-2 gap-4">
        <Field label={t('automation.form.repeat')} hint={repeat?.nth ? formatRepeat(repeat) : undefined}>
          <Select
            value={repeat?.unit ?? 'once'}
            options={(['once', ...REPEAT_UNITS] as const).map((value) => ({
              value,
              label: t(`automation.form.units.${value}`),
            }))}
            onChange={(unit) => change({ repeat: unit === 'once' ? null : repeatBy(unit) })}
          />
        </Field>
        <Field label={t('automation.form.time')}>
          <Input
            required
            type="time"
            value={time}
            onChange={({ target }) => change({ time: target.value })}
          />
        </Field>
        {repeat && (
          <Field label={t(`automation.form.every.${repeat.unit}`)}>
            <Input
              required
              type="number"
              min={1}
              max={MAX_RULE_INTERVAL}
              defaultValue={repeat.every}
              onChange={({ target }) => change({ repeat: { ...repeat, every: Number(target.value) } })}
            />
          </Field>
        )}
        <Field label={t(repeat ? 'automation.form.firstDay' : 'automation.form.day')}>
          <Input
            required
            type="date"
            max="9999-12-31"
            value={date}
            onChange={({ target }) => change({ date: target.value })}
          />
        </Field>
      </div>
      {repeat?.unit === 'week' && (
        <Weekdays trigger={repeat} today={today} onChange={(changed) => change({ repeat: changed })} />
      )}
    </>
  );
}

export function TriggerFields({ trigger, today, onChange }: FieldsProps<Trigger>): ReactNode {
  // Kept while an event is chosen, so that looking at the choices loses nothing.
  const [schedule, setSchedule] = useState<Schedule>({
    kind: 'schedule',
    date: today.date,
    time: '09:00',
    repeat: { every: 1, unit: 'day', weekdays: [] },
  });
  return (
    <>
      <Field label={t('automation.form.when')}>
        <Select
          value={trigger.kind === 'event' ? trigger.event : 'schedule'}
          options={[
            { value: 'schedule' as const, label: t('automation.form.schedule') },
            ...RULE_EVENTS.map((value) => ({ value, label: t(`automation.events.${value}`) })),
          ]}
          onChange={(event) => {
            if (trigger.kind === 'schedule') setSchedule(trigger);
            onChange(event === 'schedule' ? schedule : { kind: 'event', event });
          }}
        />
      </Field>
      {trigger.kind === 'schedule' && <ScheduleFields trigger={trigger} today={today} onChange={onChange} />}
    </>
  );
}
