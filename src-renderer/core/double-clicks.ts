const CONTROL = 'button, a, label, input, [role=menuitem], [role=option]';
/** Controls for which two clicks never mean "twice". */
const ONCE = '[role=checkbox], [type=submit], [data-once]';

function controlAt(target: EventTarget | null): Element | null {
  const control = target instanceof Element ? target.closest(CONTROL) : null;
  return control instanceof HTMLLabelElement ? control.control : control;
}

/**
 * Keeps the second click of a double click from whatever the first brought under the pointer: the row that moved up,
 * or a dialog's button. A control that stays where it is, such as Next month, takes every click.
 */
export function shieldDoubleClicks(): void {
  let first: Element | null = null;
  window.addEventListener(
    'click',
    (event) => {
      const control = controlAt(event.target);
      if (event.detail <= 1) first = control;
      else if (control !== first || control?.matches(ONCE)) {
        event.preventDefault();
        event.stopImmediatePropagation();
      }
    },
    { capture: true },
  );
}
