import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useRef, useState, type ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { Button } from './button.tsx';

const centred =
  'inset-0 m-auto h-fit max-h-[calc(100%-2*max(2rem,var(--toasts)))] w-[calc(100%-2rem)] rounded-2xl border';
/** On a phone every shape rises from the bottom, where the thumb is. */
const sheet =
  'phone:top-auto phone:mb-0 phone:max-h-[calc(100%-1.5rem)] phone:w-full phone:rounded-b-none phone:border-b-0 phone:pb-[env(safe-area-inset-bottom)]';
const shapes = {
  normal: `${centred} max-w-md`,
  wide: `${centred} max-w-2xl`,
  drawer: 'top-0 right-0 bottom-(--toasts) w-full max-w-xl border-l',
};

interface DialogProps {
  title: string;
  description?: string;
  shape?: keyof typeof shapes;
  /** Buttons, the main one last. */
  footer?: ReactNode;
  /** Makes the dialog a form: Enter, or a `type="submit"` button in the footer, calls it. */
  onSubmit?: () => void;
  onClose: () => void;
  children?: ReactNode;
}

/** A menu's item is gone by the time its dialog closes, so the menu's button stands for it. */
function whoOpens(): Element | null {
  const menu = document.activeElement?.closest('[role=menu]');
  return menu ? document.getElementById(menu.getAttribute('aria-labelledby') ?? '') : document.activeElement;
}

/** Open for as long as it is rendered: `{editing && <Dialog … />}`. */
export function Dialog({
  title,
  description,
  shape = 'normal',
  footer,
  onSubmit,
  onClose,
  children,
}: DialogProps): ReactNode {
  const [opener] = useState(whoOpens);
  const content = useRef<HTMLDivElement>(null);
  const Body = onSubmit ? 'form' : 'div';
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 bg-scrim print:hidden" />
        <Radix.Content
          {...(!description && { 'aria-describedby': undefined })}
          ref={content}
          // A stray click must not cost what was typed, or answer a question.
          onInteractOutside={(event) => {
            if (content.current?.querySelector('input, textarea, select, footer')) event.preventDefault();
          }}
          onCloseAutoFocus={() => {
            if (opener instanceof HTMLElement) opener.focus();
          }}
          className={clsx(
            'fixed z-40 flex animate-appear flex-col bg-surface shadow-float outline-none',
            shapes[shape],
            sheet,
          )}
        >
          <header className="py-5 pr-14 pb-3 pl-6 phone:pl-4 wrap-anywhere">
            <Radix.Title className="text-base font-semibold">{title}</Radix.Title>
            {description && <Radix.Description className="mt-1 text-muted">{description}</Radix.Description>}
          </header>
          <Body
            className="flex min-h-0 flex-col"
            onSubmit={(event) => {
              if (!onSubmit) return;
              event.preventDefault();
              event.stopPropagation();
              onSubmit();
            }}
          >
            {children && (
              <div className="relative space-y-4 overflow-y-auto px-6 pt-1 pb-5 phone:px-4">{children}</div>
            )}
            {footer && (
              <footer className="flex justify-end gap-2 px-6 pt-1 pb-5 phone:px-4 phone:pt-2 phone:*:flex-1">
                {footer}
              </footer>
            )}
          </Body>
          <Radix.Close
            aria-label={t('common.close')}
            className="absolute top-4 right-4 grid size-8 place-items-center rounded-lg text-muted hover:bg-hover phone:top-3 phone:right-2 phone:size-10"
          >
            <X />
          </Radix.Close>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface ConfirmDialogProps {
  title: string;
  description: string;
  /** Names the action, such as "Delete". */
  confirmLabel: string;
  danger?: boolean;
  onConfirm: () => void;
  /** Called after either answer. */
  onClose: () => void;
}

/** Cancel has the focus, so a stray Enter changes nothing. */
export function ConfirmDialog({ confirmLabel, danger, onConfirm, ...dialog }: ConfirmDialogProps): ReactNode {
  const confirm = (): void => {
    onConfirm();
    dialog.onClose();
  };
  return (
    <Dialog
      {...dialog}
      footer={
        <>
          <Button onClick={dialog.onClose}>{t('common.cancel')}</Button>
          <Button variant={danger ? 'danger' : 'primary'} onClick={confirm}>
            {confirmLabel}
          </Button>
        </>
      }
    />
  );
}
