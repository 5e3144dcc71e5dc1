import { clsx } from 'clsx';
import { useLayoutEffect, useRef, type ReactNode } from 'react';

interface ScreenProps {
  title: string;
  subtitle?: ReactNode;
  actions?: ReactNode;
  /** For grids, such as a week. Other screens are one column. */
  wide?: boolean;
  /** Makes room for a list of sections beside the column. */
  aside?: boolean;
  /** The screen scrolls back to its top when this changes. */
  place?: unknown;
  children: ReactNode;
}

export function Screen({
  title,
  subtitle,
  actions,
  wide = false,
  aside = false,
  place,
  children,
}: ScreenProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scroller.current?.scrollTo({ top: 0 });
  }, [place]);
  return (
    <div
      ref={scroller}
      className="relative min-h-0 flex-1 overflow-y-auto px-6 [scrollbar-gutter:stable] phone:px-3.5 print:overflow-visible print:p-0"
    >
      <div
        className={clsx(
          'mx-auto pt-10 pb-16 phone:pt-2 phone:pb-[calc(1.5rem+var(--toasts))] print:max-w-none print:p-0',
          wide ? 'max-w-6xl' : aside ? 'max-w-4xl' : 'max-w-column',
        )}
      >
        <header className="mb-6 flex flex-wrap items-start justify-between gap-4 phone:mb-4">
          <div className="min-w-0">
            <h1 className="text-2xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
            {subtitle && <p className="mt-1 text-muted">{subtitle}</p>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2 print:hidden">{actions}</div>}
        </header>
        {children}
      </div>
    </div>
  );
}
