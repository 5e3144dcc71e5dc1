import { Flame } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatBytes, formatMemory } from '#shared/bytes.ts';
import type { SetupPlan } from '#shared/commands/setup.ts';
import { EMBEDDER } from '#shared/installing.ts';
import { t } from '#shared/text.ts';
import { navigate } from '../core/index.ts';
import { Button, ErrorState, Loading } from '../ui/index.ts';
import { EngineChoice, usePlan } from './engine-choice.tsx';
import { GetModelDialog } from './get-model-dialog.tsx';
import { GetOllama } from './get-ollama.tsx';
import { InstallStatus } from './install-status.tsx';
import { adoptModel, reportFailure, useInstall } from './install.ts';
import { OfferButton } from './offer-button.tsx';

function Proposal({
  plan: { engine, ready, proposal, freeBytes, memoryBytes },
}: {
  plan: SetupPlan;
}): ReactNode {
  if (!ready) {
    const reason = t('setup.welcome.suits', { memory: formatMemory(memoryBytes) });
    return <OfferButton offer={proposal} freeBytes={freeBytes} reason={reason} />;
  }
  return (
    <div className="space-y-3">
      <Button
        variant="primary"
        className="h-10 px-5"
        onClick={() => void adoptModel(ready.model, engine).catch(reportFailure)}
      >
        {t('setup.welcome.use', { model: ready.name })}
      </Button>
      <p className="text-xs text-muted">{t('setup.welcome.alreadyHere')}</p>
    </div>
  );
}

function NextStep(): ReactNode {
  const { query, ...choice } = usePlan();
  const { data: plan, error, refetch } = query;
  const [choosing, setChoosing] = useState(false);
  const canRun = plan?.engine === 'builtin' || plan?.ollama;
  const count = plan && !plan.ready ? plan.installed.length : 0;
  return (
    <>
      <div className="mb-6">
        <EngineChoice {...choice} />
      </div>
      {!plan && !error && <Loading label={t('setup.welcome.looking')} />}
      {error && <ErrorState message={error} onRetry={refetch} />}
      {plan && (canRun ? <Proposal plan={plan} /> : <GetOllama onFound={refetch} />)}
      {canRun && (
        <p className="mt-3 text-xs text-balance text-muted">
          {t('setup.embedder.follows', { size: formatBytes(EMBEDDER.downloadBytes) })}
        </p>
      )}
      <div className="mt-8 flex flex-wrap justify-center gap-1">
        {canRun && (
          <Button variant="ghost" size="sm" onClick={() => setChoosing(true)}>
            {count > 0 ? t('setup.welcome.others', { count }) : t('setup.welcome.otherWays')}
          </Button>
        )}
        <Button variant="ghost" size="sm" onClick={() => navigate('settings', { section: 'models' })}>
          {t('setup.welcome.otherMachine')}
        </Button>
      </div>
      {plan?.elsewhere && (
        <p className="mt-2 text-xs text-muted">{t('setup.welcome.elsewhere', { url: plan.elsewhere })}</p>
      )}
      {choosing && <GetModelDialog engine={choice.engine} onClose={() => setChoosing(false)} />}
    </>
  );
}

/** The first run: from nothing to a model that answers. */
export function Welcome(): ReactNode {
  const idle = useInstall(({ phase }) => phase === 'idle');
  return (
    <div className="flex min-h-0 flex-1 overflow-y-auto px-6 py-10">
      <div className="m-auto w-full max-w-md text-center">
        <div className="mx-auto mb-6 grid size-16 place-items-center rounded-3xl bg-accent-soft">
          <Flame className="size-8 fill-accent/20 text-accent" />
        </div>
        <h1 className="text-2xl font-semibold tracking-tight">{t('setup.welcome.title')}</h1>
        <p className="mt-2 mb-8 text-md text-balance text-muted">{t('setup.welcome.intro')}</p>
        <div className="min-h-44">{idle ? <NextStep /> : <InstallStatus />}</div>
      </div>
    </div>
  );
}
