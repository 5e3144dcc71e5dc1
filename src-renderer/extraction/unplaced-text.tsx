import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { parseIngredient } from '#shared/ingredients/index.ts';
import type { RecipeDraft } from '#shared/recipes.ts';
import { t } from '#shared/text.ts';
import { Button } from '../ui/index.ts';

interface UnplacedTextProps {
  lines: string[];
  recipe: RecipeDraft;
  onPlace: (recipe: RecipeDraft, left: string[]) => void;
}

const PLACES = {
  title: (recipe: RecipeDraft, text: string): RecipeDraft => ({ ...recipe, title: text }),
  ingredient(recipe: RecipeDraft, text: string): RecipeDraft {
    const above = recipe.ingredients.filter((line) => line.text);
    const line = { ...parseIngredient(text), group: above.at(-1)?.group ?? null };
    return { ...recipe, ingredients: [...above, line] };
  },
  step: (recipe: RecipeDraft, text: string): RecipeDraft => ({
    ...recipe,
    steps: [...recipe.steps.filter(Boolean), text],
  }),
};

/** What was read on the page but is not in the draft. A click moves a line in. */
export function UnplacedText({ lines, recipe, onPlace }: UnplacedTextProps): ReactNode {
  if (lines.length === 0) return null;
  const places = [...(recipe.title ? [] : (['title'] as const)), 'ingredient', 'step'] as const;
  return (
    <section aria-label={t('review.unplaced.heading')} className="flex max-h-44 shrink-0 flex-col border-t">
      <h2 className="px-4 pt-2 pb-1 text-xs font-medium text-muted">{t('review.unplaced.heading')}</h2>
      <ul className="overflow-y-auto px-4 pb-2">
        {lines.map((text, index) => (
          <li key={index} className="flex items-center gap-1">
            <span className="min-w-0 flex-1 py-1 wrap-anywhere select-text">{text}</span>
            {places.map((place) => (
              <Button
                key={place}
                size="sm"
                variant="ghost"
                icon={Plus}
                aria-label={`${t(`review.unplaced.${place}`)}: ${text}`}
                onClick={() => onPlace(PLACES[place](recipe, text), lines.toSpliced(index, 1))}
              >
                {t(`review.unplaced.${place}`)}
              </Button>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}
