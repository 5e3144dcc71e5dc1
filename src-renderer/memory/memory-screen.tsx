import { Brain, Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { MEMORY_KINDS, type Memory } from '#shared/commands/memory.ts';
import { fold } from '#shared/fold.ts';
import { t } from '#shared/text.ts';
import { useQuery } from '../core/index.ts';
import { EmbedderOffer } from '../setup/embedder.tsx';
import { EmptyState, Input, QueryView, Screen } from '../ui/index.ts';
import { AddMemory } from './add-memory.tsx';
import { HoldingBackups } from './holding-backups.tsx';
import { EditDialog, ForgetDialog } from './memory-dialogs.tsx';
import { MemoryList } from './memory-list.tsx';

export function MemoryScreen(): ReactNode {
  const memories = useQuery('memory.list', {}, ['memory', 'conversations']);
  const [query, setQuery] = useState('');
  const [editing, setEditing] = useState<Memory>();
  const [forgetting, setForgetting] = useState<Memory>();
  const words = fold(query).split(' ').filter(Boolean);

  function lists(all: Memory[]): ReactNode {
    if (all.length === 0) {
      return (
        <EmptyState
          icon={Brain}
          title={t('memory.empty.title')}
          description={t('memory.empty.description')}
        />
      );
    }
    const found = all.filter(({ text }) => words.every((word) => fold(text).includes(word)));
    if (found.length === 0) return <EmptyState icon={Search} title={t('memory.empty.noMatch', { query })} />;
    return MEMORY_KINDS.map((kind) => (
      <MemoryList
        key={kind}
        title={t(`memory.groups.${kind}`)}
        memories={found.filter((memory) => memory.kind === kind)}
        onEdit={setEditing}
        onForget={setForgetting}
      />
    ));
  }

  const search = (
    <Input
      type="search"
      className="max-w-48"
      aria-label={t('memory.search')}
      placeholder={t('memory.search')}
      value={query}
      onChange={({ target }) => setQuery(target.value)}
    />
  );

  return (
    <Screen title={t('memory.title')} subtitle={t('memory.subtitle')} actions={search}>
      <div className="space-y-6">
        <AddMemory onAdded={() => setQuery('')} />
        <HoldingBackups />
        {Boolean(memories.data?.length) && <EmbedderOffer />}
        <QueryView query={memories}>{lists}</QueryView>
      </div>
      {editing && <EditDialog memory={editing} onClose={() => setEditing(undefined)} />}
      {forgetting && <ForgetDialog memory={forgetting} onClose={() => setForgetting(undefined)} />}
    </Screen>
  );
}
