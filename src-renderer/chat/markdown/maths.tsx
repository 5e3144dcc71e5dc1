import { memo, type ReactNode } from 'react';
import { lazyPart } from '../../core/lazy-part.ts';
import type { Formula } from './formulas.ts';

const Typeset = lazyPart(() => import('./typeset.tsx'), 'Typeset');

/** The typesetter and its fonts load with the first formula. Until then it shows as it was written. */
export const Maths = memo(function Maths({ source, tex, display }: Formula): ReactNode {
  return (
    <span className={display ? 'maths-display' : undefined}>
      <Typeset tex={tex} display={display}>
        <span className="whitespace-pre-wrap">{source}</span>
      </Typeset>
    </span>
  );
});
