import type { ReactNode } from 'react';
import type { MenuCard } from '#shared/menu.ts';
import { describeSafety, type Safety } from '#shared/safety.ts';
import { t } from '#shared/text.ts';
import { Banner } from '../ui/index.ts';
import { type Concern, CONCERNS, concernOf, lookOf } from './safety-mark.tsx';

type Checked = Pick<MenuCard['meals'][number], 'title' | 'recipeId' | 'safety' | 'warnings'>;

/** Who cannot eat these meals, and for whom they could not be checked. Nothing when all is well. */
export function Warnings({ meals }: { meals: Checked[] }): ReactNode {
  const banners = CONCERNS.flatMap((concern) => {
    const flagged = [...Map.groupBy(meals, ({ title }) => title)]
      .map(([title, alike]) => ({
        title,
        lines: [...new Set(alike.flatMap((meal) => linesOf(meal, concern)))],
      }))
      .filter(({ lines }) => lines.length > 0);
    const { tone, icon } = lookOf(concern);
    return flagged.length === 0 ? (
      []
    ) : (
      <Banner key={concern} tone={tone} icon={icon}>
        {flagged.map(({ title, lines }) => (
          <p key={title}>
            <span className="font-semibold">{title}</span> · {lines.join(' · ')}
          </p>
        ))}
        {concern === 'allergy' && <p className="mt-1 text-xs text-muted">{t('members.conflict.note')}</p>}
      </Banner>
    );
  });
  return banners.length > 0 && <div className="space-y-2">{banners}</div>;
}

/** "Leftovers" can never be checked, so its mark says that and no banner does. */
function linesOf({ recipeId, safety, warnings }: Checked, concern: Concern): string[] {
  if (!safety) return concern === 'unchecked' ? warnings : [];
  // The same unknown food is in doubt for everyone, so one banner says it.
  const inDoubt = safety.map(concernOf).includes('unchecked');
  const placeOf = (each: Safety): Concern | undefined =>
    inDoubt && each.status === 'unchecked' ? 'unchecked' : concernOf(each);
  return safety
    .filter((each) => placeOf(each) === concern && (recipeId !== null || each.status === 'clash'))
    .flatMap(describeSafety);
}
