import { useEffect, useEffectEvent } from 'react';

const IS_MAC = navigator.userAgent.includes('Mac');

export const MODIFIER = IS_MAC ? '⌘' : 'Ctrl';

/** Acts on the modifier with a key, named in lower case, unless a dialog is open or `passes` lets that press go. */
export function useShortcut(key: string, act: () => void, passes?: (event: KeyboardEvent) => boolean): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const held = (IS_MAC ? event.metaKey : event.ctrlKey) && !event.altKey && !event.shiftKey;
    if (!held || event.key.toLowerCase() !== key || document.querySelector('[role=dialog]')) return;
    if (passes?.(event)) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    window.addEventListener('keydown', onKey, true);
    return () => window.removeEventListener('keydown', onKey, true);
  }, []);
}
