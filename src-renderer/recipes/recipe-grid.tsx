import { Heart } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { VirtuosoGrid } from 'react-virtuoso';
import type { RecipePage, RecipeSummary } from '#shared/recipes.ts';
import { t } from '#shared/text.ts';
import { SafetyMark } from '../menu/safety-mark.tsx';
import { useBrowsing } from './browsing.ts';
import { cookedOn, factsOf } from './facts.ts';
import { openRecipe } from './places.ts';
import { RecipePhoto } from './recipe-photo.tsx';

/** So many are drawn before the grid has been measured, and are in view without scrolling. */
const FIRST_TILES = 8;

interface RecipeGridProps {
  page: RecipePage;
  onScrolledTo: (index: number) => void;
}

export function RecipeGrid({ page: { total, offset, recipes }, onScrolledTo }: RecipeGridProps): ReactNode {
  const [holder, setHolder] = useState<HTMLElement | null>(null);
  const [start] = useState(Math.min(useBrowsing.getState().position, total - 1));
  const scroller = holder?.closest<HTMLElement>('.overflow-y-auto');

  return (
    <div ref={setHolder}>
      {scroller && (
        <VirtuosoGrid
          customScrollParent={scroller}
          totalCount={total}
          {...(start < FIRST_TILES
            ? { initialItemCount: Math.min(total, FIRST_TILES) }
            : { initialTopMostItemIndex: { index: start, align: 'center' } })}
          increaseViewportBy={300}
          listClassName="grid grid-cols-[repeat(auto-fill,minmax(13rem,1fr))] gap-4"
          rangeChanged={({ startIndex }) => onScrolledTo(startIndex)}
          itemContent={(index) => <Tile recipe={recipes[index - offset]} position={index} />}
        />
      )}
    </div>
  );
}

function Tile({ recipe, position }: { recipe: RecipeSummary | undefined; position: number }): ReactNode {
  const byDate = useBrowsing(({ order }) => order === 'lastCooked' || order === 'longestAgo');
  if (!recipe) return <div className="h-62 rounded-xl bg-hover" />;
  return (
    <button
      type="button"
      className="flex h-62 w-full flex-col overflow-hidden rounded-xl border bg-surface text-left shadow-card transition hover:border-line-strong/60"
      onClick={() => {
        useBrowsing.setState({ position });
        openRecipe(recipe.id);
      }}
    >
      <RecipePhoto title={recipe.title} photo={recipe.photo} className="h-40 w-full" />
      <span className="mx-3 mt-2.5 line-clamp-2 font-medium wrap-anywhere">{recipe.title}</span>
      <span className="mt-auto flex w-full items-center gap-1.5 px-3 pb-2.5 text-xs text-muted">
        <span className="flex-1 truncate">{byDate ? cookedOn(recipe.lastCooked) : factsOf(recipe)}</span>
        <SafetyMark safety={recipe.safety} />
        {recipe.favourite && (
          <span role="img" aria-label={t('recipes.favourite')}>
            <Heart className="size-3.5 fill-current text-accent" />
          </span>
        )}
      </span>
    </button>
  );
}
