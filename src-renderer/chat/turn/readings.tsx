import { useState, type ReactNode } from 'react';
import type { Offer } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import { attempt } from '../../core/index.ts';

interface ReadingsProps {
  runId: string;
  readings: Offer[];
  disabled: boolean;
}

/** The ways in which a request could be meant, each a button that does it. */
export function Readings({ runId, readings, disabled }: ReadingsProps): ReactNode {
  const [busy, setBusy] = useState(false);
  // On success the turn is replaced, and these buttons go with it.
  const choose = async (reading: number): Promise<void> => {
    setBusy(true);
    if (!(await attempt('chat.choose', { runId, reading }))) setBusy(false);
  };
  return (
    <div role="group" aria-label={t('chat.readings.title')} className="grid gap-2 sm:grid-cols-2">
      {readings.map(({ lines, leftOver }, place) => (
        <button
          key={place}
          type="button"
          disabled={disabled || busy}
          className="flex flex-col gap-2 rounded-xl border bg-surface px-4 py-3 text-left text-sm transition enabled:hover:border-accent disabled:opacity-60"
          onClick={() => void choose(place)}
        >
          {lines.map(({ action, words }, line) => (
            <span key={line} className="wrap-anywhere">
              <span className="block font-medium">{action}</span>
              {words}
            </span>
          ))}
          {leftOver.length > 0 && (
            <span className="text-muted wrap-anywhere">
              {t('chat.readings.leftOver', { words: leftOver.join(', ') })}
            </span>
          )}
        </button>
      ))}
    </div>
  );
}
