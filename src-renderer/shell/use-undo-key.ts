import { useEffect, useRef } from 'react';
import { language, t } from '#shared/text.ts';
import { attempt } from '../core/index.ts';
import { useShortcut } from '../core/use-shortcut.ts';
import { clearToasts, toast } from '../ui/toast.tsx';

const MOST_NAMED = 3;
const TEXT_BOX = 'textarea, input:not([type=checkbox], [type=radio])';

function listed(names: string[]): string {
  const others = names.length - MOST_NAMED;
  const quoted = names.slice(0, MOST_NAMED).map((name) => t('activity.last.name', { name }));
  return new Intl.ListFormat(language()).format(
    others > 0 ? [...quoted, t('activity.last.others', { count: others })] : quoted,
  );
}

async function undoLast(): Promise<void> {
  clearToasts();
  const undone = await attempt('activity.undoLast', {});
  if (!undone) return;
  const { names, left, redoId } = undone.value;
  const redo = (id: string) => () => void attempt('activity.redo', { redoId: id });
  toast(t('activity.last.undone', { names: listed(names) }), {
    action: redoId ? { label: t('desktop.role.redo'), onClick: redo(redoId) } : undefined,
  });
  if (left.length > 0) toast([t('chat.turn.notUndone'), ...left].join('\n'), { tone: 'danger' });
}

/** Ctrl+Z undoes the last change, except in a text box that holds text, or that the user has just emptied. */
export function useUndoKey(): void {
  const emptied = useRef<EventTarget>(null);
  useEffect(() => {
    const onInput = ({ target }: Event): void => {
      emptied.current = (target as HTMLInputElement).value === '' ? target : null;
    };
    window.addEventListener('input', onInput, true);
    return () => window.removeEventListener('input', onInput, true);
  }, []);

  function isForText({ target }: KeyboardEvent): boolean {
    const box = target instanceof Element ? target.closest<HTMLInputElement>(TEXT_BOX) : null;
    return box !== null && (box.value !== '' || box === emptied.current);
  }

  useShortcut(
    'z',
    () => void undoLast(),
    (event) => event.repeat || isForText(event),
  );
}
