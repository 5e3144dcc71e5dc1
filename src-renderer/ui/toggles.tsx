import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { Checkbox as RadixCheckbox, Switch as RadixSwitch } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { useField } from './field.tsx';

/** Name it with a Field or a `<label>` around it, or with `aria-label`. */
interface ToggleProps extends Omit<ComponentProps<'button'>, 'onChange'> {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ onChange, className, ...rest }: ToggleProps): ReactNode {
  return (
    <RadixSwitch.Root
      {...useField()}
      onCheckedChange={onChange}
      className={clsx(
        'h-5 w-9 shrink-0 rounded-full bg-line-strong p-0.5 transition disabled:opacity-45 aria-checked:bg-accent',
        className,
      )}
      {...rest}
    >
      <RadixSwitch.Thumb className="block size-4 rounded-full bg-surface transition data-[state=checked]:translate-x-4" />
    </RadixSwitch.Root>
  );
}

export function Checkbox({ onChange, className, ...rest }: ToggleProps): ReactNode {
  return (
    <RadixCheckbox.Root
      {...useField()}
      onCheckedChange={(checked) => onChange(checked === true)}
      className={clsx(
        'grid size-4.5 shrink-0 place-items-center rounded-[5px] border border-line-strong bg-surface text-on-accent transition phone:relative phone:size-5 phone:after:absolute phone:after:-inset-3 disabled:opacity-45 aria-checked:border-accent aria-checked:bg-accent',
        className,
      )}
      {...rest}
    >
      <RadixCheckbox.Indicator>
        <Check className="size-3 stroke-3" />
      </RadixCheckbox.Indicator>
    </RadixCheckbox.Root>
  );
}
