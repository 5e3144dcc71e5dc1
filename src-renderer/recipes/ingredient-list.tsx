import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { groupsOf, type IngredientLine } from '#shared/recipes.ts';
import { Checkbox } from '../ui/index.ts';

const LEADING_NUMBER = /^([\p{N}][\p{N}\s/.,–-]*)/u;

export interface Ticks {
  /** Positions in the list. */
  ticked: number[];
  onChange: (ticked: number[]) => void;
}

export function IngredientList({ lines, ticks }: { lines: IngredientLine[]; ticks?: Ticks }): ReactNode {
  return groupsOf(lines).map(({ name, start, items }) => (
    <div key={start} className="not-first-of-type:mt-4">
      {name && <h3 className="mb-1 font-semibold wrap-anywhere text-accent">{name}</h3>}
      <ul className="divide-y">
        {items.map(({ text }, index) => (
          <li key={index} className="py-2 wrap-anywhere print:py-1">
            {ticks ? <Tickable text={text} position={start + index} {...ticks} /> : <Line text={text} />}
          </li>
        ))}
      </ul>
    </div>
  ));
}

function Line({ text }: { text: string }): ReactNode {
  const number = LEADING_NUMBER.exec(text)?.[0] ?? '';
  return (
    <>
      <span className="font-semibold">{number}</span>
      {text.slice(number.length)}
    </>
  );
}

function Tickable({
  text,
  position,
  ticked,
  onChange,
}: Ticks & { text: string; position: number }): ReactNode {
  const done = ticked.includes(position);
  return (
    <label className="flex items-start gap-3">
      <Checkbox
        className="mt-1.25 phone:mt-px"
        checked={done}
        onChange={() => onChange(done ? ticked.filter((other) => other !== position) : [...ticked, position])}
      />
      <span className={clsx(done && 'text-muted line-through')}>
        <Line text={text} />
      </span>
    </label>
  );
}
