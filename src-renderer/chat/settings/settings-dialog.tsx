import { useState, type ReactNode } from 'react';
import type { ConversationSettings } from '#shared/conversation-settings.ts';
import { MAX_INSTRUCTION_CHARACTERS } from '#shared/limits.ts';
import { t } from '#shared/text.ts';
import { Field, SaveDialog, Segmented, Textarea } from '../../ui/index.ts';

const USES = ['usual', 'on', 'off'] as const;
type Use = (typeof USES)[number];

interface SettingsDialogProps {
  settings: ConversationSettings;
  /** The names of the MCP servers that there are to choose from. */
  servers: string[];
  onSave: (change: ConversationSettings) => Promise<void>;
  onClose: () => void;
}

export function SettingsDialog({ settings, servers, onSave, onClose }: SettingsDialogProps): ReactNode {
  const [instructions, setInstructions] = useState(settings.instructions ?? '');
  const [chosen, setChosen] = useState(settings.servers ?? {});
  const count = instructions.trim().length;
  const tooLong = t('chat.settings.tooLong', { length: count, limit: MAX_INSTRUCTION_CHARACTERS });

  function choose(server: string, use: Use): void {
    const others = Object.fromEntries(Object.entries(chosen).filter(([name]) => name !== server));
    setChosen(use === 'usual' ? others : { ...others, [server]: use === 'on' });
  }

  async function save(): Promise<void> {
    if (count > MAX_INSTRUCTION_CHARACTERS) throw new Error(tooLong);
    await onSave({ instructions: instructions.trim(), servers: chosen });
  }

  return (
    <SaveDialog shape="wide" title={t('chat.settings.title')} onSave={save} onClose={onClose}>
      <Field label={t('chat.settings.instructions')} hint={t('chat.settings.instructionsHint')}>
        <Textarea
          value={instructions}
          placeholder={t('chat.settings.instructionsExample')}
          className="min-h-28!"
          onChange={(event) => setInstructions(event.target.value)}
        />
      </Field>
      {servers.length > 0 && (
        <section aria-label={t('mcp.title')} className="space-y-2">
          <h3 className="font-medium">{t('mcp.title')}</h3>
          <div className="divide-y rounded-xl border">
            {servers.map((server) => (
              <div key={server} className="flex items-center justify-between gap-4 py-2 pr-2 pl-3">
                <span className="min-w-0 wrap-anywhere">{server}</span>
                <Segmented<Use>
                  label={server}
                  value={chosen[server] === undefined ? 'usual' : chosen[server] ? 'on' : 'off'}
                  options={USES.map((value) => ({
                    value,
                    label: t(`chat.settings.use.${value}`),
                  }))}
                  onChange={(use) => choose(server, use)}
                />
              </div>
            ))}
          </div>
          <p className="text-xs text-muted">{t('chat.settings.serversHint')}</p>
        </section>
      )}
    </SaveDialog>
  );
}
