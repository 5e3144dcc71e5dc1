import { Download, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { formatBytes } from '#shared/bytes.ts';
import type { InstallProgress } from '#shared/commands/setup.ts';
import { messageOf } from '#shared/errors.ts';
import { describeAmount, EMBEDDER } from '#shared/installing.ts';
import { t } from '#shared/text.ts';
import { attempt, call, onAppEvent, useQuery } from '../core/index.ts';
import { Banner, Button, Progress } from '../ui/index.ts';

/** It outlives the screen that began it. */
const useGetting = create<{ working?: boolean; progress?: InstallProgress; failure?: string }>(() => ({}));

export async function getEmbedder(): Promise<void> {
  useGetting.setState({ working: true }, true);
  const unsubscribe = onAppEvent((event) => {
    if (event.type === 'install') useGetting.setState({ progress: event.progress });
  });
  const failure = await call('setup.embedder', {}).then(() => undefined, messageOf);
  unsubscribe();
  useGetting.setState({ failure }, true);
}

function decline(): void {
  useGetting.setState({}, true);
  void attempt('settings.set', { changes: [{ path: ['offerEmbedder'], value: false }] });
}

export function GetEmbedderButton(): ReactNode {
  return (
    <Button size="sm" icon={Download} onClick={() => void getEmbedder()}>
      {t('setup.embedder.get', { size: formatBytes(EMBEDDER.downloadBytes) })}
    </Button>
  );
}

/** Offers search by meaning until the user answers, and shows it on its way. `children` stand in once it was declined. */
export function EmbedderOffer({ children }: { children?: ReactNode }): ReactNode {
  const settings = useQuery('settings.get', {}, ['settings']).data?.settings;
  const { working, progress, failure } = useGetting();
  if (!settings || settings.models.embedding) return null;
  if (working) {
    const label = t('setup.embedder.working');
    return (
      <div className="space-y-1.5">
        <p className="flex justify-between gap-4 text-xs text-muted">
          {label}
          <span className="tabular-nums">{progress && describeAmount(progress)}</span>
        </p>
        <Progress
          label={label}
          value={progress?.totalBytes ? progress.doneBytes / progress.totalBytes : null}
        />
      </div>
    );
  }
  if (!settings.offerEmbedder && !failure) return children;
  const choices = (
    <div className="flex gap-1">
      <Button size="sm" variant="ghost" onClick={decline}>
        {t('setup.embedder.decline')}
      </Button>
      <GetEmbedderButton />
    </div>
  );
  return (
    <Banner tone={failure ? 'warning' : 'neutral'} icon={failure ? undefined : Sparkles} action={choices}>
      {failure ? t('setup.embedder.failed', { cause: failure }) : t('setup.embedder.offer')}
    </Banner>
  );
}
