import type { ReactNode } from 'react';

/** Holds a screen's main action under its scrolling part, within reach of a thumb. */
export function Dock({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="border-t px-3.5 py-2.5 [anchor-name:--dock]">
      <div className="mx-auto grid max-w-column grid-cols-1">{children}</div>
    </div>
  );
}
