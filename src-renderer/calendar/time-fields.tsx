import type { ReactNode } from 'react';
import { startingAt } from '#shared/calendar.ts';
import { t } from '#shared/text.ts';
import { Checkbox, Field, Input } from '../ui/index.ts';
import type { FieldsProps } from './repeat-fields.tsx';

export const USUAL_TIME = '09:00';

interface MomentProps {
  label: string;
  timeLabel: string;
  date: string;
  time: string | null;
  onChange: (date: string, time: string | null) => void;
}

/** A box that is half typed has no value, and changes nothing until it has one. */
function Moment({ label, timeLabel, date, time, onChange }: MomentProps): ReactNode {
  return (
    <div className="flex items-end gap-2">
      <Field label={label} className="min-w-0 flex-1">
        <Input
          type="date"
          required
          max="9000-12-31"
          value={date}
          onChange={({ target }) => target.value && onChange(target.value, time)}
        />
      </Field>
      {time && (
        <Input
          type="time"
          required
          aria-label={timeLabel}
          value={time}
          onChange={({ target }) => target.value && onChange(date, target.value)}
          className="max-w-30"
        />
      )}
    </div>
  );
}

export function TimeFields({ draft, onChange }: FieldsProps): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-x-4 gap-y-2 phone:grid-cols-1 phone:gap-y-4">
      <Moment
        label={t('calendar.editor.starts')}
        timeLabel={t('calendar.editor.startTime')}
        date={draft.date}
        time={draft.time}
        onChange={(date, time) => onChange(startingAt(draft, date, time))}
      />
      <Moment
        label={t('calendar.editor.ends')}
        timeLabel={t('calendar.editor.endTime')}
        date={draft.endDate}
        time={draft.endTime}
        onChange={(endDate, endTime) => onChange({ endDate, endTime })}
      />
      <label className="flex w-fit items-center gap-2">
        <Checkbox
          checked={!draft.time}
          onChange={(allDay) => onChange(startingAt(draft, draft.date, allDay ? null : USUAL_TIME))}
        />
        {t('calendar.allDay')}
      </label>
    </div>
  );
}
