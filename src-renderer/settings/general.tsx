import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SettingsState } from '#shared/commands/settings.ts';
import { t } from '#shared/text.ts';
import { attempt, useQuery } from '../core/index.ts';
import { Button, Field, Segmented, Switch } from '../ui/index.ts';
import { Group } from './group.tsx';
import { LanguageSelect } from './language-select.tsx';
import { NumberField } from './number-field.tsx';
import { save } from './save.ts';
import { ShortcutField } from './shortcut-field.tsx';

const THEMES = ['system', 'light', 'dark'] as const;

export function General({ settings, dataFolder }: SettingsState): ReactNode {
  const status = useQuery('desktop.status', {}, ['desktop']).data;
  return (
    <>
      <Group>
        <Field inline label={t('settings.general.language')} hint={t('settings.general.languageHint')}>
          <LanguageSelect className="w-56 shrink-0" />
        </Field>
        <div className="flex items-center justify-between gap-6">
          <p className="font-medium">{t('settings.general.theme')}</p>
          <Segmented
            label={t('settings.general.theme')}
            value={settings.desktop.theme}
            options={THEMES.map((value) => ({ value, label: t(`settings.general.${value}`) }))}
            onChange={(theme) => void save(['desktop', 'theme'], theme)}
          />
        </div>
        <ShortcutField shortcut={settings.desktop.shortcut} problem={status?.shortcutProblem} />
        <Field inline label={t('settings.general.login')} hint={t('settings.general.loginHint')}>
          <Switch
            checked={status?.startsAtLogin ?? false}
            onChange={(on) => void attempt('desktop.startAtLogin', { on })}
          />
        </Field>
      </Group>
      <Group title={t('settings.general.privacy')}>
        <NumberField
          inline
          label={t('settings.general.timeout')}
          hint={t('settings.general.timeoutHint')}
          path={['approval', 'timeoutSeconds']}
          value={settings.approval.timeoutSeconds}
          min={1}
          max={86_400}
        />
        <div className="flex items-center justify-between gap-6">
          <div className="min-w-0 space-y-0.5">
            <p className="font-medium">{t('settings.general.dataFolder')}</p>
            <p className="text-xs wrap-anywhere text-muted">{dataFolder}</p>
          </div>
          <Button icon={FolderOpen} onClick={() => void attempt('desktop.showDataFolder', {})}>
            {t('settings.general.show')}
          </Button>
        </div>
      </Group>
    </>
  );
}
