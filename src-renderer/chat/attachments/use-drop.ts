import { useEffect, useEffectEvent, useState, type RefObject } from 'react';
import { platform } from '../../core/index.ts';
import { isPicture } from '../../extraction/sources.ts';
import { withoutExports } from '../../importing/import-state.ts';

/** Files dropped on the element, also photos and PDFs dropped anywhere, or any file dropped anywhere. */
type Reach = 'here' | 'pictures' | 'all';
/** Files are held over the window, and `over` means that they would land here. */
type Drag = 'near' | 'over' | null;

async function attachable(files: File[]): Promise<File[]> {
  const kept = await withoutExports(files.map(platform.pathOf));
  return files.filter((file) => kept.includes(platform.pathOf(file)));
}

/** Takes dropped files before the window's drop zone hears of them. */
export function useDrop(
  element: RefObject<HTMLElement | null>,
  reach: Reach,
  take: (files: File[]) => void,
): Drag {
  const [drag, setDrag] = useState<Drag>(null);

  const hear = useEffectEvent((event: DragEvent) => {
    const { type, target, relatedTarget, dataTransfer } = event;
    if (!dataTransfer?.types.includes('Files')) return;
    const onElement = target instanceof Node && element.current?.contains(target);
    const lands = reach !== 'here' || onElement;
    if (type === 'dragover') {
      setDrag(lands ? 'over' : 'near');
      if (lands) event.preventDefault();
    } else if (type === 'drop' || !relatedTarget) setDrag(null);
    const files = [...dataTransfer.files];
    if (type !== 'drop' || !lands || (reach === 'pictures' && !onElement && !files.every(isPicture))) return;
    event.preventDefault();
    if (reach === 'all' || files.every(isPicture)) take(files);
    else void attachable(files).then(take);
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      document.addEventListener(type, (event) => hear(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return drag;
}
