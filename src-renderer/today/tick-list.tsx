import type { MouseEvent, ReactNode } from 'react';

/** Rows that leave when they are ticked. */
export function TickList({ children }: { children: ReactNode }): ReactNode {
  function onClickCapture(event: MouseEvent<HTMLElement>): void {
    const boxes = [...event.currentTarget.querySelectorAll<HTMLElement>('[role=checkbox]')];
    const own = boxes.findIndex((box) => box === event.target);
    if (own >= 0) (boxes[own + 1] ?? boxes[own - 1])?.focus({ preventScroll: true });
  }

  return (
    <ul className="-mb-2 divide-y" onClickCapture={onClickCapture}>
      {children}
    </ul>
  );
}
