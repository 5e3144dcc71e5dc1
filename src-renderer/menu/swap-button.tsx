import { clsx } from 'clsx';
import { Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Meal } from '#shared/menu.ts';
import { t } from '#shared/text.ts';
import { IconButton } from '../ui/index.ts';

interface SwapButtonProps {
  meal: Meal;
  onSwap: (meal: Meal) => void;
  className: string;
}

/** Lies over a meal, and shows while the pointer or the focus is there. */
export function SwapButton({ meal, onSwap, className }: SwapButtonProps): ReactNode {
  return (
    <IconButton
      size="sm"
      variant="secondary"
      icon={Shuffle}
      label={t('menu.swap.button', { title: meal.title })}
      className={clsx('absolute opacity-0 group-hover/meal:opacity-100 focus-visible:opacity-100', className)}
      onClick={() => onSwap(meal)}
    />
  );
}
