import { useState, type ReactNode } from 'react';
import { photoAddress } from '#shared/photos.ts';
import { minutesOf, type Recipe } from '#shared/recipes.ts';
import { t } from '#shared/text.ts';
import { platform, reported } from '../core/index.ts';
import { Chip, Dialog } from '../ui/index.ts';
import { browse, UNFILTERED } from './browsing.ts';
import { formatMinutes } from './facts.ts';
import { openRecipes } from './places.ts';
import { RecipePhoto } from './recipe-photo.tsx';

/** What stands above the ingredients: photos, description, times, tags and source. */
export function RecipeIntro({ recipe }: { recipe: Recipe }): ReactNode {
  const { description, tags, source, photos } = recipe;
  const times = [
    ['prep', recipe.prepMinutes],
    ['cook', recipe.cookMinutes],
    ['total', recipe.prepMinutes && recipe.cookMinutes ? minutesOf(recipe) : recipe.totalMinutes],
  ] as const;

  function showTagged(tag: string): void {
    browse({ ...UNFILTERED, tags: [tag] });
    openRecipes();
  }

  return (
    <div className="grid gap-x-12 gap-y-6 @xl:grid-cols-[2fr_3fr]">
      {photos.length > 0 && <Photos recipe={recipe} />}
      <div className="min-w-0 space-y-4 only:col-span-full *:empty:hidden">
        <p className="max-w-column text-md wrap-anywhere whitespace-pre-line text-muted">{description}</p>
        <dl className="flex gap-8">
          {times.map(([kind, minutes]) =>
            minutes ? (
              <div key={kind}>
                <dt className="text-xs text-muted">{t(`recipes.time.${kind}`)}</dt>
                <dd className="text-md font-medium">{formatMinutes(minutes)}</dd>
              </div>
            ) : null,
          )}
        </dl>
        <div className="flex flex-wrap gap-1.5 print:hidden">
          {tags.map((tag) => (
            <Chip key={tag} onClick={() => showTagged(tag)}>
              {tag}
            </Chip>
          ))}
        </div>
        {source && <Source source={source} />}
      </div>
    </div>
  );
}

function Photos({ recipe: { title, photos } }: { recipe: Recipe }): ReactNode {
  const [enlarged, setEnlarged] = useState<string>();
  return (
    <div className="flex min-w-0 flex-wrap content-start gap-2">
      {photos.map((photo, index) => (
        <button
          key={photo}
          type="button"
          aria-label={t('recipes.page.enlarge', { number: index + 1 })}
          className="size-14 cursor-zoom-in overflow-hidden rounded-lg first:h-60 first:w-full first:rounded-2xl print:not-first:hidden"
          onClick={() => setEnlarged(photo)}
        >
          <RecipePhoto
            title={title}
            photo={photo}
            size={index === 0 ? 'full' : 'thumbnail'}
            className="size-full"
          />
        </button>
      ))}
      {enlarged && (
        <Dialog shape="wide" title={title} onClose={() => setEnlarged(undefined)}>
          <img alt={title} src={photoAddress(enlarged)} className="mx-auto rounded-lg" />
        </Dialog>
      )}
    </div>
  );
}

function Source({ source }: { source: string }): ReactNode {
  const address = /^https?:\/\//i.test(source) ? URL.parse(source) : null;
  if (!address) return <p className="wrap-anywhere text-muted">{t('recipes.page.from', { source })}</p>;
  return (
    <button
      type="button"
      role="link"
      title={address.href}
      className="block text-accent hover:underline"
      onClick={() => void reported(platform.openLink(address.href))}
    >
      {t('recipes.page.from', { source: address.hostname.replace(/^www\./, '') })}
    </button>
  );
}
