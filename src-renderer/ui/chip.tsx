import type { ComponentProps, ReactNode } from 'react';

/** A word to press. With `pressed` it is a toggle. */
export function Chip({
  pressed,
  children,
  ...rest
}: ComponentProps<'button'> & { pressed?: boolean }): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={pressed}
      className="h-7 max-w-56 truncate rounded-full border bg-surface px-3 transition hover:border-line-strong/60 phone:h-8 phone:shrink-0 aria-pressed:border-accent aria-pressed:bg-accent-soft aria-pressed:text-accent"
      {...rest}
    >
      {children}
    </button>
  );
}
