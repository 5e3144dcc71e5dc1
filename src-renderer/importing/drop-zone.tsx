import { Import } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { platform } from '../core/index.ts';
import { PdfChoice } from '../extraction/pdf-choice.tsx';
import { readPages } from '../extraction/readings.ts';
import { isPicture, pastedFiles } from '../extraction/sources.ts';
import { toast } from '../ui/index.ts';
import { openFiles } from './file-kinds.ts';

function carriesFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes('Files') ?? false;
}

function take(files: File[]): void {
  const paths = files.map(platform.pathOf).filter(Boolean);
  if (paths.length > 0) openFiles(paths);
  else if (files.some(isPicture)) readPages(files.filter(isPicture));
  else toast(t('importing.drop.notOnDisk'));
}

/** Takes files dropped or pasted anywhere in the window, unless a part of the page took them first with `preventDefault`. */
export function DropZone(): ReactNode {
  const [over, setOver] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', listener: (event: DragEvent) => void): void =>
      window.addEventListener(type, listener, { signal: listening.signal });
    on('dragover', (event) => {
      if (!carriesFiles(event)) return;
      setOver(!event.defaultPrevented);
      event.preventDefault();
    });
    on('dragleave', ({ relatedTarget }) => {
      if (!relatedTarget) setOver(false);
    });
    on('drop', (event) => {
      setOver(false);
      if (!carriesFiles(event) || event.defaultPrevented) return;
      event.preventDefault();
      take([...(event.dataTransfer?.files ?? [])]);
    });
    window.addEventListener(
      'paste',
      (event) => {
        const files = pastedFiles(event);
        if (files.length > 0) take(files);
      },
      { signal: listening.signal },
    );
    return () => listening.abort();
  }, []);

  return (
    <>
      <PdfChoice />
      {over && (
        <div className="pointer-events-none fixed inset-0 z-50 animate-appear bg-canvas/90 p-4 backdrop-blur-sm">
          <div className="grid h-full place-content-center justify-items-center gap-1 rounded-2xl border-2 border-dashed border-accent">
            <Import className="mb-2 size-8 text-accent" />
            <p className="text-base font-semibold">{t('importing.drop.title')}</p>
            <p className="text-muted">{t('importing.drop.detail')}</p>
          </div>
        </div>
      )}
    </>
  );
}
