import type { ReactNode } from 'react';
import type { FoundCalendar } from '#shared/sync.ts';
import { t } from '#shared/text.ts';
import { Select } from '../../ui/index.ts';

interface CalendarSelectProps {
  calendars: FoundCalendar[];
  /** An address, or null for this computer only. */
  value: string | null;
  onChange: (url: string | null) => void;
  className?: string;
}

export function CalendarSelect({ calendars, value, onChange, className }: CalendarSelectProps): ReactNode {
  const options = calendars.map(({ url, name, readOnly }) => ({
    value: url,
    label: name,
    disabled: readOnly,
  }));
  return (
    <Select
      className={className}
      value={value ?? ''}
      options={[{ value: '', label: t('sync.hereOnly') }, ...options]}
      onChange={(url) => onChange(url || null)}
    />
  );
}
