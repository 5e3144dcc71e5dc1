import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface AisleGroupProps {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
  /** Set back on the screen, and left off the paper. */
  quiet?: boolean;
  children: ReactNode;
}

export function AisleGroup({
  icon: Icon,
  title,
  action,
  quiet = false,
  children,
}: AisleGroupProps): ReactNode {
  return (
    <section aria-label={title} className={clsx('break-inside-avoid', quiet && 'print:hidden')}>
      <header className="flex h-8 items-center gap-3 pl-3.5 print:p-0">
        <Icon className={quiet ? 'text-muted' : 'text-accent'} />
        <h2 className="flex-1 text-xs font-semibold text-muted">{title}</h2>
        {action}
      </header>
      <ul
        className={clsx(
          'divide-y overflow-hidden rounded-xl border print:divide-y-0 print:rounded-none print:border-0 print:shadow-none',
          !quiet && 'bg-surface shadow-card',
        )}
      >
        {children}
      </ul>
    </section>
  );
}
