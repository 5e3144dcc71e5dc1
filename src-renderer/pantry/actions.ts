import type { PantryItem, StockState } from '#shared/pantry.ts';
import { t } from '#shared/text.ts';
import { attempt, offerUndo } from '../core/index.ts';

/** What was bought for a meal lapses with it, so the list's changes count too. */
export const PANTRY_TOPICS = ['pantry', 'shopping'];

export async function setState({ name, state: before, useBy }: PantryItem, state: StockState): Promise<void> {
  const kept = before === 'gone' || state === 'out' ? null : useBy;
  const set = await attempt('pantry.set', { name, state, useBy: kept });
  if (set && state === 'out') offerUndo(t('pantry.listed', { name }), set.value.undoId);
}

export async function removeThings(things: PantryItem[]): Promise<void> {
  const names = things.map(({ name }) => name);
  const removed = await attempt('pantry.remove', { names });
  if (removed)
    offerUndo(t('shopping.removed', { count: names.length, name: names[0] ?? '' }), removed.value.undoId);
}
