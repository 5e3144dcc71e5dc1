import type { ReactNode } from 'react';
import { ModelOffer } from '../setup/model-offer.tsx';
import { goTo, Step } from './step.tsx';

export function ModelStep(): ReactNode {
  return (
    <Step step="model" done={false}>
      <div className="rounded-xl border bg-surface p-6 shadow-card">
        <ModelOffer onChosen={() => goTo(null)} />
      </div>
    </Step>
  );
}
