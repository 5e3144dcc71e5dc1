import { clsx } from 'clsx';
import { Check, type LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

export interface MenuItem {
  label: string;
  hint?: string;
  icon?: LucideIcon;
  danger?: boolean;
  disabled?: boolean;
  /** Set on every item of a menu that picks one of them. */
  checked?: boolean;
  onSelect: () => void;
}

interface MenuProps {
  /** A Button or an IconButton. */
  trigger: ReactElement;
  items: MenuItem[];
  align?: 'start' | 'end';
  /** Puts the focus somewhere other than on the trigger when the menu closes. */
  refocus?: () => void;
  onOpen?: () => void;
}

export function Menu({ trigger, items, align = 'end', refocus, onOpen }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false} onOpenChange={(open) => open && onOpen?.()}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align={align}
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={(event) => {
            if (!refocus) return;
            event.preventDefault();
            refocus();
          }}
          className="z-50 max-h-(--radix-dropdown-menu-content-available-height) max-w-96 min-w-44 animate-appear overflow-y-auto rounded-xl border bg-surface p-1 shadow-float outline-none"
        >
          {items.map(({ label, hint, icon: Icon, danger, disabled, checked, onSelect }, index) => (
            <DropdownMenu.Item
              key={index}
              {...(checked !== undefined && { role: 'menuitemradio', 'aria-checked': checked })}
              disabled={disabled}
              onSelect={onSelect}
              className={clsx(
                'flex items-center gap-2 rounded-lg px-2 py-1.5 outline-none select-none data-disabled:opacity-45 data-highlighted:bg-hover',
                danger && 'text-danger',
              )}
            >
              {Icon && <Icon className={clsx(!danger && 'text-muted')} />}
              <span className="min-w-0 flex-1">
                {label}
                {hint && <span className="line-clamp-2 text-xs text-muted">{hint}</span>}
              </span>
              {checked && <Check className="text-accent" />}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
