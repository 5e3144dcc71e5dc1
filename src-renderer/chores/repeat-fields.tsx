import type { ReactNode } from 'react';
import { firstDue, MAX_CHORE_INTERVAL, type ChoreDraft } from '#shared/chores.ts';
import { formatRepeat, REPEAT_UNITS, weekdayOf, type Repeat, type Today } from '#shared/dates/index.ts';
import { t } from '#shared/text.ts';
import { Field, Input, Select, Switch } from '../ui/index.ts';
import { WeekdayPicker } from '../ui/weekday-picker.tsx';

interface RepeatFieldsProps {
  draft: ChoreDraft;
  today: Today;
  onChange: (part: Partial<ChoreDraft>) => void;
}

export function RepeatFields({
  draft: { due, repeat, fromCompletion },
  today,
  onChange,
}: RepeatFieldsProps): ReactNode {
  const change = (part: Partial<Repeat>): void =>
    onChange({ repeat: { every: 1, unit: 'week', weekdays: [], ...repeat, ...part } });

  /** The due date follows, unless it is on one of the days already. */
  function choose(weekdays: number[]): void {
    if (!repeat) return;
    const fits = due !== null && (weekdays.length === 0 || weekdays.includes(weekdayOf(due)));
    onChange({
      repeat: { ...repeat, weekdays },
      due: fits ? due : firstDue(today.date, { ...repeat, weekdays }),
    });
  }

  return (
    <>
      <div className="grid grid-cols-2 gap-4">
        <Field label={t('chores.editor.repeat')} hint={repeat?.nth ? formatRepeat(repeat) : undefined}>
          <Select
            value={repeat?.unit ?? 'never'}
            options={(['never', ...REPEAT_UNITS] as const).map((value) => ({
              value,
              label: t(`chores.editor.units.${value}`),
            }))}
            onChange={(unit) =>
              unit === 'never' ? onChange({ repeat: null }) : change({ unit, nth: undefined })
            }
          />
        </Field>
        {repeat && (
          <Field label={t(`chores.editor.every.${repeat.unit}`)}>
            <Input
              required
              type="number"
              min={1}
              max={MAX_CHORE_INTERVAL}
              defaultValue={repeat.every}
              onChange={({ target }) => change({ every: Number(target.value) })}
            />
          </Field>
        )}
      </div>
      {repeat?.unit === 'week' && !fromCompletion && (
        <WeekdayPicker
          label={t('chores.editor.weekdays')}
          today={today}
          chosen={repeat.weekdays}
          onChange={choose}
        />
      )}
      {repeat && (
        <Field inline label={t('chores.editor.fromCompletion')} hint={t('chores.editor.fromCompletionHint')}>
          <Switch checked={fromCompletion} onChange={(checked) => onChange({ fromCompletion: checked })} />
        </Field>
      )}
    </>
  );
}
