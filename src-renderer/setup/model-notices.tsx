import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { describeAmount } from '#shared/installing.ts';
import { t } from '#shared/text.ts';
import { lazyPart } from '../core/lazy-part.ts';
import { Banner, Button, Progress } from '../ui/index.ts';
import { useInstall } from './install.ts';

const ModelDialog = lazyPart(() => import('./model-dialog.tsx'), 'ModelDialog');

function OpenDialog({ label }: { label: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="sm" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && <ModelDialog onClose={() => setOpen(false)} />}
    </>
  );
}

/** For a chat with no model, unless one is on its way. */
export function NoModelHint({ className }: { className: string }): ReactNode {
  if (useInstall(({ phase }) => phase !== 'idle')) return null;
  return (
    <div className={className}>
      <Banner action={<OpenDialog label={t('settings.models.get')} />}>{t('setup.welcome.none')}</Banner>
    </div>
  );
}

/** A model's download, above whichever screen is in use meanwhile. */
export function InstallBanner(): ReactNode {
  const install = useInstall();
  if (install.phase === 'idle') return null;
  const state = install.phase === 'out-of-reach' ? 'failed' : install.phase;
  const progress = install.phase === 'working' ? install.progress : undefined;
  const text = t(`setup.background.${state}`);
  const action = (
    <div className="flex items-center gap-3">
      {progress && (
        // A screen reader would otherwise read out every step of the count.
        <div aria-live="off" className="w-36 space-y-0.5 text-xs text-muted tabular-nums">
          <p className="truncate">{describeAmount(progress)}</p>
          <Progress
            label={text}
            value={progress.totalBytes ? progress.doneBytes / progress.totalBytes : null}
          />
        </div>
      )}
      <OpenDialog label={t('setup.background.details')} />
    </div>
  );
  return (
    <div className="shrink-0 px-2 pt-2 print:hidden">
      <Banner tone={state === 'failed' ? 'warning' : 'neutral'} icon={Download} action={action}>
        {text}
      </Banner>
    </div>
  );
}
