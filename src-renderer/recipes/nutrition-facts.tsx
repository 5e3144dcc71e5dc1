import type { ReactNode } from 'react';
import { nutrientsOf, type Nutrition } from '#shared/nutrition.ts';
import { t } from '#shared/text.ts';

export function NutritionFacts({ nutrition }: { nutrition: Nutrition | undefined }): ReactNode {
  const nutrients = nutrientsOf(nutrition);
  if (nutrients.length === 0) return null;
  return (
    <section aria-label={t('recipes.nutrition.title')} className="mt-8 break-inside-avoid text-sm">
      <h3 className="font-semibold">{t('recipes.nutrition.title')}</h3>
      <p className="text-xs text-muted">{t('recipes.nutrition.hint')}</p>
      <dl className="mt-3 grid grid-cols-[repeat(auto-fill,minmax(7rem,1fr))] gap-3">
        {nutrients.map(([nutrient, amount]) => (
          <div key={nutrient}>
            <dt className="text-xs text-muted">{t(`recipes.nutrition.${nutrient}`)}</dt>
            <dd className="font-medium">{amount}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
