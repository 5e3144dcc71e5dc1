import { useEffect } from 'react';

const FLASH = { backgroundColor: ['var(--color-accent-soft)', 'transparent'] };
const FLASH_MILLISECONDS = 2000;

/** Scrolls to the setting with this label, marks it for a moment, and gives its control the keyboard. */
export function useReveal(holder: HTMLElement | null, label: string | undefined): void {
  useEffect(() => {
    if (!holder || !label) return undefined;
    // Some settings are drawn only once their own data has come.
    const watcher = new MutationObserver(reveal);
    function reveal(): void {
      const named = [...(holder?.querySelectorAll('label, h2, p') ?? [])].find(
        ({ textContent }) => textContent === label,
      );
      const row = named?.closest('.divide-y > *, section');
      if (!row) return;
      watcher.disconnect();
      row.querySelector<HTMLElement>('select, input, [aria-checked=true], button:not([role=radio])')?.focus();
      row.scrollIntoView({ block: 'center' });
      row.animate(FLASH, FLASH_MILLISECONDS);
    }
    watcher.observe(holder, { childList: true, subtree: true });
    reveal();
    return () => watcher.disconnect();
  }, [holder, label]);
}
