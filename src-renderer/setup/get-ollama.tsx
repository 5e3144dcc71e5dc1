import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { attempt, platform, reported } from '../core/index.ts';
import { Button, toast } from '../ui/index.ts';

const DOWNLOAD_PAGE = 'https://ollama.com/download';

export function GetOllama({ onFound }: { onFound: () => void }): ReactNode {
  async function lookAgain(): Promise<void> {
    const plan = await attempt('setup.plan', { engine: 'ollama' });
    if (plan?.value.ollama) onFound();
    else if (plan) toast(t('setup.ollama.stillMissing'));
  }

  return (
    <div className="space-y-4 rounded-xl border bg-surface p-4 text-center shadow-card">
      <p>{t('setup.ollama.needed')}</p>
      <div className="flex justify-center gap-2">
        <Button
          variant="primary"
          icon={ExternalLink}
          onClick={() => void reported(platform.openLink(DOWNLOAD_PAGE))}
        >
          {t('setup.ollama.download')}
        </Button>
        <Button onClick={() => void lookAgain()}>{t('setup.ollama.lookAgain')}</Button>
      </div>
    </div>
  );
}
