import type { AppEvent } from '#shared/app-events.ts';

const listeners = new Set<(event: AppEvent) => void>();

export function subscribe(listener: (event: AppEvent) => void): void {
  listeners.add(listener);
}

/** Tells this page's screens. */
export function announce(event: AppEvent): void {
  for (const listener of listeners) listener(event);
}
