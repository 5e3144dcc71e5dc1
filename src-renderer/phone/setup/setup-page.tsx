import { Download, ExternalLink, type LucideIcon } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { SETUP_ROUTES, type SetupFacts } from '#shared/phones/routes.ts';
import { t } from '#shared/text.ts';
import { ErrorState, Loading, Screen, Segmented } from '../../ui/index.ts';
import { IS_APPLE } from '../make.ts';
import { Taps } from './taps.tsx';

const MAKES = ['iphone', 'android'] as const;
type Make = (typeof MAKES)[number];

/** An iPhone shows the fingerprint before it trusts a certificate, and Android only afterwards. */
const STEPS = {
  iphone: ['download', 'compare', 'trust', 'install'],
  android: ['download', 'trust', 'compare', 'install'],
} as const;

function Link({
  href,
  icon: Icon,
  children,
}: {
  href: string;
  icon: LucideIcon;
  children: string;
}): ReactNode {
  return (
    <a
      href={href}
      className="flex h-10 items-center justify-center gap-2 rounded-lg bg-accent font-medium text-on-accent shadow-card"
    >
      <Icon />
      {children}
    </a>
  );
}

function Step({
  number,
  title,
  children,
}: {
  number: number;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <li className="space-y-3 rounded-2xl border bg-surface p-3.5 shadow-card">
      <h2 className="flex items-center gap-2.5 text-base font-semibold">
        <span className="grid size-6 shrink-0 place-items-center rounded-full bg-accent-soft text-xs text-accent">
          {number}
        </span>
        {title}
      </h2>
      {children}
    </li>
  );
}

function Steps({ make, facts: { name, url, urlByAddress } }: { make: Make; facts: SetupFacts }): ReactNode {
  return (
    <ol className="space-y-3">
      {STEPS[make].map((step, place) => (
        <Step key={step} number={place + 1} title={t(`phones.setup.steps.${step}`)}>
          <p>{t(`phones.setup.${make}.${step}.text`, { name })}</p>
          {step === 'download' && (
            <Link icon={Download} href={make === 'iphone' ? SETUP_ROUTES.profile : SETUP_ROUTES.certificate}>
              {t('phones.setup.download')}
            </Link>
          )}
          {step === 'install' && (
            <Link icon={ExternalLink} href={url}>
              {t('phones.setup.open')}
            </Link>
          )}
          {step === 'install' && urlByAddress !== url && (
            <p className="text-xs text-muted">
              {t('phones.setup.byAddress')}{' '}
              <a href={urlByAddress} className="text-accent underline">
                {urlByAddress}
              </a>
            </p>
          )}
          {step !== 'download' && <Taps way={t(`phones.setup.${make}.${step}.taps`)} />}
        </Step>
      ))}
      <Step number={STEPS[make].length + 1} title={t('phones.setup.steps.pair')}>
        <p>{t('phones.setup.pair')}</p>
      </Step>
    </ol>
  );
}

/** It comes over http, where anyone on the network could alter it. So it shows no fingerprint: the computer does. */
export function SetupPage(): ReactNode {
  const [make, setMake] = useState<Make>(IS_APPLE ? 'iphone' : 'android');
  const [facts, setFacts] = useState<SetupFacts | null>();
  useEffect(() => {
    fetch(SETUP_ROUTES.facts)
      .then((response) => response.json() as Promise<SetupFacts>)
      .then(setFacts, () => setFacts(null));
  }, []);
  if (facts === null)
    return <ErrorState message={t('phones.away.unreachable')} onRetry={() => location.reload()} />;
  if (!facts) return <Loading />;
  return (
    <main className="flex h-full flex-col pt-4">
      <Screen title={t('phones.setup.title')} subtitle={t('phones.setup.description')}>
        <div className="mb-4 grid *:*:flex-1">
          <Segmented
            label={t('phones.setup.make')}
            value={make}
            options={MAKES.map((value) => ({ value, label: t(`phones.setup.${value}.name`) }))}
            onChange={setMake}
          />
        </div>
        <Steps make={make} facts={facts} />
        {facts.listUrl && (
          <p className="mt-5 text-muted">
            {t('phones.setup.without')}{' '}
            <a href={facts.listUrl} className="text-accent underline">
              {t('phones.setup.listOnly')}
            </a>
          </p>
        )}
      </Screen>
    </main>
  );
}
