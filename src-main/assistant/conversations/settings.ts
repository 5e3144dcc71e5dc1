import type { Store } from '#main/storage/index.ts';
import type { ConversationSettings } from '#shared/conversation-settings.ts';

/** A conversation that has not started has none. */
export function readSettings(store: Store, id: string): ConversationSettings {
  const row = store.get<{ settings: string }>('SELECT settings FROM conversations WHERE id = ?', id);
  return JSON.parse(row?.settings ?? '{}') as ConversationSettings;
}

export function saveSettings(store: Store, id: string, settings: ConversationSettings): void {
  store.run('UPDATE conversations SET settings = ? WHERE id = ?', JSON.stringify(settings), id);
}
