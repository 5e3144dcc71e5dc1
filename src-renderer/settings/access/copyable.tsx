import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { platform, reported } from '../../core/index.ts';
import { IconButton, toast } from '../../ui/index.ts';

async function copy(text: string): Promise<void> {
  if (await reported(platform.copy(text))) toast(t('access.copied'));
}

export function Copyable({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <figure aria-label={label} className="space-y-1.5">
      <figcaption className="font-medium">{label}</figcaption>
      <div className="flex items-start gap-2 rounded-lg bg-hover p-1 pl-3">
        <pre className="min-w-0 flex-1 self-center py-1.5 font-mono text-xs wrap-anywhere whitespace-pre-wrap select-text">
          {text}
        </pre>
        <IconButton icon={Copy} label={t('access.copy')} onClick={() => void copy(text)} />
      </div>
    </figure>
  );
}
