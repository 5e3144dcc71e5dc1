import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FoundPassage } from '#shared/commands/knowledge.ts';
import { t } from '#shared/text.ts';
import { platform, reported, useQuery } from '../core/index.ts';
import { Banner, Button, Dialog, QueryView, toast } from '../ui/index.ts';
import { placeOf } from './names.ts';

async function copy(text: string): Promise<void> {
  if (await reported(platform.copy(text))) toast(t('knowledge.passage.copied'));
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}

function Cited({ text }: { text: string }): ReactNode {
  return (
    <blockquote
      ref={reveal}
      aria-label={t('knowledge.passage.cited')}
      className="-mx-3 rounded-lg border-l-2 border-accent bg-accent-soft px-3 py-2 text-ink"
    >
      {text}
    </blockquote>
  );
}

/** A passage, marked among the text around it. */
export function PassageDialog({
  passage,
  onClose,
}: {
  passage: FoundPassage;
  onClose: () => void;
}): ReactNode {
  const { file, text, position, stale } = passage;
  const around = useQuery('knowledge.around', { file, text, position });
  const footer = (
    <>
      <Button variant="ghost" onClick={() => void copy(file)}>
        {t('knowledge.passage.copyPath')}
      </Button>
      <Button icon={Copy} onClick={() => void copy(text)}>
        {t('knowledge.passage.copy')}
      </Button>
    </>
  );
  return (
    <Dialog shape="wide" title={placeOf(passage)} description={file} footer={footer} onClose={onClose}>
      <QueryView query={around}>
        {(passages) => (
          <>
            {passages.length === 0 && <Banner tone="warning">{t('knowledge.passage.gone')}</Banner>}
            {passages.length > 0 && stale && <Banner>{t('knowledge.passage.stale')}</Banner>}
            <div tabIndex={0} className="space-y-3 rounded-sm wrap-anywhere whitespace-pre-line text-muted">
              {(passages.length > 0 ? passages : [passage]).map((each) =>
                each.text === text ? (
                  <Cited key={each.position} text={text} />
                ) : (
                  <p key={each.position}>{each.text}</p>
                ),
              )}
            </div>
          </>
        )}
      </QueryView>
    </Dialog>
  );
}
