import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { type RecipeDraft, ingredientLines } from '#shared/recipes.ts';
import { t } from '#shared/text.ts';
import { type UnitSystem, withTemperatures } from '#shared/units/index.ts';
import { IconButton, Segmented } from '../ui/index.ts';

const SYSTEMS = ['metric', 'us'] as const;

interface PortionsProps {
  recipe: RecipeDraft;
  /** Servings, or batches of a recipe that states no servings. */
  count: number;
  units: UnitSystem | null;
  onCount: (count: number) => void;
  onUnits: (units: UnitSystem | null) => void;
}

/** How much to make, and in which units. A system that would change nothing is not offered. */
export function Portions({ recipe, count, units, onCount, onUnits }: PortionsProps): ReactNode {
  const systems = SYSTEMS.filter(
    (system) =>
      ingredientLines(recipe, null, system).some(({ changed }) => changed) ||
      recipe.steps.some((step) => withTemperatures(step, system) !== step),
  );
  return (
    <div className="mb-2 flex flex-wrap items-center gap-2 text-sm">
      <div className="flex h-8 items-center rounded-lg border bg-surface px-px phone:h-10 print:border-0">
        <IconButton
          size="sm"
          icon={Minus}
          label={t('recipes.page.fewer')}
          disabled={count <= 0.5}
          onClick={() => onCount(Math.max(0.5, Math.ceil(count) - 1))}
        />
        <output className="min-w-20 text-center font-medium tabular-nums print:text-left">
          {t(recipe.servings ? 'recipes.servings' : 'recipes.batches', { count })}
        </output>
        <IconButton
          size="sm"
          icon={Plus}
          label={t('recipes.page.more')}
          onClick={() => onCount(Math.floor(count) + 1)}
        />
      </div>
      {systems.length > 0 && (
        <Segmented
          label={t('members.household.units')}
          value={systems.find((system) => system === units) ?? 'written'}
          options={(['written', ...systems] as const).map((value) => ({
            value,
            label: t(`members.units.${value}`),
          }))}
          onChange={(value) => onUnits(value === 'written' ? null : value)}
        />
      )}
    </div>
  );
}
