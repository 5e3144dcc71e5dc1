import { FilePlus, FileSearch, FolderPlus, RotateCw } from 'lucide-react';
import type { DragEvent, ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { attempt, platform, useQuery } from '../core/index.ts';
import { withoutExports } from '../importing/import-state.ts';
import { Button, EmptyState, IconButton, QueryView, Screen, toast } from '../ui/index.ts';
import { IndexingStatus } from './indexing-status.tsx';
import { PassageSearch } from './passage-search.tsx';
import { SourceRow } from './source-row.tsx';

async function add(paths: string[]): Promise<void> {
  if (paths.length === 0) return;
  const refused = (await attempt('knowledge.add', { paths }))?.value ?? [];
  for (const { cause } of refused) toast(cause, { tone: 'danger' });
}

async function addFiles(): Promise<void> {
  await add((await attempt('desktop.pickFiles', {}))?.value ?? []);
}

async function addFolder(): Promise<void> {
  const path = (await attempt('desktop.pickFolder', {}))?.value;
  if (path) await add([path]);
}

/** Here a dropped file is a document, unless it is a calendar or an export of recipes. */
function takeFiles(event: DragEvent): void {
  if (!event.dataTransfer.types.includes('Files')) return;
  event.preventDefault();
  if (event.type === 'drop')
    void withoutExports([...event.dataTransfer.files].map(platform.pathOf).filter(Boolean)).then(add);
}

export function KnowledgeScreen(): ReactNode {
  const sources = useQuery('knowledge.sources', {}, ['knowledge', 'indexing']);
  const adding = (
    <>
      <Button icon={FilePlus} onClick={() => void addFiles()}>
        {t('knowledge.addFiles')}
      </Button>
      <Button variant="primary" icon={FolderPlus} onClick={() => void addFolder()}>
        {t('knowledge.addFolder')}
      </Button>
    </>
  );
  const actions = Boolean(sources.data?.length) && (
    <>
      <IconButton
        icon={RotateCw}
        label={t('knowledge.refresh')}
        onClick={() => void attempt('knowledge.refresh', {})}
      />
      {adding}
    </>
  );

  return (
    <div className="flex min-h-0 flex-1 flex-col" onDragOver={takeFiles} onDrop={takeFiles}>
      <Screen title={t('knowledge.title')} subtitle={t('knowledge.subtitle')} actions={actions}>
        <QueryView query={sources}>
          {(all) =>
            all.length === 0 ? (
              <EmptyState
                icon={FileSearch}
                title={t('knowledge.empty.title')}
                description={t('knowledge.empty.description')}
                action={adding}
              />
            ) : (
              <PassageSearch>
                <IndexingStatus />
                <ul
                  aria-label={t('knowledge.sources.title')}
                  className="divide-y rounded-xl border bg-surface shadow-card"
                >
                  {all.map((source) => (
                    <SourceRow key={source.id} source={source} />
                  ))}
                </ul>
              </PassageSearch>
            )
          }
        </QueryView>
      </Screen>
    </div>
  );
}
