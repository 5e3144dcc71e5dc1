import type { ReactNode } from 'react';
import type { SettingsState } from '#shared/commands/settings.ts';
import { language, t } from '#shared/text.ts';
import { Field, Segmented, Select } from '../ui/index.ts';
import { Group } from './group.tsx';
import { save } from './save.ts';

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

export function DatesAndUnits({ settings: { household, timeZone } }: SettingsState): ReactNode {
  return (
    <Group>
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
  );
}
