import { Tooltip } from 'radix-ui';
import type { ComponentType } from 'react';
import { createRoot } from 'react-dom/client';
import { HAS_POINTER, platform } from '#platform';
import { language, setTranslation } from '#shared/text.ts';
import { onAppEvent } from './core/call.ts';
import { shieldDoubleClicks } from './core/double-clicks.ts';
import { shieldImeKeys } from './core/ime.ts';
import { ErrorBoundary } from './ui/error-boundary.tsx';
import { Toasts } from './ui/toast.tsx';

/** Starts a window's page with what every page needs. */
export function mount(Page: ComponentType): void {
  const element = document.getElementById('root');
  if (!element) throw new Error('The page has no #root element.');
  const root = createRoot(element);

  /** Drawing again in place keeps the focus, and whatever was typed. */
  async function draw(): Promise<void> {
    await platform.translation().then(setTranslation, console.error);
    document.documentElement.lang = language();
    const page = (
      <>
        <ErrorBoundary>
          <Page />
        </ErrorBoundary>
        <Toasts />
      </>
    );
    root.render(HAS_POINTER ? <Tooltip.Provider delayDuration={400}>{page}</Tooltip.Provider> : page);
  }

  shieldImeKeys();
  shieldDoubleClicks();
  onAppEvent((event) => {
    if (event.type === 'changed' && event.topics.includes('language')) void draw();
  });
  void draw();
}
