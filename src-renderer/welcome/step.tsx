import { useEffect, useRef, type ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { WELCOME_STEPS, type WelcomeStep } from '#shared/welcome.ts';
import { attempt } from '../core/index.ts';
import { Button } from '../ui/index.ts';

/** Null ends the first run. */
export function goTo(step: WelcomeStep | null): void {
  void attempt('welcome.go', { step });
}

interface StepProps {
  step: WelcomeStep;
  /** Something was done here, so going on is no longer skipping. */
  done: boolean;
  children: ReactNode;
}

/** A step's title and text above, and its way back and on below, where they stay from step to step. */
export function Step({ step, done, children }: StepProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const index = WELCOME_STEPS.indexOf(step);
  const [before, after = null] = [WELCOME_STEPS[index - 1], WELCOME_STEPS[index + 1]];
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);

  return (
    <div className="my-auto flex max-h-164 min-h-0 flex-1 flex-col">
      <div className="min-h-0 flex-1 overflow-y-auto px-6">
        <div className="mx-auto flex h-full max-w-xl flex-col pt-4">
          <h1 ref={heading} tabIndex={-1} className="text-2xl font-semibold tracking-tight outline-none">
            {t(`welcome.${step}.title`)}
          </h1>
          <p className="mt-2 mb-6 text-md text-pretty text-muted">{t(`welcome.${step}.intro`)}</p>
          {children}
        </div>
      </div>
      <footer className="mx-auto flex w-full max-w-156 shrink-0 px-6 pt-4 pb-6">
        {before && (
          <Button variant="ghost" className="-ml-3" onClick={() => goTo(before)}>
            {t('welcome.back')}
          </Button>
        )}
        <Button
          variant={done ? 'primary' : 'secondary'}
          className="ml-auto min-w-24"
          onClick={() => goTo(after)}
        >
          {t(done ? 'welcome.next' : after ? 'welcome.skip' : 'welcome.later')}
        </Button>
      </footer>
    </div>
  );
}
