import { ChevronLeft, ChevronRight, RotateCwSquare, ZoomIn, ZoomOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Extraction, Place } from '#shared/extraction.ts';
import { t } from '#shared/text.ts';
import { Button, ConfirmDialog, IconButton } from '../ui/index.ts';
import { PageView } from './page-view.tsx';
import { readAgain } from './readings.ts';

const ZOOM = { step: 1.5, steps: 4 };

interface PhotoPaneProps {
  extraction: Extraction;
  firstPage?: number;
  /** Where the selected line stands. The pane turns to its page. */
  place?: Place | null;
  /** Goes at the foot of the pane. */
  children?: ReactNode;
}

export function PhotoPane({
  extraction: { id, pages, drafts },
  firstPage = 0,
  place,
  children,
}: PhotoPaneProps): ReactNode {
  // A turn is only shown until the pages are read again, so that half a turn costs one reading.
  const [{ index, quarterTurns }, setView] = useState({ index: firstPage, quarterTurns: 0 });
  const [zoomSteps, setZoomSteps] = useState(0);
  const [confirming, setConfirming] = useState(false);
  const [followed, setFollowed] = useState('null');
  const turnTo = (page: number): void => setView({ index: page, quarterTurns: 0 });
  const read = (): void => readAgain(id, index, quarterTurns);

  const selected = JSON.stringify(place ?? null);
  if (selected !== followed) {
    setFollowed(selected);
    if (place && place.page !== index) turnTo(place.page);
  }

  const page = pages[index];
  const position = { number: index + 1, total: pages.length };
  return (
    <section
      aria-label={t('review.photo.label')}
      className="flex min-h-0 min-w-0 flex-col border-r bg-sunken"
    >
      {page && (
        <PageView
          page={page}
          label={t('review.photo.page', position)}
          zoom={ZOOM.step ** zoomSteps}
          quarterTurns={quarterTurns}
          highlight={place?.page === index ? place.box : undefined}
        />
      )}
      <div className="flex min-h-14 flex-wrap items-center gap-1 border-t px-4 py-2">
        <IconButton
          icon={ZoomOut}
          label={t('review.photo.zoomOut')}
          disabled={zoomSteps === 0}
          onClick={() => setZoomSteps(zoomSteps - 1)}
        />
        <IconButton
          icon={ZoomIn}
          label={t('review.photo.zoomIn')}
          disabled={zoomSteps === ZOOM.steps}
          onClick={() => setZoomSteps(zoomSteps + 1)}
        />
        <IconButton
          icon={RotateCwSquare}
          label={t('review.photo.rotate')}
          onClick={() => setView({ index, quarterTurns: (quarterTurns + 1) % 4 })}
        />
        {pages.length > 1 && (
          <div className="mx-auto flex items-center gap-1 text-muted tabular-nums">
            <IconButton
              icon={ChevronLeft}
              label={t('review.photo.previous')}
              disabled={index === 0}
              onClick={() => turnTo(index - 1)}
            />
            {t('review.place', position)}
            <IconButton
              icon={ChevronRight}
              label={t('review.photo.next')}
              disabled={index === pages.length - 1}
              onClick={() => turnTo(index + 1)}
            />
          </div>
        )}
        <Button
          variant={quarterTurns > 0 ? 'primary' : 'ghost'}
          className="ml-auto"
          onClick={() => (drafts.length > 0 ? setConfirming(true) : read())}
        >
          {t('review.photo.readAgain')}
        </Button>
      </div>
      {children}
      {confirming && (
        <ConfirmDialog
          title={t('review.photo.replaceTitle')}
          description={t('review.photo.replaceDescription')}
          confirmLabel={t('review.photo.readAgain')}
          onConfirm={read}
          onClose={() => setConfirming(false)}
        />
      )}
    </section>
  );
}
