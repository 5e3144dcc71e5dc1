import { type PointerEvent as PressEvent, useState } from 'react';
import type { Occurrence, Scope } from '#shared/calendar.ts';
import { t } from '#shared/text.ts';
import { attempt, offerUndo } from '../core/index.ts';
import { DAY_MINUTES } from './overlaps.ts';
import { type Grip, type Shift, shiftBetween, shiftedDraft, type Spot } from './shift.ts';

/** A hand that moves less than this is clicking. */
const LEAST_PIXELS = 5;

interface Dragged {
  occurrence: Occurrence;
  shift: Shift;
  /** It was dropped, and repeats, so the user has to say how much of it moves. */
  asking?: boolean;
}

export type StartDrag = (press: PressEvent, occurrence: Occurrence, grip: Grip) => void;

interface Drag {
  dragged: Dragged | null;
  start: StartDrag;
  /** With no scope, it goes back. */
  answer: (scope?: Scope) => void;
}

/** Views mark their days with `data-day`, and those that are a column of hours with `data-hours` too. */
function spotAt({ clientX, clientY }: Pick<PointerEvent, 'clientX' | 'clientY'>): Spot | null {
  const cell = document
    .elementsFromPoint(clientX, clientY)
    .find((element) => element.hasAttribute('data-day'));
  if (!cell) return null;
  const { top, height } = cell.getBoundingClientRect();
  const minutes = cell.hasAttribute('data-hours') ? ((clientY - top) / height) * DAY_MINUTES : null;
  return { day: cell.getAttribute('data-day') ?? '', minutes };
}

async function save({ occurrence: { eventId, at, title }, shift }: Dragged, scope: Scope): Promise<void> {
  const draft = await attempt('calendar.draft', { eventId, at });
  const saved =
    draft &&
    (await attempt('calendar.change', { eventId, at, scope, draft: shiftedDraft(draft.value, shift) }));
  if (saved) offerUndo(t('calendar.changed', { title }), saved.value.undoId);
}

/** The window is listened to, since an event's element is made anew in each day that it passes. Escape cancels. */
export function useDrag(): Drag {
  const [dragged, setDragged] = useState<Dragged | null>(null);

  function drop(dropped: Dragged, scope: Scope): void {
    setDragged({ ...dropped, asking: false });
    void save(dropped, scope).then(() => setDragged(null));
  }

  const start: StartDrag = (press, occurrence, grip) => {
    const from = spotAt(press);
    if (!from || press.button !== 0 || occurrence.readOnly) return;
    press.stopPropagation();
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    let latest: Dragged | null = null;
    let cancelled = false;

    function move(event: PointerEvent): void {
      const far = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) >= LEAST_PIXELS;
      const to = spotAt(event);
      if (cancelled || !from || !to || !(far || latest)) return;
      const shift = shiftBetween(occurrence, grip, from, to);
      if (shift.end !== latest?.shift.end) setDragged((latest = { occurrence, shift }));
    }

    function cancel(): void {
      cancelled = true;
      setDragged(null);
    }

    function release({ type }: PointerEvent): void {
      // The click that ends a drag comes after this, and must not open the event.
      if (latest) window.addEventListener('click', (event) => event.stopPropagation(), options);
      setTimeout(() => listening.abort());
      if (cancelled || type === 'pointercancel' || !latest || latest.shift.end === 0) cancel();
      else if (occurrence.repeats) setDragged({ ...latest, asking: true });
      else drop(latest, 'this');
      cancelled = true;
    }

    window.addEventListener('pointermove', move, options);
    window.addEventListener('pointerup', release, options);
    window.addEventListener('pointercancel', release, options);
    window.addEventListener('keydown', ({ key }) => key === 'Escape' && cancel(), options);
  };

  return { dragged, start, answer: (scope) => (dragged && scope ? drop(dragged, scope) : setDragged(null)) };
}
