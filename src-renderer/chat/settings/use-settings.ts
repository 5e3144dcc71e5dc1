import type { ConversationSettings } from '#shared/conversation-settings.ts';
import { call, useQuery } from '../../core/index.ts';
import { setDraft, useDraft } from '../drafts.ts';
import type { OpenConversation } from '../use-conversation.ts';

export interface OwnSettings {
  settings: ConversationSettings;
  /** Those that go with the next message, since it starts the conversation. */
  unsent: ConversationSettings | undefined;
  change: (change: ConversationSettings) => Promise<void>;
}

/** Until a conversation starts, its settings are part of the draft. */
export function useSettings({ id, turns }: OpenConversation, draftKey: string): OwnSettings {
  const drafted = useDraft(draftKey).settings;
  const { data: stored = {} } = useQuery('conversations.settings', { id }, ['conversations']);
  const started = turns?.length !== 0;
  const settings = started ? stored : (drafted ?? {});
  return {
    settings,
    unsent: started ? undefined : drafted,
    async change(change) {
      if (started) await call('conversations.update', { id, settings: { ...settings, ...change } });
      else setDraft(draftKey, { settings: { ...settings, ...change } });
    },
  };
}
