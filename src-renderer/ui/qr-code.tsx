import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { encode } from 'uqr';

/** Black on white in both themes, which is what cameras expect. */
export function QrCode({
  text,
  label,
  className,
}: Record<'text' | 'label' | 'className', string>): ReactNode {
  const { size, data } = encode(text, { ecc: 'L', border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={clsx('shrink-0 rounded-xl border', className)}
    >
      <rect width={size} height={size} fill="white" />
      <path d={squares.join('')} fill="black" />
    </svg>
  );
}
