import { CircleAlert, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { t } from '#shared/text.ts';
import { Button, IconButton } from './button.tsx';

interface ToastOptions {
  tone?: 'neutral' | 'danger';
  action?: { label: string; onClick: () => void };
}

interface Message extends ToastOptions {
  id: number;
  text: string;
}

const MOST_AT_ONCE = 3;
const GLANCE_MS = 4000;
const READING_MS = 10_000;

const useMessages = create<Message[]>(() => []);
let latest = 0;

export function toast(text: string, options: ToastOptions = {}): void {
  const others = useMessages.getState().filter((message) => message.text !== text);
  useMessages.setState([...others, { id: ++latest, text, ...options }].slice(-MOST_AT_ONCE), true);
}

export function clearToasts(): void {
  useMessages.setState([], true);
}

function dismiss(id: number): void {
  useMessages.setState((messages) => messages.filter((message) => message.id !== id), true);
}

function Toast({ id, text, tone, action }: Message): ReactNode {
  const [held, setHeld] = useState(false);
  const lifetime = tone === 'danger' || action ? READING_MS : GLANCE_MS;
  useEffect(() => {
    if (held) return;
    const timer = setTimeout(dismiss, lifetime, id);
    return () => clearTimeout(timer);
  }, [id, held, lifetime]);

  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
      // An open dialog would take this for a click outside itself, and close.
      onPointerDown={(event) => event.stopPropagation()}
      className="pointer-events-auto flex max-w-2xl animate-appear items-start gap-2 rounded-xl border border-line-strong/40 bg-surface py-1 pr-1 pl-4 shadow-card phone:items-center phone:shadow-float"
    >
      {tone === 'danger' && <CircleAlert className="mt-1.5 text-danger" />}
      <p className="max-h-24 min-w-0 overflow-y-auto py-1 wrap-anywhere whitespace-pre-line">{text}</p>
      {action && (
        <Button
          size="sm"
          onClick={() => {
            dismiss(id);
            action.onClick();
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton size="sm" icon={X} label={t('common.dismiss')} onClick={() => dismiss(id)} />
    </div>
  );
}

/** Tells the page how much room to leave under its `main` and its dialogs, so that toasts cover nothing. */
function makeRoom(strip: HTMLElement | null): (() => void) | undefined {
  if (!strip) return undefined;
  const { style } = document.documentElement;
  const watcher = new ResizeObserver(() => style.setProperty('--toasts', `${strip.offsetHeight}px`));
  watcher.observe(strip);
  return () => watcher.disconnect();
}

export function Toasts(): ReactNode {
  return (
    <div
      ref={makeRoom}
      aria-live="polite"
      className="pointer-events-none fixed right-[anchor(--main_right,0px)] bottom-[anchor(--main_bottom,0px)] left-[anchor(--main_left,0px)] z-50 flex flex-wrap items-end justify-center gap-2 not-empty:p-2 print:hidden"
    >
      {useMessages().map((message) => (
        <Toast key={message.id} {...message} />
      ))}
    </div>
  );
}
