import type { RecipeSummary } from '#shared/recipes.ts';
import { t } from '#shared/text.ts';

export function formatMinutes(total: number): string {
  const [hours, minutes] = [Math.floor(Math.round(total) / 60), Math.round(total) % 60];
  if (hours === 0) return t('recipes.time.minutes', { minutes });
  return t(minutes === 0 ? 'recipes.time.hours' : 'recipes.time.both', { hours, minutes });
}

/** "40 min · 4 servings · Dinner". */
export function factsOf({
  minutes,
  servings,
  tags,
}: Pick<RecipeSummary, 'minutes' | 'servings' | 'tags'>): string {
  return [minutes && formatMinutes(minutes), servings && t('recipes.servings', { count: servings }), tags[0]]
    .filter(Boolean)
    .join(' · ');
}

/** "Last cooked 6 Apr 2026". A plain day is read and written in UTC, so it is the same day everywhere. */
export function cookedOn(day: string | null): string {
  if (!day) return t('recipes.neverCooked');
  const date = new Date(day).toLocaleDateString(t('dates.locale'), { dateStyle: 'medium', timeZone: 'UTC' });
  return t('recipes.lastCooked', { date });
}
