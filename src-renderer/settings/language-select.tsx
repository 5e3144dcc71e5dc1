import type { ReactNode } from 'react';
import { LANGUAGE_NAMES, LANGUAGES } from '#shared/languages.ts';
import { t } from '#shared/text.ts';
import { useQuery } from '../core/index.ts';
import { Select } from '../ui/index.ts';
import { save } from './save.ts';

export function LanguageSelect(look: { className: string; 'aria-label'?: string }): ReactNode {
  const chosen = useQuery('settings.get', {}, ['settings']).data?.settings.language;
  return (
    <Select
      {...look}
      value={chosen ?? ''}
      options={[
        { value: '', label: t('settings.general.systemLanguage') },
        ...LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value], lang: value })),
      ]}
      onChange={(language) => void save(['language'], language || null)}
    />
  );
}
