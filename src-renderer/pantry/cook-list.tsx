import { CookingPot } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Cookable, CookCard } from '#shared/pantry.ts';
import { t } from '#shared/text.ts';
import { SafetyMark } from '../menu/safety-mark.tsx';
import { formatMinutes } from '../recipes/facts.ts';
import { openRecipe } from '../recipes/places.ts';
import { RecipePhoto } from '../recipes/recipe-photo.tsx';
import { CardFrame } from '../ui/index.ts';

export function CookList({ recipes }: { recipes: Cookable[] }): ReactNode {
  return (
    <ul className="-mx-2 -my-1">
      {recipes.map(({ id, title, photo, minutes, missing, safety }) => (
        <li key={id}>
          <button
            type="button"
            className="flex w-full items-center gap-3 rounded-lg p-2 text-left hover:bg-hover"
            onClick={() => openRecipe(id)}
          >
            <RecipePhoto title={title} photo={photo} className="size-12 rounded-lg" />
            <span className="min-w-0 flex-1 *:block *:truncate">
              <span className="font-medium">{title}</span>
              {missing.length === 0 ? (
                <span className="text-xs text-success">{t('pantry.cook.ready')}</span>
              ) : (
                <span className="text-xs text-muted">
                  {t('pantry.cook.missing', { number: missing.length, names: missing.join(', ') })}
                </span>
              )}
            </span>
            <SafetyMark safety={safety} />
            {minutes !== null && (
              <span className="shrink-0 text-xs text-muted">{formatMinutes(minutes)}</span>
            )}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function CookCardView({ card: { recipes } }: { card: CookCard }): ReactNode {
  if (recipes.length === 0) {
    return <CardFrame icon={CookingPot} title={t('pantry.cook.nothing')} detail={t('pantry.cook.hint')} />;
  }
  return (
    <CardFrame icon={CookingPot} title={t('pantry.parts.cook')} detail={t('pantry.cook.order')}>
      <CookList recipes={recipes} />
    </CardFrame>
  );
}
