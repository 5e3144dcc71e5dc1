import { ArrowLeft, CircleAlert, ScanText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Extraction, ExtractionProgress, Reading } from '#shared/extraction.ts';
import { t } from '#shared/text.ts';
import { attempt, useQuery } from '../core/index.ts';
import { openRecipes } from '../recipes/places.ts';
import { PhotoReaderOffer } from '../setup/photo-reader.tsx';
import { Banner, Button, EmptyState, IconButton, Progress, QueryView, Segmented } from '../ui/index.ts';
import { DraftEditor } from './draft-editor.tsx';
import { FromPhotoButton } from './from-photo-button.tsx';
import { NoRecipe } from './no-recipe.tsx';
import { useReadings } from './readings.ts';

function Working({ id, stage, done, total }: ExtractionProgress): ReactNode {
  const label = t(`review.stage.${stage}`);
  return (
    <div className="m-auto grid w-80 justify-items-center gap-4">
      <ScanText className="size-8 text-accent" />
      <p role="status" className="font-medium">
        {label}{' '}
        {total > 1 && (
          <span className="font-normal text-muted">
            {t('review.place', { number: Math.min(done + 1, total), total })}
          </span>
        )}
      </p>
      <Progress label={label} value={total > 1 ? done / total : null} />
      <Button onClick={() => void attempt('extraction.stop', { id })}>{t('review.stop')}</Button>
    </div>
  );
}

function provenance({ readBy, model, local }: Reading): string {
  const reader = t(`review.readBy.${readBy === 'ocr' && model ? 'sorted' : readBy}`, { model: model ?? '' });
  return t(local ? 'review.readBy.local' : 'review.readBy.cloud', { reader });
}

function Review({ extraction }: { extraction: Extraction }): ReactNode {
  const { drafts, notices } = extraction;
  const [chosen, setChosen] = useState<string>();
  const draft = drafts.find(({ id }) => String(id) === chosen) ?? drafts[0];
  const options = drafts.map(({ id, recipe }) => ({
    value: String(id),
    label: recipe.title || t('extraction.untitled'),
  }));
  return (
    <>
      <header className="flex min-h-12 shrink-0 flex-wrap items-center gap-x-2 border-b pr-6 pl-3">
        <IconButton icon={ArrowLeft} label={t('recipes.page.back')} onClick={openRecipes} />
        <h1 className="flex-1 font-medium">{t('review.title')}</h1>
        <p className="text-xs text-muted">{provenance(extraction)}</p>
      </header>
      {draft && drafts.length > 1 && (
        <div className="flex items-center gap-3 overflow-x-auto border-b px-6 py-2 whitespace-nowrap">
          <span className="text-muted">{t('review.recipes')}</span>
          <Segmented
            label={t('review.recipes')}
            value={String(draft.id)}
            options={options}
            onChange={setChosen}
          />
        </div>
      )}
      <div className="grid min-h-0 flex-1 grid-cols-2">
        {draft ? (
          <DraftEditor key={draft.id} extraction={extraction} draft={draft}>
            {extraction.lacksPhotoReader && <PhotoReaderOffer />}
            {notices.map((notice) => (
              <Banner key={notice}>{notice}</Banner>
            ))}
          </DraftEditor>
        ) : (
          <NoRecipe extraction={extraction} />
        )}
      </div>
    </>
  );
}

function Kept({ id }: { id: string }): ReactNode {
  const back = <Button onClick={openRecipes}>{t('recipes.page.back')}</Button>;
  return (
    <QueryView query={useQuery('extraction.get', { id }, ['extraction'])}>
      {(extraction) =>
        extraction ? (
          <Review extraction={extraction} />
        ) : (
          <EmptyState icon={ScanText} title={t('review.gone')} action={back} />
        )
      }
    </QueryView>
  );
}

/** Pages while they are read, then beside their drafts. */
export function ReviewScreen({ id }: { id: string }): ReactNode {
  const {
    running: { [id]: progress },
    refused,
  } = useReadings();
  if (progress) return <Working {...progress} />;
  if (refused?.id !== id) return <Kept id={id} />;
  return (
    <div role="alert" className="m-auto">
      <EmptyState
        icon={CircleAlert}
        title={t('common.failed')}
        description={refused.cause}
        action={<FromPhotoButton label={t('review.another')} />}
      />
    </div>
  );
}
