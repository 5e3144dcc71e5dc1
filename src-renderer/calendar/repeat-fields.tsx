import { type ReactNode, useState } from 'react';
import { describeRule, type EventDraft, repeatIn, RULE_WEEKDAYS, ruleFor } from '#shared/calendar.ts';
import { addDays, formatWeekday, type Repeat, REPEAT_UNITS, weekdayOf } from '#shared/dates/index.ts';
import { t } from '#shared/text.ts';
import { Field, Input, Select } from '../ui/index.ts';

const CUSTOM = 'custom';
const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7];

function usualRules(date: string): string[] {
  const weekday = RULE_WEEKDAYS[weekdayOf(date) - 1] ?? '';
  const week = Math.ceil(Number(date.slice(8)) / 7);
  const isLast = addDays(date, 7).slice(0, 7) !== date.slice(0, 7);
  const weeks = [...(week < 5 ? [week] : []), ...(isLast ? [-1] : [])];
  return [
    'FREQ=DAILY',
    'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR',
    'FREQ=WEEKLY',
    'FREQ=WEEKLY;INTERVAL=2',
    'FREQ=MONTHLY',
    ...weeks.map((nth) => `FREQ=MONTHLY;BYDAY=${nth}${weekday}`),
    'FREQ=YEARLY',
  ];
}

function CustomRepeat({
  repeat,
  onChange,
}: {
  repeat: Repeat;
  onChange: (repeat: Repeat) => void;
}): ReactNode {
  const { every, unit, weekdays } = repeat;
  const toggle = (day: number): void =>
    onChange({
      ...repeat,
      weekdays: WEEKDAYS.filter((other) => weekdays.includes(other) !== (other === day)),
    });
  return (
    <div className="col-span-full flex flex-wrap items-center gap-2">
      <span aria-hidden>{t('calendar.repeat.every')}</span>
      <Input
        type="number"
        required
        min={1}
        max={999}
        aria-label={t('calendar.repeat.every')}
        defaultValue={every}
        onChange={({ target }) => onChange({ ...repeat, every: target.valueAsNumber || 1 })}
        className="max-w-16"
      />
      <Select
        aria-label={t('calendar.repeat.unit')}
        value={unit}
        options={REPEAT_UNITS.map((value) => ({
          value,
          label: t(`calendar.repeat.units.${value}`, { count: every }),
        }))}
        onChange={(next) => onChange({ every, unit: next, weekdays: [] })}
        className="w-28"
      />
      {unit === 'week' && (
        <div role="group" aria-label={t('calendar.repeat.on')} className="flex flex-wrap gap-1">
          {WEEKDAYS.map((day) => (
            <button
              key={day}
              type="button"
              aria-pressed={weekdays.includes(day)}
              onClick={() => toggle(day)}
              className="h-8 rounded-lg border px-2 text-xs hover:bg-hover aria-pressed:border-accent aria-pressed:bg-accent-soft"
            >
              {formatWeekday(day, 'short')}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

export interface FieldsProps {
  draft: EventDraft;
  onChange: (changes: Partial<EventDraft>) => void;
}

export function RepeatFields({ draft: { date, rule, until }, onChange }: FieldsProps): ReactNode {
  const [custom, setCustom] = useState(false);
  const repeat = rule ? repeatIn(rule) : null;
  const rules = [...new Set([...usualRules(date), ...(rule ? [rule] : [])])];

  function choose(value: string): void {
    setCustom(value === CUSTOM);
    if (value !== CUSTOM) onChange({ rule: value || null });
    else if (!repeat) onChange({ rule: ruleFor({ every: 1, unit: 'week', weekdays: [weekdayOf(date)] }) });
  }

  return (
    <div className="grid grid-cols-2 gap-4 phone:grid-cols-1">
      <Field label={t('calendar.repeat.label')}>
        <Select
          value={custom ? CUSTOM : (rule ?? '')}
          options={[
            { value: '', label: t('calendar.repeat.never') },
            ...rules.map((value) => ({ value, label: describeRule(value) })),
            { value: CUSTOM, label: t('calendar.repeat.custom') },
          ]}
          onChange={choose}
        />
      </Field>
      {rule && (
        <Field label={t('calendar.repeat.until')}>
          <Input
            type="date"
            value={until ?? ''}
            onChange={({ target }) => onChange({ until: target.value || null })}
          />
        </Field>
      )}
      {custom && repeat && (
        <CustomRepeat repeat={repeat} onChange={(next) => onChange({ rule: ruleFor(next) })} />
      )}
    </div>
  );
}
