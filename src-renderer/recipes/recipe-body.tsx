import { useState, type ReactNode } from 'react';
import { type IngredientLine, ingredientLines, type Recipe } from '#shared/recipes.ts';
import { t } from '#shared/text.ts';
import { type UnitSystem, withTemperatures } from '#shared/units/index.ts';
import { IngredientList } from './ingredient-list.tsx';
import { NutritionFacts } from './nutrition-facts.tsx';
import { Portions } from './portions.tsx';
import { SafetyNotice } from './safety-notice.tsx';
import { useUnits } from './use-units.ts';

const heading = 'mb-3 text-lg font-semibold';

/** A recipe for as many, and in the units, as were chosen. */
interface Portioned {
  recipe: Recipe;
  /** Its steps have their temperatures in those units. */
  shown: Recipe;
  lines: IngredientLine[];
  chosenCount: number | undefined;
  count: number;
  units: UnitSystem | null;
  setCount: (count: number) => void;
  setUnits: (units: UnitSystem | null) => void;
}

export function usePortioned(recipe: Recipe, firstServings: number | undefined): Portioned {
  const householdUnits = useUnits();
  const [chosenCount, setCount] = useState(recipe.servings ? firstServings : undefined);
  const [chosenUnits, setUnits] = useState<UnitSystem | null>();
  const count = chosenCount ?? recipe.servings ?? 1;
  const units = chosenUnits === undefined ? householdUnits : chosenUnits;
  const lines = ingredientLines({ ...recipe, servings: recipe.servings ?? 1 }, count, units);
  const shown = { ...recipe, steps: recipe.steps.map((step) => withTemperatures(step, units)) };
  return { recipe, shown, lines, chosenCount, count, units, setCount, setUnits };
}

/** Who can eat it, its ingredients and its steps. */
export function RecipeBody({ recipe, shown, lines, count, units, setCount, setUnits }: Portioned): ReactNode {
  return (
    <>
      <SafetyNotice dish={recipe} />
      <div className="grid gap-x-12 gap-y-8 text-md @xl:grid-cols-[2fr_3fr]">
        <section aria-label={t('recipes.form.ingredients')} className="min-w-0">
          <h2 className={heading}>{t('recipes.form.ingredients')}</h2>
          {lines.length === 0 ? (
            <p className="text-muted">{t('recipes.page.noneYet')}</p>
          ) : (
            <Portions recipe={recipe} count={count} units={units} onCount={setCount} onUnits={setUnits} />
          )}
          <div>
            <IngredientList lines={lines} />
          </div>
        </section>
        <Method recipe={shown} />
      </div>
    </>
  );
}

function Method({ recipe: { steps, notes, nutrition } }: { recipe: Recipe }): ReactNode {
  return (
    <section aria-label={t('recipes.form.steps')} className="min-w-0 wrap-anywhere whitespace-pre-line">
      <h2 className={heading}>{t('recipes.form.steps')}</h2>
      {steps.length === 0 && <p className="text-muted">{t('recipes.page.noneYet')}</p>}
      <ol className="space-y-4">
        {steps.map((step, index) => (
          <li key={index} className="flex break-inside-avoid gap-3">
            <span className="grid size-6 shrink-0 place-items-center rounded-full bg-accent-soft text-xs font-semibold text-accent">
              {index + 1}
            </span>
            <p>{step}</p>
          </li>
        ))}
      </ol>
      {notes && (
        <div className="mt-8 rounded-xl bg-hover px-4 py-3">
          <h3 className="font-semibold">{t('recipes.form.notes')}</h3>
          <p>{notes}</p>
        </div>
      )}
      <NutritionFacts nutrition={nutrition} />
    </section>
  );
}
