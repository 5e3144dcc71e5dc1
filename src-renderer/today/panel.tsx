import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { navigate, type Query } from '../core/index.ts';
import { Button, QueryView } from '../ui/index.ts';

interface PanelProps<Item> {
  icon: LucideIcon;
  /** The screen that has the rest. */
  screen: 'menu' | 'calendar' | 'chores' | 'shopping';
  query: Query<Item[]>;
  /** Offered when there is nothing to show. */
  action?: ReactNode;
  children: (items: Item[]) => ReactNode;
}

/** One part of the day, with its own loading, failed and empty states. */
export function Panel<Item>({ icon: Icon, screen, query, action, children }: PanelProps<Item>): ReactNode {
  const title = t(`today.${screen}.title`);
  return (
    <section
      aria-label={title}
      className="flex min-w-0 flex-col rounded-2xl border bg-surface p-4 pt-3 phone:pt-2 shadow-card"
    >
      <header className="mb-2 flex items-center gap-2 phone:mb-0">
        <Icon className="text-accent" />
        <h2 className="flex-1 font-semibold">{title}</h2>
        <Button size="sm" variant="ghost" className="-mr-2 phone:-mr-3" onClick={() => navigate(screen)}>
          {t(`today.${screen}.open`)}
          <ChevronRight />
        </Button>
      </header>
      <QueryView query={query}>
        {(items) =>
          items.length > 0 ? (
            children(items)
          ) : (
            <div className="flex grow flex-col items-center justify-center gap-3 rounded-xl bg-canvas px-4 py-7 phone:py-4 text-center">
              <p className="text-muted">{t(`today.${screen}.empty`)}</p>
              {action}
            </div>
          )
        }
      </QueryView>
    </section>
  );
}
