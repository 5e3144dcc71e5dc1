import { Download, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { formatBytes } from '#shared/bytes.ts';
import { messageOf } from '#shared/errors.ts';
import { PHOTO_READER } from '#shared/installing.ts';
import { t } from '#shared/text.ts';
import { call, useQuery } from '../core/index.ts';
import { Banner, Button } from '../ui/index.ts';

/** It outlives the screen that began it. */
const useGetting = create<{ working?: boolean; failure?: string }>(() => ({}));

export async function getPhotoReader(): Promise<void> {
  useGetting.setState({ working: true }, true);
  const failure = await call('setup.photoReader', {}).then(() => undefined, messageOf);
  useGetting.setState({ failure }, true);
}

/** For pages that were read without the photo reader: offers it, and says when they can be read again. */
export function PhotoReaderOffer(): ReactNode {
  const { data: has } = useQuery('setup.hasPhotoReader', {}, ['models', 'settings']);
  const { working, failure } = useGetting();
  if (has === undefined) return null;
  if (has)
    return (
      <Banner tone="accent" icon={Sparkles}>
        {t('setup.photoReader.ready')}
      </Banner>
    );
  const button = (
    <Button size="sm" icon={Download} busy={working} onClick={() => void getPhotoReader()}>
      {t('setup.embedder.get', { size: formatBytes(PHOTO_READER.downloadBytes) })}
    </Button>
  );
  return (
    <Banner tone={failure ? 'warning' : 'neutral'} icon={failure ? undefined : Sparkles} action={button}>
      {failure ? t('setup.photoReader.failed', { cause: failure }) : t('setup.photoReader.offer')}
    </Banner>
  );
}
