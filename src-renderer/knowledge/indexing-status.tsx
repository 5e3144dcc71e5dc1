import type { ReactNode } from 'react';
import type { IndexingState } from '#shared/commands/knowledge.ts';
import { describeProgress } from '#shared/indexing.ts';
import { EMBEDDER, modelTitle } from '#shared/installing.ts';
import { t } from '#shared/text.ts';
import { attempt, useQuery } from '../core/index.ts';
import { EmbedderOffer, GetEmbedderButton } from '../setup/embedder.tsx';
import { Banner, Button, Progress } from '../ui/index.ts';

/** The embedder is not in a backup, so after a move to another computer it must be made again. */
async function tryAgain(model: string | null): Promise<void> {
  if (model === EMBEDDER.model) await attempt('setup.embedder', {});
  await attempt('knowledge.refresh', {});
}

function Standing({ model, warning, failure }: IndexingState): ReactNode {
  const problem = failure ?? (model && warning);
  if (problem) {
    const retry = (
      <Button size="sm" onClick={() => void tryAgain(model)}>
        {t('common.retry')}
      </Button>
    );
    return (
      <Banner tone={failure ? 'danger' : 'warning'} action={retry}>
        {problem}
      </Banner>
    );
  }
  if (model)
    return <p className="text-xs text-muted">{t('knowledge.meaning.on', { model: modelTitle(model) })}</p>;
  return (
    <EmbedderOffer>
      <div className="flex items-center justify-between gap-4 text-xs text-muted">
        <p>{t('knowledge.meaning.none')}</p>
        <GetEmbedderButton />
      </div>
    </EmbedderOffer>
  );
}

/** The progress of indexing while there is any, and otherwise how search stands. */
export function IndexingStatus(): ReactNode {
  const { data } = useQuery('knowledge.state', {}, ['indexing', 'settings']);
  const progress = data?.progress;
  return (
    <div className="grid min-h-8 grid-cols-1 items-center">
      {progress ? (
        <div className="space-y-1.5">
          <p className="truncate text-xs text-muted">{describeProgress(progress)}</p>
          <Progress
            label={t('knowledge.progress.label')}
            value={progress.total > 1 ? progress.done / progress.total : null}
          />
        </div>
      ) : (
        data && <Standing {...data} />
      )}
    </div>
  );
}
