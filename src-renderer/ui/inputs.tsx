import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useField } from './field.tsx';

const box =
  'rounded-lg border border-line-strong/50 bg-surface px-2.5 text-sm text-ink -outline-offset-1 disabled:opacity-45 aria-invalid:border-danger';

/** Fills its container; to make it narrower, give it a `max-w-*`. */
export function Input({ className, ...rest }: ComponentProps<'input'>): ReactNode {
  return (
    <input {...useField()} className={clsx(box, 'h-8 w-full min-w-0 phone:h-10', className)} {...rest} />
  );
}

/** Grows with its text. */
export function Textarea({ className, ...rest }: ComponentProps<'textarea'>): ReactNode {
  return (
    <textarea
      {...useField()}
      className={clsx(
        box,
        'block field-sizing-content max-h-80 min-h-16 w-full resize-none py-1.5',
        className,
      )}
      {...rest}
    />
  );
}

interface SelectProps<Value extends string> extends Omit<ComponentProps<'select'>, 'value' | 'onChange'> {
  value: Value;
  options: readonly { value: Value; label: string; disabled?: boolean; lang?: string }[];
  onChange: (value: Value) => void;
}

export function Select<Value extends string>({
  options,
  onChange,
  className,
  ...rest
}: SelectProps<Value>): ReactNode {
  return (
    <div className={clsx('relative min-w-0', className)}>
      <select
        {...useField()}
        className={clsx(box, 'flex h-8 w-full items-center truncate pr-8 phone:h-10')}
        onChange={(event) => onChange(event.target.value as Value)}
        {...rest}
      >
        {options.map(({ value, label, disabled, lang }) => (
          <option key={value} value={value} disabled={disabled} lang={lang}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown className="pointer-events-none absolute top-2 right-2 text-muted phone:top-3" />
    </div>
  );
}
