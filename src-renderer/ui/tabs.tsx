import { clsx } from 'clsx';
import { Tabs as RadixTabs, RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';

interface Choice<Value extends string> {
  /** Names the group for screen readers. */
  label: string;
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange: (value: Value) => void;
}

const pill = 'h-8 rounded-lg px-2.5 text-left -outline-offset-2 hover:bg-hover aria-selected:bg-hover';
const looks = {
  line: {
    list: 'mb-6 flex-wrap gap-x-6 border-b',
    tab: '-mb-px h-10 border-b-2 border-transparent aria-selected:border-accent',
  },
  wrapped: { list: 'mb-6 flex-wrap gap-0.5 border-b pb-3', tab: pill },
  side: { list: 'sticky top-6 w-40 shrink-0 flex-col gap-0.5', tab: `${pill} truncate` },
};

interface TabsProps<Value extends string> extends Choice<Value> {
  /** `wrapped` and `side` are for more tabs than fit on a line. */
  look?: keyof typeof looks;
  /** The part that `value` names. */
  children: ReactNode;
}

/** The parts of a screen. */
export function Tabs<Value extends string>({
  label,
  value,
  options,
  onChange,
  look = 'line',
  children,
}: TabsProps<Value>): ReactNode {
  return (
    <RadixTabs.Root
      value={value}
      onValueChange={(next) => onChange(next as Value)}
      orientation={look === 'side' ? 'vertical' : 'horizontal'}
      className={clsx(look === 'side' && 'flex items-start gap-8')}
    >
      <RadixTabs.List aria-label={label} className={clsx('flex print:hidden', looks[look].list)}>
        {options.map((option) => (
          <RadixTabs.Trigger
            key={option.value}
            value={option.value}
            className={clsx(
              'font-medium text-muted transition hover:text-ink aria-selected:text-ink',
              looks[look].tab,
            )}
          >
            {option.label}
          </RadixTabs.Trigger>
        ))}
      </RadixTabs.List>
      <RadixTabs.Content value={value} tabIndex={-1} className="min-w-0 flex-1 outline-none">
        {children}
      </RadixTabs.Content>
    </RadixTabs.Root>
  );
}

/** One of a few values, all in view. */
export function Segmented<Value extends string>({
  label,
  value,
  options,
  onChange,
}: Choice<Value>): ReactNode {
  return (
    <RadioGroup.Root
      aria-label={label}
      value={value}
      onValueChange={(next) => onChange(next as Value)}
      className="inline-flex shrink-0 rounded-lg bg-hover p-0.5 print:hidden"
    >
      {options.map((option) => (
        <RadioGroup.Item
          key={option.value}
          value={option.value}
          className="h-7 rounded-md px-3 font-medium text-muted transition hover:text-ink phone:h-9 aria-checked:bg-surface aria-checked:text-ink aria-checked:shadow-card"
        >
          {option.label}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
