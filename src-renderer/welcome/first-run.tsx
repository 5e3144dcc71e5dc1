import { clsx } from 'clsx';
import { Languages } from 'lucide-react';
import { useEffect, type ComponentType, type ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { WELCOME_STEPS, type WelcomeStep } from '#shared/welcome.ts';
import { attempt } from '../core/index.ts';
import { LanguageSelect } from '../settings/language-select.tsx';
import { Button } from '../ui/index.ts';
import { AskStep } from './ask-step.tsx';
import { BringStep } from './bring-step.tsx';
import { MembersStep } from './members-step.tsx';
import { ModelStep } from './model-step.tsx';
import { goTo } from './step.tsx';

const VIEWS: Record<WelcomeStep, ComponentType> = {
  members: MembersStep,
  bring: BringStep,
  ask: AskStep,
  model: ModelStep,
};

function Dots({ reached }: { reached: number }): ReactNode {
  const label = t('welcome.progress', { step: reached + 1, steps: WELCOME_STEPS.length });
  return (
    <div role="img" aria-label={label} className="flex gap-1.5">
      {WELCOME_STEPS.map((step, index) => (
        <span
          key={step}
          className={clsx('h-1.5 w-6 rounded-full', index <= reached ? 'bg-accent' : 'bg-line')}
        />
      ))}
    </div>
  );
}

/** It fills the window, in the place of Today, until its last step is passed or it is skipped. */
export function FirstRun({ step }: { step: WelcomeStep }): ReactNode {
  const View = VIEWS[step];
  // The reader loads a step ahead, so that the first request does not wait for it.
  useEffect(() => {
    if (step === 'bring' || step === 'ask')
      void attempt('chat.warm', { conversationId: crypto.randomUUID(), text: t('chat.empty.examples.menu') });
  }, [step]);
  return (
    <>
      <header className="grid h-14 shrink-0 grid-cols-[1fr_auto_1fr] items-center gap-4 px-4">
        <div className="flex items-center gap-2">
          <Languages className="ml-1 text-muted" />
          <LanguageSelect aria-label={t('settings.general.language')} className="w-52" />
        </div>
        <Dots reached={WELCOME_STEPS.indexOf(step)} />
        <Button variant="ghost" className="justify-self-end" onClick={() => goTo(null)}>
          {t('welcome.skipAll')}
        </Button>
      </header>
      <View />
    </>
  );
}
