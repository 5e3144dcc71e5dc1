import { ArrowLeft, ArrowRight, Check, Timer, X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useRef, useState, type ReactNode } from 'react';
import { timersIn } from '#shared/ingredients/index.ts';
import type { IngredientLine, Recipe } from '#shared/recipes.ts';
import { t } from '#shared/text.ts';
import { attempt } from '../core/index.ts';
import { Button, Progress as ProgressBar } from '../ui/index.ts';
import { IngredientList } from './ingredient-list.tsx';
import { RunningTimers } from './running-timers.tsx';
import { startTimer, useTimers } from './timers.ts';

/** The recipe's page holds it, so that closing the view by accident loses nothing. */
export interface Progress {
  step: number;
  ticked: number[];
}

interface CookingViewProps {
  recipe: Recipe;
  lines: IngredientLine[];
  progress: Progress;
  onProgress: (progress: Progress) => void;
  onClose: () => void;
}

/** One step at a time, large enough to read from across the kitchen. */
export function CookingView({
  recipe: { id, title, steps },
  lines,
  progress,
  onProgress,
  onClose,
}: CookingViewProps): ReactNode {
  const onward = useRef<HTMLButtonElement>(null);
  const [opener] = useState(document.activeElement);
  const step = Math.min(progress.step, steps.length - 1);
  const last = step === steps.length - 1;
  const place = t('recipes.cooking.step', { number: step + 1, total: steps.length });

  function move(by: number): void {
    if (steps[step + by] !== undefined) onProgress({ ...progress, step: step + by });
    onward.current?.focus();
  }

  function finish(): void {
    void attempt('recipes.cooked', { id });
    onProgress({ step: 0, ticked: [] });
    onClose();
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Content
          aria-describedby={undefined}
          className="fixed inset-0 z-40 flex animate-appear flex-col bg-canvas pb-(--toasts) outline-none phone:pb-[env(safe-area-inset-bottom)] print:hidden"
          onOpenAutoFocus={(event) => {
            event.preventDefault();
            onward.current?.focus();
          }}
          onCloseAutoFocus={() => {
            if (opener instanceof HTMLElement) opener.focus();
          }}
          onKeyDown={({ key }) => {
            if (key === 'ArrowRight') move(1);
            if (key === 'ArrowLeft') move(-1);
          }}
        >
          <header className="flex items-center justify-between gap-4 border-b px-6 py-3 phone:py-1 phone:pr-1 phone:pl-4">
            <Dialog.Title className="truncate text-lg font-semibold">{title}</Dialog.Title>
            <Button variant="ghost" icon={X} onClick={onClose}>
              {t('common.close')}
            </Button>
          </header>
          <div className="grid min-h-0 flex-1 grid-cols-[1fr_2fr] phone:portrait:grid-cols-1 phone:portrait:grid-rows-[1fr_2fr]">
            <section
              aria-label={t('recipes.form.ingredients')}
              className="relative overflow-y-auto border-r bg-sunken p-6 text-lg phone:px-4 phone:py-1 phone:text-md phone:portrait:border-r-0 phone:portrait:border-b"
            >
              <IngredientList
                lines={lines}
                ticks={{ ticked: progress.ticked, onChange: (ticked) => onProgress({ ...progress, ticked }) }}
              />
            </section>
            <section className="flex min-h-0 min-w-0 flex-col gap-6 px-12 py-8 phone:gap-3 phone:p-4">
              <ProgressBar label={place} value={(step + 1) / steps.length} />
              <div aria-live="polite" className="grid min-h-0 flex-1 items-center overflow-y-auto">
                <div>
                  <h3 className="mb-4 text-lg font-semibold text-accent phone:mb-1">{place}</h3>
                  <p className="text-3xl/snug phone:text-2xl/snug wrap-anywhere whitespace-pre-line">
                    {steps[step]}
                  </p>
                  <StepTimers
                    text={steps[step] ?? ''}
                    place={`${id} ${step}`}
                    label={t('recipes.timers.label', { title, number: step + 1 })}
                  />
                </div>
              </div>
              <div className="min-h-10 phone:min-h-0">
                <RunningTimers />
              </div>
              <div className="flex justify-between gap-4 *:h-12 *:px-6 *:text-lg phone:*:h-12! phone:*:flex-1">
                <Button icon={ArrowLeft} disabled={step === 0} onClick={() => move(-1)}>
                  {t('recipes.cooking.back')}
                </Button>
                <Button
                  ref={onward}
                  variant="primary"
                  icon={last ? Check : ArrowRight}
                  onClick={last ? finish : () => move(1)}
                >
                  {t(last ? 'recipes.cooking.done' : 'recipes.cooking.next')}
                </Button>
              </div>
            </section>
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** A button for each time that the step names. */
function StepTimers({ text, place, label }: Record<'text' | 'place' | 'label', string>): ReactNode {
  const running = useTimers();
  return (
    <div className="mt-6 flex flex-wrap gap-2 p-1 *:h-12 *:px-4 *:text-lg empty:hidden">
      {timersIn(text).map(({ words, seconds }) => {
        const key = `${place} ${seconds}`;
        const started = running.some((timer) => timer.key === key);
        return (
          <Button
            key={key}
            icon={Timer}
            aria-label={t('recipes.timers.start', { time: words })}
            aria-disabled={started}
            className="aria-disabled:opacity-45"
            onClick={() => started || startTimer(key, label, seconds)}
          >
            {words}
          </Button>
        );
      })}
    </div>
  );
}
