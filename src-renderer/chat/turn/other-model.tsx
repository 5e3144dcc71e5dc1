import { ArrowLeftRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ModelChoice } from '#shared/conversation-settings.ts';
import { t } from '#shared/text.ts';
import { IconButton, Menu } from '../../ui/index.ts';
import { askForModels, useModelItems } from '../settings/offered-models.ts';

export function OtherModel({ onPick }: { onPick: (model: ModelChoice) => void }): ReactNode {
  return (
    <Menu
      align="start"
      items={useModelItems(onPick)}
      onOpen={askForModels}
      trigger={<IconButton size="sm" icon={ArrowLeftRight} label={t('chat.regenerate.otherModel')} />}
    />
  );
}
