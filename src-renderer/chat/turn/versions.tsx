import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Turn, Version } from '#shared/run-events.ts';
import { t } from '#shared/text.ts';
import { attempt } from '../../core/index.ts';
import { IconButton } from '../../ui/index.ts';

interface VersionsProps {
  turn: Turn;
  of: 'request' | 'answer';
  locked: boolean;
}

/** The answers to the request as it is worded, or one answer to each wording: this one, or else its newest. */
function alternatives({ turn: { id, versions = [] }, of }: VersionsProps): Version[] {
  const own = versions.filter((version) => version.id === id);
  if (of === 'answer') return versions.filter(({ wording }) => wording === own[0]?.wording);
  return [...new Map([...versions, ...own].map((version) => [version.wording, version])).values()];
}

/** Steps through what editing or regenerating has kept. */
export function Versions(props: VersionsProps): ReactNode {
  const { turn, of, locked } = props;
  const all = alternatives(props);
  const place = all.findIndex(({ id }) => id === turn.id);
  if (all.length < 2) return null;

  // A button that was really disabled would drop the keyboard's focus at either end.
  const step = (way: 'previous' | 'next', to: Version | undefined): ReactNode => (
    <IconButton
      size="sm"
      icon={way === 'next' ? ChevronRight : ChevronLeft}
      label={t(`chat.versions.${of}.${way}`)}
      aria-disabled={locked || !to}
      className="-outline-offset-2 aria-disabled:pointer-events-none aria-disabled:opacity-45"
      onClick={() => !locked && to && void attempt('chat.showVersion', { runId: to.id })}
    />
  );
  return (
    <div
      data-versions
      className={clsx(
        'flex shrink-0 items-center text-xs text-muted tabular-nums select-none print:hidden',
        of === 'answer' && 'mr-1 -ml-2',
      )}
    >
      {step('previous', all[place - 1])}
      <span aria-live="polite">{t('chat.versions.place', { place: place + 1, total: all.length })}</span>
      {step('next', all[place + 1])}
    </div>
  );
}
