import { useState, type ReactNode } from 'react';
import { formatBytes } from '#shared/bytes.ts';
import type { Engine, ModelSource, Offer, SetupPlan } from '#shared/commands/setup.ts';
import { describeOffer, describeSize, sourceNamed } from '#shared/installing.ts';
import { t } from '#shared/text.ts';
import { attempt } from '../core/index.ts';
import { Badge, Button, Dialog, Field, Input, QueryView } from '../ui/index.ts';
import { EngineChoice, usePlan } from './engine-choice.tsx';
import { GetOllama } from './get-ollama.tsx';
import { adoptModel, dismissInstall, getModel, reportFailure } from './install.ts';
import { pickFile } from './pick-file.ts';

interface RowProps {
  name: string;
  detail: string;
  badge?: ReactNode;
  children: ReactNode;
}

function Row({ name, detail, badge, children }: RowProps): ReactNode {
  return (
    <li className="flex items-center gap-3 px-3 py-2">
      <div className="min-w-0 flex-1">
        <p className="flex items-center gap-2 font-medium wrap-anywhere">
          {name}
          {badge}
        </p>
        <p className="text-xs text-muted">{detail}</p>
      </div>
      {children}
    </li>
  );
}

function badgeOf(offer: Offer, plan: SetupPlan): ReactNode {
  if (offer.model === plan.proposal.model) return <Badge tone="accent">{t('setup.offer.proposed')}</Badge>;
  return !offer.fitsMemory && <Badge tone="warning">{t('setup.offer.tooLarge')}</Badge>;
}

function Ways({ plan, onClose }: { plan: SetupPlan; onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const { engine, installed } = plan;
  const offers = [...plan.offers, ...(engine === 'ollama' ? [plan.fallback] : [])].filter(
    ({ model }) => !installed.some((held) => held.name === model),
  );

  function get(source: ModelSource): void {
    void getModel(source);
    onClose();
  }

  async function choose(model: string): Promise<void> {
    try {
      await adoptModel(model, engine);
      dismissInstall();
      onClose();
    } catch (error) {
      reportFailure(error);
    }
  }

  async function pick(): Promise<void> {
    const path = engine === 'builtin' ? await pickFile() : (await attempt('desktop.pickFolder', {}))?.value;
    if (path) get(engine === 'builtin' ? { from: 'gguf', model: path } : { from: 'folder', path });
  }

  return (
    <>
      <ul className="divide-y rounded-xl border">
        {installed.map(({ model, name, keeper, bytes }) => (
          <Row
            key={model}
            name={name}
            detail={[t(`setup.keeper.${keeper}`), bytes && formatBytes(bytes)].filter(Boolean).join(' · ')}
          >
            <Button
              aria-label={t('setup.dialog.useNamed', { model: name })}
              onClick={() => void choose(model)}
            >
              {t('setup.dialog.use')}
            </Button>
          </Row>
        ))}
        {offers.map((offer) => (
          <Row
            key={offer.model}
            name={offer.model}
            detail={offer.fitsDisk ? describeSize(offer) : describeOffer(offer, plan.freeBytes)}
            badge={badgeOf(offer, plan)}
          >
            <Button
              aria-label={t('setup.welcome.get', { model: offer.model })}
              disabled={!offer.fitsDisk}
              onClick={() => get(offer.source)}
            >
              {t('setup.dialog.get')}
            </Button>
          </Row>
        ))}
        <Row name={t(`setup.dialog.${engine}.local`)} detail={t(`setup.dialog.${engine}.localHint`)}>
          <Button onClick={() => void pick()}>{t('setup.dialog.choose')}</Button>
        </Row>
      </ul>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          get(sourceNamed(typed));
        }}
      >
        <Field label={t('setup.dialog.byName')} hint={t(`setup.dialog.${engine}.byNameHint`)}>
          <div className="flex gap-2">
            <Input value={typed} spellCheck={false} onChange={(event) => setTyped(event.target.value)} />
            <Button type="submit" disabled={!typed.trim()}>
              {t('setup.dialog.get')}
            </Button>
          </div>
        </Field>
      </form>
    </>
  );
}

/** Every way to a model. What it starts is shown by `InstallStatus`. */
export function GetModelDialog({ engine, onClose }: { engine?: Engine; onClose: () => void }): ReactNode {
  const { query, ...choice } = usePlan(engine);
  return (
    <Dialog
      title={t('setup.dialog.title')}
      description={query.data && t('setup.dialog.free', { free: formatBytes(query.data.freeBytes) })}
      shape="wide"
      onClose={onClose}
    >
      <EngineChoice {...choice} />
      <QueryView query={query}>
        {(plan) =>
          plan.engine === 'builtin' || plan.ollama ? (
            <Ways plan={plan} onClose={onClose} />
          ) : (
            <GetOllama onFound={query.refetch} />
          )
        }
      </QueryView>
    </Dialog>
  );
}
