import { useEffect } from 'react';
import { create } from 'zustand';

type Params = Partial<Record<string, string>>;

interface Place {
  /** `chat`, or an id from screens.ts. */
  screen: string;
  /** The chat reads `conversationId`; without one it starts a new conversation. */
  params: Params;
}

export const useNavigation = create<Place>(() => ({ screen: 'today', params: {} }));

export function navigate(screen: string, params: Params = {}): void {
  useNavigation.setState({ screen, params });
}

/** Opens the one of these whose id is the place's `open`, once they have been read. */
export function useOpenRequest<Item extends { id: number }>(
  items: Item[] | undefined,
  open: (item: Item) => void,
): void {
  const asked = useNavigation(({ params }) => params.open);
  const item = items?.find(({ id }) => String(id) === asked);
  useEffect(() => {
    if (!item) return;
    useNavigation.setState({ params: {} });
    open(item);
  }, [item, open]);
}
