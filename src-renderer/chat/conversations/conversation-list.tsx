import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Conversation, ConversationMatch } from '#shared/commands/chat.ts';
import { t } from '#shared/text.ts';
import { useQuery, type Query } from '../../core/index.ts';
import { Button, QueryView } from '../../ui/index.ts';
import { ConversationRow } from './conversation-row.tsx';

const PAGE_ROWS = 100;

function Rows({
  query,
  empty,
}: {
  query: Query<(Conversation & Partial<ConversationMatch>)[]>;
  empty: string;
}): ReactNode {
  const [shown, setShown] = useState(PAGE_ROWS);
  return (
    <QueryView query={query}>
      {(rows) => (
        <>
          {rows.length === 0 && <p className="px-2 py-1.5 text-xs text-muted">{empty}</p>}
          <ul aria-label={t('chat.conversations.heading')} className="space-y-0.5">
            {rows.slice(0, shown).map((row) => (
              <ConversationRow key={row.id} conversation={row} found={row.found} />
            ))}
          </ul>
          {rows.length > shown && (
            <Button variant="ghost" size="sm" onClick={() => setShown(shown + PAGE_ROWS)}>
              {t('chat.conversations.more')}
            </Button>
          )}
        </>
      )}
    </QueryView>
  );
}

function Matches({ query }: { query: string }): ReactNode {
  const matches = useQuery('conversations.search', { query }, ['conversations']);
  return <Rows query={matches} empty={t('chat.conversations.noMatch')} />;
}

export function ConversationList({ conversations }: { conversations: Query<Conversation[]> }): ReactNode {
  const [query, setQuery] = useState('');
  return (
    <section className="mt-1.5 mb-1.5 flex min-h-24 flex-1 flex-col gap-0.5 border-y pt-2">
      <h2 className="sr-only">{t('chat.conversations.heading')}</h2>
      <label className="relative block">
        <Search className="pointer-events-none absolute top-2 left-2 text-muted" />
        <input
          type="search"
          value={query}
          maxLength={1000}
          aria-label={t('chat.conversations.search')}
          placeholder={t('chat.conversations.heading')}
          onChange={(event) => setQuery(event.target.value)}
          onKeyDown={(event) => {
            // Esc empties the box first, and only then stops a run.
            if (event.key === 'Escape' && query) event.stopPropagation();
          }}
          className="h-8 w-full rounded-lg pr-2 pl-8.5 -outline-offset-2 hover:bg-hover focus:bg-surface [&::-webkit-search-cancel-button]:grayscale"
        />
      </label>
      <div className="min-h-0 flex-1 overflow-y-auto pb-2">
        {query.trim() ? (
          <Matches query={query} />
        ) : (
          <Rows query={conversations} empty={t('chat.conversations.none')} />
        )}
      </div>
    </section>
  );
}
