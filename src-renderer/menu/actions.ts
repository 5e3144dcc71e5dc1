import type { Meal } from '#shared/menu.ts';
import { t } from '#shared/text.ts';
import { attempt, offerUndo } from '../core/index.ts';

/** A meal shows its recipe's photo and is checked against the members, so their changes count too. */
export const MEAL_TOPICS = ['menu', 'recipes', 'members'];

export async function removeMeal({ id, title }: Meal): Promise<void> {
  const removed = await attempt('menu.remove', { id });
  if (removed) offerUndo(t('menu.removed', { title }), removed.value.undoId);
}
