/** What stands in the way of someone who cannot use a mouse, or sees little, on a page as it is now. */
import type { Page } from '@playwright/test';
import axe from 'axe-core';

const IN_FRONT = '[role=dialog], [role=alertdialog]';
const CONTROLS =
  'button, a[href], input, select, textarea, summary, [role=button], [role=option], [tabindex]';
/** Tab stops at one of their controls, and the arrow keys do the rest. */
const COMPOSITES = '[role=tablist], [role=radiogroup], [role=listbox], [role=grid], [role=toolbar]';
const MOST_TABS = 250;

async function axeFindings(page: Page, options: axe.RunOptions, part: string): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(
    async ([settings, inFront, selector]) => {
      const dialog = [...document.querySelectorAll(inFront)].at(-1);
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(dialog ?? selector, {
        ...settings,
        preload: false,
        resultTypes: ['violations'],
      });
      return violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    },
    [options, IN_FRONT, part] as const,
  );
}

/** Serious and critical findings of axe in the dialog, or else in `part`. The dark look differs only in its colours. */
export async function barriers(page: Page, part = 'main'): Promise<string[]> {
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  const dark = await axeFindings(page, { runOnly: ['color-contrast', 'link-in-text-block'] }, part);
  await page.emulateMedia({ colorScheme: 'light' });
  return [...(await axeFindings(page, {}, part)), ...dark.map((finding) => `in the dark, ${finding}`)];
}

/** Presses Tab all the way round the dialog, or else `part`. Gives each control that it missed or did not mark. */
export async function outOfReach(page: Page, part = 'main'): Promise<string[]> {
  const walk = await page.evaluateHandle(
    ([inFront, selector, controls, composites]) => {
      const root = [...document.querySelectorAll(inFront)].at(-1) ?? document.querySelector(selector);
      const shown = (element: Element) => element.checkVisibility({ visibilityProperty: true });
      const all = [...root.querySelectorAll<HTMLElement>(controls)].filter(
        (control) =>
          shown(control) && !control.matches(':disabled') && !control.closest('[aria-hidden=true]'),
      );
      const start = document.activeElement as HTMLElement;
      const reached = new Set<Element>();
      const unmarked = [];
      const isMarked = (element: Element) => {
        const { outlineStyle, boxShadow } = getComputedStyle(element);
        return outlineStyle !== 'none' || boxShadow !== 'none';
      };
      all.find((control) => control.tabIndex >= 0)?.focus();

      return {
        /** False once the focus has left, or come round again. */
        note(): boolean {
          const focused = document.activeElement;
          if (!root.contains(focused)) return false;
          // The parts of a date or a time are one element.
          if (reached.has(focused)) return focused === [...reached].at(-1) && focused.matches('input');
          const hasCaret = focused.matches('textarea, input:not([type=checkbox], [type=radio])');
          const seen = focused.checkVisibility({ opacityProperty: true }) && (hasCaret || isMarked(focused));
          if (reached.size > 0 && !seen) unmarked.push(focused);
          reached.add(focused);
          return true;
        },
        findings(): string[] {
          const isReached = (control: Element) =>
            [...reached].some((stop) => stop === control || control.closest(composites)?.contains(stop));
          // Those that code focuses, with the arrow keys for one, are tried in their screen's own spec.
          const missed = all.filter(
            (control) => control.isConnected && control.tabIndex >= 0 && !isReached(control),
          );
          const mouseOnly = [...root.querySelectorAll('*')].filter((element) => {
            const [, props] = Object.entries(element).find(([key]) => key.startsWith('__reactProps')) ?? [];
            const isControl =
              element.closest(controls.replace(', [tabindex]', '')) ?? element.querySelector(controls);
            return props?.onClick && shown(element) && !isControl && !element.hasAttribute('tabindex');
          });
          start.focus();
          const named = (fault: string) => (element: Element) =>
            `${fault}: ${element.outerHTML.slice(0, 300)}`;
          return [
            ...missed.map(named('Tab misses')),
            ...unmarked.map(named('the focus does not show on')),
            ...mouseOnly.map(named('only a mouse can press')),
          ];
        },
      };
    },
    [IN_FRONT, part, CONTROLS, COMPOSITES],
  );
  for (let tabs = 0; tabs < MOST_TABS && (await walk.evaluate((state) => state.note())); tabs++)
    await page.keyboard.press('Tab');
  return walk.evaluate((state) => state.findings());
}

/** Text that spills out of its control, and parts of the page that it pushes sideways. */
export function overflows(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll<HTMLElement>('html, #root *, [role=dialog], [role=dialog] *')]
      .filter((element) => {
        if (
          !element.checkVisibility() ||
          element.closest('pre, table, textarea, select, .sr-only, [role=checkbox]')
        )
          return false;
        const { overflowX } = getComputedStyle(element);
        const wider = element.scrollWidth > element.clientWidth + 1;
        if (!element.matches('button, [role=dialog]'))
          return wider && (overflowX === 'auto' || element.matches('html'));
        return overflowX === 'visible' && (wider || element.scrollHeight > element.clientHeight + 2);
      })
      .map((element) => `overflows: ${element.outerHTML.slice(0, 200)} “${element.innerText.slice(0, 60)}”`),
  );
}
