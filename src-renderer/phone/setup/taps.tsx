import { ChevronRight, Pointer } from 'lucide-react';
import type { ReactNode } from 'react';

const Row = (): ReactNode => <span aria-hidden className="block h-2.5 shrink-0 rounded-sm bg-line" />;

/** Pictures a way through a phone's menus, written as "Settings › General": a small screen for each thing to tap. */
export function Taps({ way }: { way: string }): ReactNode {
  return (
    <ol className="flex items-center justify-center rounded-xl bg-sunken px-1 py-3">
      {way.split(' › ').map((label, place) => (
        <li key={place} className="flex max-w-28 min-w-0 flex-1 items-center">
          {place > 0 && <ChevronRight className="size-3 text-muted" />}
          <span className="flex h-32 min-w-0 flex-1 flex-col gap-1.5 rounded-xl border-2 border-line-strong bg-surface p-1">
            <span aria-hidden className="mx-auto mb-1 block h-1 w-5 shrink-0 rounded-full bg-line-strong" />
            <Row />
            {place % 2 === 1 && <Row />}
            <span className="relative rounded-md bg-accent-soft px-0.5 py-1.5 text-center text-[0.6875rem] leading-tight font-semibold wrap-break-word hyphens-auto text-accent ring-1 ring-accent">
              {label}
              <Pointer className="absolute right-0.5 -bottom-3.5 fill-surface text-ink" />
            </span>
            <Row />
          </span>
        </li>
      ))}
    </ol>
  );
}
