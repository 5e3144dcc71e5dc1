import { useRef, useState, type ComponentProps, type DragEventHandler, type KeyboardEvent } from 'react';
import { formatPlace, type Meal, type Place } from '#shared/menu.ts';
import { t } from '#shared/text.ts';
import { attempt } from '../core/index.ts';
import { removeMeal } from './actions.ts';

export interface Moves {
  /** For a meal's button. */
  handle: (meal: Meal) => ComponentProps<'button'>;
  /** For what a meal can be dropped on. With no slot, the meal keeps its own. */
  target: (place: Pick<Place, 'date'> & Partial<Place>) => {
    onDragOver: DragEventHandler;
    onDrop: DragEventHandler;
    'data-over': true | undefined;
  };
  /** The last move in words, for a screen reader. */
  announcement: string;
}

/** Moves meals by dragging, and by Alt with an arrow key to the place that `beside` gives. */
export function useMoves(beside: (meal: Meal, key: string) => Partial<Place>): Moves {
  const [dragged, setDragged] = useState<Meal>();
  const [over, setOver] = useState<string>();
  const [announcement, setAnnouncement] = useState('');
  /** A moved meal is a new element in another cell, and takes the focus with it. */
  const refocus = useRef<number>(undefined);

  async function move(meal: Meal, place: Place): Promise<void> {
    if (meal.date === place.date && meal.slot === place.slot) return;
    refocus.current = meal.id;
    if (await attempt('menu.edit', { id: meal.id, ...place }))
      setAnnouncement(t('menu.moved', { title: meal.title, place: formatPlace(place) }));
  }

  function onKeyDown(event: KeyboardEvent, meal: Meal): void {
    if (event.key === 'Delete') return void removeMeal(meal);
    if (!event.altKey || !event.key.startsWith('Arrow')) return;
    event.preventDefault();
    const { date, slot } = beside(meal, event.key);
    if (date && slot) void move(meal, { date, slot });
  }

  function endDrag(): void {
    setDragged(undefined);
    setOver(undefined);
  }

  return {
    announcement,
    handle: (meal) => ({
      ref(element) {
        if (!element || refocus.current !== meal.id || document.activeElement !== document.body) return;
        refocus.current = undefined;
        element.focus();
      },
      draggable: true,
      style: dragged?.id === meal.id ? { opacity: 0.45 } : undefined,
      onKeyDown: (event) => onKeyDown(event, meal),
      onDragStart(event) {
        event.dataTransfer.setData('text/plain', meal.title);
        setDragged(meal);
      },
      onDragEnd: endDrag,
    }),
    target: ({ date, slot }) => ({
      'data-over': over === `${date} ${slot}` || undefined,
      onDragOver(event) {
        if (!dragged) return;
        event.preventDefault();
        setOver(`${date} ${slot}`);
      },
      onDrop() {
        if (dragged) void move(dragged, { date, slot: slot ?? dragged.slot });
        endDrag();
      },
    }),
  };
}
