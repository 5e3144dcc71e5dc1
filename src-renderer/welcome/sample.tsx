import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { language, t } from '#shared/text.ts';
import { attempt, offerUndo, useQuery } from '../core/index.ts';
import { Banner, Button } from '../ui/index.ts';

export function useHasSample(): boolean {
  return useQuery('sample.isPresent', {}, ['sample']).data ?? false;
}

export async function removeSample(): Promise<void> {
  const removed = await attempt('sample.remove', {});
  if (!removed) return;
  const { kept, undoId } = removed.value;
  const names = new Intl.ListFormat(language()).format(kept);
  offerUndo(t(names ? 'sample.removedBut' : 'sample.removed', { names }), undoId);
}

/** Stays in view for as long as there is sample data, so that none of it is taken for real. */
export function SampleBanner(): ReactNode {
  if (!useHasSample()) return null;
  const remove = (
    <Button size="sm" onClick={() => void removeSample()}>
      {t('sample.remove')}
    </Button>
  );
  return (
    <div className="shrink-0 p-2 print:hidden">
      <Banner icon={Sparkles} action={remove}>
        {t('sample.banner')}
      </Banner>
    </div>
  );
}
