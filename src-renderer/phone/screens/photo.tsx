import { Camera } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { formatBytes } from '#shared/bytes.ts';
import { HearthError } from '#shared/errors.ts';
import { MAX_PHONE_PHOTO_MEGABYTES, PHONE_ROUTES, type PhotoReading } from '#shared/phones/routes.ts';
import { t } from '#shared/text.ts';
import { platform, reported } from '../../core/index.ts';
import { post } from '../../platform/phone/door.ts';
import { useLink } from '../../platform/phone/link.ts';
import { IngredientList } from '../../recipes/ingredient-list.tsx';
import { Banner, Button, Dialog, IconButton, toast } from '../../ui/index.ts';

const MOST_BYTES = MAX_PHONE_PHOTO_MEGABYTES * 1e6;

/** A reading goes on when its screen is left. */
const usePhoto = create<{ reading: boolean; result?: PhotoReading }>(() => ({ reading: false }));

async function read(photo: File): Promise<PhotoReading> {
  if (photo.size > MOST_BYTES)
    throw new HearthError('media.tooLarge', { file: photo.name, limit: formatBytes(MOST_BYTES) });
  return post<PhotoReading>(PHONE_ROUTES.photo, photo);
}

async function takePhoto(): Promise<void> {
  if (useLink.getState().place === 'away') return toast(t('phones.away.unreachable'), { tone: 'danger' });
  const [photo] = await platform.pickPages();
  if (!(photo instanceof File)) return;
  usePhoto.setState({ reading: true });
  usePhoto.setState({ reading: false, result: (await reported(read(photo)))?.value });
}

export function PhotoButton({ compact = false }: { compact?: boolean }): ReactNode {
  const reading = usePhoto((photo) => photo.reading);
  const label = t(reading ? 'phones.photo.reading' : 'phones.photo.take');
  const onClick = (): void => void takePhoto();
  return compact ? (
    <IconButton
      icon={Camera}
      label={label}
      disabled={reading}
      className="disabled:animate-pulse"
      onClick={onClick}
    />
  ) : (
    <Button icon={Camera} busy={reading} onClick={onClick}>
      {label}
    </Button>
  );
}

/** What came of the photo, over whichever screen is open by then. */
export function PhotoResult(): ReactNode {
  const result = usePhoto((photo) => photo.result);
  if (!result) return null;
  const { outcome, drafts, notices } = result;
  const close = (): void => usePhoto.setState({ result: undefined });
  return (
    <Dialog
      title={t(outcome === 'found' ? 'phones.photo.found' : `review.${outcome}.title`)}
      description={t(outcome === 'found' ? 'phones.photo.review' : 'phones.photo.again')}
      footer={<Button onClick={close}>{t('phones.clash.seen')}</Button>}
      onClose={close}
    >
      {notices.map((notice) => (
        <Banner key={notice}>{notice}</Banner>
      ))}
      {drafts.map(({ id, recipe: { title, ingredients } }) => (
        <section key={id}>
          <h3 className="font-semibold">{title || t('extraction.untitled')}</h3>
          <IngredientList lines={ingredients.map((line) => ({ ...line, changed: false }))} />
        </section>
      ))}
    </Dialog>
  );
}
