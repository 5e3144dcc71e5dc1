import { useState, type ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { navigate, useNavigation, useQuery } from '../core/index.ts';
import { QueryView, Screen, Tabs, useMedia } from '../ui/index.ts';
import { sections } from './sections.ts';
import { useReveal } from './use-reveal.ts';

export function SettingsScreen(): ReactNode {
  const query = useQuery('settings.get', {}, ['settings']);
  const params = useNavigation((place) => place.params);
  const section = sections.find(({ id }) => id === params.section) ?? sections[0];
  const roomy = useMedia('(width >= 1100px)');
  const [holder, setHolder] = useState<HTMLElement | null>(null);
  useReveal(holder, params.setting);
  return (
    <Screen aside={roomy} place={params} title={t('settings.title')}>
      <Tabs
        look={roomy ? 'side' : 'wrapped'}
        label={t('settings.sections')}
        value={section.id}
        options={sections.map(({ id, label }) => ({ value: id, label: t(label) }))}
        onChange={(id) => navigate('settings', { section: id })}
      >
        <QueryView query={query}>
          {(state) => (
            <div ref={setHolder} className="space-y-8">
              <section.view {...state} />
            </div>
          )}
        </QueryView>
      </Tabs>
    </Screen>
  );
}
