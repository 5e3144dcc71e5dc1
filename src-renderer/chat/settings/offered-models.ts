import { Cloud, House } from 'lucide-react';
import { create } from 'zustand';
import type { OfferedModel } from '#shared/commands/endpoints.ts';
import type { ModelChoice } from '#shared/conversation-settings.ts';
import { modelTitle } from '#shared/installing.ts';
import { isSameModel } from '#shared/profiles.ts';
import { t } from '#shared/text.ts';
import { attempt } from '../../core/index.ts';
import type { MenuItem } from '../../ui/index.ts';

const useOffered = create<{ models?: OfferedModel[] }>(() => ({}));

/** Servers are asked only when a menu opens. It shows their last answer meanwhile. */
export function askForModels(): void {
  void attempt('models.offered', {}).then((reply) => useOffered.setState({ models: reply?.value ?? [] }));
}

/** A menu's item for each model. With `picked`, even as null, they are choices of which one is ticked. */
export function useModelItems(onPick: (model: ModelChoice) => void, picked?: ModelChoice | null): MenuItem[] {
  const { models } = useOffered();
  if (!models?.length)
    return [
      { label: t(models ? 'chat.model.none' : 'common.loading'), disabled: true, onSelect: askForModels },
    ];
  return models.map(({ cloud, ...choice }) => ({
    label: modelTitle(choice.model),
    hint: t(cloud ? 'chat.model.inCloud' : 'chat.model.local', { endpoint: choice.endpoint }),
    icon: cloud ? Cloud : House,
    checked: picked === undefined ? undefined : isSameModel(choice, picked ?? undefined),
    onSelect: () => onPick(choice),
  }));
}
