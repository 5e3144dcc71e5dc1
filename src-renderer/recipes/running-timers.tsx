import { clsx } from 'clsx';
import { AlarmClock, Timer as TimerIcon, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { IconButton } from '../ui/index.ts';
import { stopTimer, type Timer, useTimers } from './timers.ts';

const TICK_MILLISECONDS = 250;

export function RunningTimers(): ReactNode {
  const timers = useTimers();
  if (timers.length === 0) return null;
  return (
    <ul aria-label={t('recipes.timers.title')} className="flex flex-wrap gap-2 print:hidden">
      {timers.map((timer) => (
        <Running key={timer.key} timer={timer} />
      ))}
    </ul>
  );
}

function Running({ timer: { key, label, endsAt } }: { timer: Timer }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), TICK_MILLISECONDS);
    return () => clearInterval(ticking);
  }, []);
  const left = Math.ceil((endsAt - now) / 1000);
  const Icon = left > 0 ? TimerIcon : AlarmClock;

  return (
    <li
      className={clsx(
        'flex max-w-full items-center gap-2 rounded-xl border py-1 pr-1 pl-3',
        left > 0 ? 'bg-surface' : 'border-accent bg-accent-soft',
      )}
    >
      <Icon className="text-accent" />
      <span role="timer" className="text-lg font-semibold whitespace-nowrap tabular-nums">
        {left > 0 ? clockOf(left) : t('recipes.timers.done')}
      </span>
      <span className="truncate text-sm text-muted">{label}</span>
      <IconButton size="sm" icon={X} label={t('recipes.timers.stop')} onClick={() => stopTimer(key)} />
    </li>
  );
}

/** "9:05", or "1:09:05". */
function clockOf(seconds: number): string {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .map((part) => String(part).padStart(2, '0'))
    .join(':')
    .replace(/^(?:00:)?0?/, '');
}
