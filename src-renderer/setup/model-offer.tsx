import { useEffect, useState, type ReactNode } from 'react';
import { formatBytes, formatMemory } from '#shared/bytes.ts';
import type { SetupPlan } from '#shared/commands/setup.ts';
import { EMBEDDER, PHOTO_READER } from '#shared/installing.ts';
import { t } from '#shared/text.ts';
import { navigate, useQuery } from '../core/index.ts';
import { Button, ErrorState, Loading } from '../ui/index.ts';
import { EngineChoice, usePlan } from './engine-choice.tsx';
import { GetModelDialog } from './get-model-dialog.tsx';
import { GetOllama } from './get-ollama.tsx';
import { adoptModel, reportFailure, useInstall } from './install.ts';
import { OfferButton } from './offer-button.tsx';

function Proposal({ plan }: { plan: SetupPlan }): ReactNode {
  const { engine, ready, proposal, freeBytes, memoryBytes } = plan;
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
        {t('setup.welcome.use')}
      </Button>
      <p className="text-xs text-muted">{t('setup.welcome.alreadyHere', { model: ready.name })}</p>
    </div>
  );
}

/** One button for the model that suits this computer, with the other ways folded under it. */
export function ModelOffer({ onChosen }: { onChosen: () => void }): ReactNode {
  const { query, ...choice } = usePlan();
  const { data: plan, error, refetch } = query;
  const [choosing, setChoosing] = useState(false);
  const canRun = plan?.engine === 'builtin' || plan?.ollama;
  const count = plan && !plan.ready ? plan.installed.length : 0;
  const isComing = useInstall(({ phase }) => phase !== 'idle');
  const isInUse = useQuery('agents.list', {}, ['agents', 'settings']).data?.agents.some(
    (agent) => agent.available,
  );
  useEffect(() => {
    if (isComing || isInUse) onChosen();
  }, [isComing, isInUse, onChosen]);

  function addMachine(): void {
    onChosen();
    navigate('settings', { section: 'models' });
  }

  return (
    <div className="text-center">
      {!plan && !error && <Loading label={t('setup.welcome.looking')} />}
      {error && <ErrorState message={error} onRetry={refetch} />}
      {plan && (canRun ? <Proposal plan={plan} /> : <GetOllama onFound={refetch} />)}
      {canRun && (
        <p className="text-xs text-balance text-muted">
          {t('setup.embedder.follows', {
            size: formatBytes(EMBEDDER.downloadBytes + PHOTO_READER.downloadBytes),
          })}
        </p>
      )}
      <details className="mt-5">
        <summary className="mx-auto w-fit rounded text-xs font-medium text-muted hover:text-ink">
          {t('setup.welcome.more')}
        </summary>
        <div className="mt-4 space-y-4">
          <EngineChoice {...choice} />
          <div className="flex flex-wrap justify-center gap-2">
            {canRun && (
              <Button size="sm" onClick={() => setChoosing(true)}>
                {count > 0 ? t('setup.welcome.others', { count }) : t('setup.welcome.otherWays')}
              </Button>
            )}
            <Button size="sm" onClick={addMachine}>
              {t('setup.welcome.otherMachine')}
            </Button>
          </div>
          {plan?.elsewhere && (
            <p className="text-xs text-muted">{t('setup.welcome.elsewhere', { url: plan.elsewhere })}</p>
          )}
        </div>
      </details>
      {choosing && <GetModelDialog engine={choice.engine} onClose={() => setChoosing(false)} />}
    </div>
  );
}
