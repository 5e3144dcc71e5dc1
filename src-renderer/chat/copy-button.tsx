import { Check, Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { platform, reported } from '../core/index.ts';
import { IconButton } from '../ui/index.ts';

const CONFIRMATION_MS = 1500;

export function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const [copied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    if (!(await reported(platform.copy(text)))) return;
    setCopied(true);
    setTimeout(setCopied, CONFIRMATION_MS, false);
  };
  return (
    <IconButton
      size="sm"
      icon={copied ? Check : Copy}
      label={copied ? t('common.copied') : label}
      onClick={() => void copy()}
    />
  );
}
