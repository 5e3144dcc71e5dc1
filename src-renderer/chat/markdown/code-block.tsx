import type { ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { CopyButton } from '../copy-button.tsx';
import { PlainText } from '../plain-text.tsx';
import { Highlighted } from './highlighted.tsx';
import { Maths } from './maths.tsx';

/** Longer code is shown without colours. */
const MAX_HIGHLIGHTED = 10_000;

export function CodeBlock({ code, language }: { code: string; language: string }): ReactNode {
  const name = /\S{1,30}/.exec(language)?.[0];
  if (name === 'math' && code.length <= MAX_HIGHLIGHTED) return <Maths source={code} tex={code} display />;
  return (
    <figure className="rounded-xl border bg-sunken">
      <figcaption className="flex items-center justify-between pt-1 pr-1 pl-4 text-xs text-muted select-none">
        <span>{name ?? t('chat.markdown.code')}</span>
        <CopyButton text={code} label={t('chat.markdown.copyCode')} />
      </figcaption>
      <pre className="overflow-x-auto px-4 pb-3 font-mono text-[13px] leading-5">
        {code.length > MAX_HIGHLIGHTED ? (
          <PlainText text={code} />
        ) : name ? (
          <Highlighted code={code} language={name} />
        ) : (
          code
        )}
      </pre>
    </figure>
  );
}
