import { clsx } from 'clsx';
import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { reported, useQuery } from '../../core/index.ts';
import { lazyPart } from '../../core/lazy-part.ts';
import { IconButton } from '../../ui/index.ts';
import { ModelMenu } from './model-menu.tsx';
import type { OwnSettings } from './use-settings.ts';

const SettingsDialog = lazyPart(() => import('./settings-dialog.tsx'), 'SettingsDialog');

/** The composer's controls for the conversation's model, instructions and servers. They need a model to matter. */
export function SettingsBar({ settings, change, refocus }: OwnSettings & { refocus: () => void }): ReactNode {
  const all = useQuery('settings.get', {}, ['settings']).data?.settings;
  const [open, setOpen] = useState(false);
  if (!all || (Object.keys(all.endpoints).length === 0 && !settings.model)) return null;
  const servers = Object.keys(all.mcpServers).filter((name) => !all.mcpServers[name]?.disabled);
  const hasOwn = Boolean(settings.instructions) || servers.some((name) => name in (settings.servers ?? {}));
  return (
    <>
      <IconButton
        size="sm"
        icon={SlidersHorizontal}
        label={t(hasOwn ? 'chat.settings.inUse' : 'chat.settings.title')}
        className={clsx(hasOwn && 'bg-accent-soft *:text-accent')}
        onClick={() => setOpen(true)}
      />
      <ModelMenu
        profiles={all.models}
        picked={settings.model}
        onPick={(model) => void reported(change({ model }))}
        refocus={refocus}
      />
      {open && (
        <SettingsDialog
          settings={settings}
          servers={servers}
          onSave={change}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
