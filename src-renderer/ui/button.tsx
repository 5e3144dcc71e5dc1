import { clsx } from 'clsx';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { HAS_POINTER } from '#platform';

const variants = {
  primary: 'bg-accent text-on-accent shadow-card enabled:hover:brightness-110',
  secondary: 'border bg-surface text-ink shadow-card enabled:hover:border-line-strong/60',
  ghost: 'text-muted enabled:hover:bg-hover enabled:hover:text-ink aria-expanded:bg-hover',
  danger: 'bg-danger text-on-accent shadow-card enabled:hover:brightness-110',
};

const base =
  'inline-flex shrink-0 items-center justify-center rounded-lg font-medium whitespace-nowrap transition select-none disabled:opacity-45 print:hidden';

interface Look extends ComponentProps<'button'> {
  variant?: keyof typeof variants;
  size?: 'sm' | 'md';
}

interface ButtonProps extends Look {
  icon?: LucideIcon;
  /** Shows a spinner and takes no clicks. */
  busy?: boolean;
}

export function Button({
  variant = 'secondary',
  size = 'md',
  icon: Icon,
  busy = false,
  disabled = false,
  className,
  children,
  ...rest
}: ButtonProps): ReactNode {
  const sized =
    size === 'sm'
      ? 'h-7 gap-1.5 px-2 text-xs phone:h-9 phone:px-3 [&>svg]:size-3.5'
      : 'h-8 gap-2 px-3 text-sm phone:h-10';
  return (
    <button
      type="button"
      disabled={disabled || busy}
      className={clsx(base, variants[variant], sized, className)}
      {...rest}
    >
      {busy ? <LoaderCircle className="animate-spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<Look, 'children'> {
  icon: LucideIcon;
  /** The button's name and its tooltip. */
  label: string;
}

export function IconButton({
  icon: Icon,
  label,
  variant = 'ghost',
  size = 'md',
  className,
  ...rest
}: IconButtonProps): ReactNode {
  const sized = size === 'sm' ? 'size-7 phone:size-9 [&>svg]:size-3.5' : 'size-8 phone:size-10';
  const button = {
    type: 'button',
    'aria-label': label,
    className: clsx(base, variants[variant], sized, className),
    children: <Icon />,
    ...rest,
  } as const;
  if (!HAS_POINTER) return <button {...button} />;
  return (
    <Tooltip.Root disableHoverableContent>
      <Tooltip.Trigger
        // Focus that a closing menu or dialog hands back is no reason to show a tooltip.
        onFocus={(event) => {
          if (!event.relatedTarget) event.preventDefault();
        }}
        {...button}
      />
      <Tooltip.Portal>
        <Tooltip.Content
          sideOffset={4}
          collisionPadding={8}
          className="z-50 max-w-64 animate-appear rounded-md bg-ink px-2 py-1 text-xs wrap-anywhere text-canvas"
        >
          {label}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}
