import { searchQuery, type Store } from '#main/storage/index.ts';
import type { Conversation, ConversationMatch } from '#shared/commands/chat.ts';
import { HearthError } from '#shared/errors.ts';
import { fold, foldedWords } from '#shared/fold.ts';
import { wordsOf } from '#shared/turn-words.ts';
import { getTurn } from './turns.ts';

const MAX_MATCHES = 50;
const EXCERPT = { before: 25, after: 90 };

export function listConversations(store: Store): Conversation[] {
  const rows = store.all<Omit<Conversation, 'pinned' | 'running'> & { pinned: number; running: number }>(
    `SELECT id, title, pinned, updated_at AS updatedAt,
       id IN (SELECT conversation_id FROM turns INDEXED BY turns_unfinished WHERE NOT finished) AS running
     FROM conversations ORDER BY pinned DESC, updated_at DESC`,
  );
  return rows.map((row) => ({ ...row, pinned: row.pinned === 1, running: row.running === 1 }));
}

export function updateConversation(store: Store, id: string, title?: string, pinned?: boolean): void {
  const { changes } = store.run(
    'UPDATE conversations SET title = coalesce(?, title), pinned = coalesce(?, pinned) WHERE id = ?',
    title ?? null,
    pinned === undefined ? null : Number(pinned),
    id,
  );
  if (changes === 0) throw new HearthError('core.run.noSuchConversation');
}

/** Its actions go too, since they hold what its tools were given and what they read. */
export function deleteConversation(store: Store, id: string): void {
  store.transaction(() => {
    store.run('DELETE FROM activity WHERE conversation_id = ?', id);
    store.run('DELETE FROM conversations WHERE id = ?', id);
  });
  // The write-ahead log still has the pages as they were.
  store.pragma('wal_checkpoint(TRUNCATE)');
}

function excerpt(text: string, query: string): string {
  const line = text.normalize().replace(/\s+/g, ' ');
  // Folding keeps almost every character's place, which is near enough for an excerpt.
  const at = Math.max(0, fold(line).indexOf(foldedWords(query)[0] ?? ''));
  const [start, end] = [Math.max(0, at - EXCERPT.before), at + EXCERPT.after];
  return `${start > 0 ? '…' : ''}${line.slice(start, end).toWellFormed()}${end < line.length ? '…' : ''}`;
}

export function searchConversations(store: Store, query: string): ConversationMatch[] {
  const match = searchQuery(query);
  if (!match) return [];
  const hits = store.all<{ conversationId: string; runId: string }>(
    `SELECT conversation_id AS conversationId, id AS runId, max(position) FROM turns
     WHERE position IN (SELECT rowid FROM turns_search WHERE turns_search MATCH ?) AND set_aside IS NULL
     GROUP BY conversation_id`,
    match,
  );
  const newest = new Map(hits.map(({ conversationId, runId }) => [conversationId, runId]));
  const words = foldedWords(query);
  return listConversations(store)
    .filter(({ id, title }) => newest.has(id) || words.every((word) => fold(title).includes(word)))
    .slice(0, MAX_MATCHES)
    .map((conversation) => {
      const runId = newest.get(conversation.id);
      return {
        ...conversation,
        found: runId ? { runId, excerpt: excerpt(wordsOf(getTurn(store, runId)), query) } : null,
      };
    });
}
