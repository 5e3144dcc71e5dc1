import { clsx } from 'clsx';
import { ChevronDown, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ModelChoice } from '#shared/conversation-settings.ts';
import { modelTitle } from '#shared/installing.ts';
import type { Settings } from '#shared/settings.ts';
import { language, t } from '#shared/text.ts';
import { Button, Menu } from '../../ui/index.ts';
import { askForModels, useModelItems } from './offered-models.ts';

interface ModelMenuProps {
  profiles: Settings['models'];
  picked: ModelChoice | undefined;
  onPick: (model: ModelChoice | undefined) => void;
  refocus: () => void;
}

export function ModelMenu({
  profiles: { fast, strong },
  picked,
  onPick,
  refocus,
}: ModelMenuProps): ReactNode {
  const models = useModelItems(onPick, picked ?? null);
  const usual = new Set([fast, strong].flatMap((profile) => (profile ? modelTitle(profile.model) : [])));
  const name = picked
    ? modelTitle(picked.model)
    : t(usual.size > 0 ? 'chat.model.usual' : 'chat.model.choose');
  const asUsual = {
    label: t('chat.model.usual'),
    hint: new Intl.ListFormat(language()).format(usual) || t('chat.agent.noModel'),
    icon: Sparkles,
    checked: !picked,
    onSelect: () => onPick(undefined),
  };
  return (
    <Menu
      items={[asUsual, ...models]}
      refocus={refocus}
      onOpen={askForModels}
      trigger={
        <Button
          variant="ghost"
          size="sm"
          aria-label={t('chat.model.label', { name })}
          className="mr-1 min-w-0 shrink!"
        >
          <span className={clsx('max-w-48 truncate', picked && 'text-accent')}>{name}</span>
          <ChevronDown />
        </Button>
      }
    />
  );
}
