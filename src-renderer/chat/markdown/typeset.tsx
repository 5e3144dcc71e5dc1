import { renderToString } from 'katex';
import 'katex/dist/katex.min.css';
import type { PropsWithChildren, ReactNode } from 'react';
import type { Formula } from './formulas.ts';

/** The most that a formula may ask for as a width or a height, in ems. */
const MAX_SIZE = 20;

function htmlOf(tex: string, displayMode: boolean): string | undefined {
  try {
    return renderToString(tex, { displayMode, strict: false, maxSize: MAX_SIZE });
  } catch {
    return undefined;
  }
}

/** Its children stand in for TeX that cannot be read, or that has not all arrived. */
export function Typeset({ tex, display, children }: PropsWithChildren<Omit<Formula, 'source'>>): ReactNode {
  const html = htmlOf(tex, display);
  // KaTeX escapes the text, and makes no link, image or style of the author's unless it is told to trust them.
  return html ? <span dangerouslySetInnerHTML={{ __html: html }} /> : children;
}
