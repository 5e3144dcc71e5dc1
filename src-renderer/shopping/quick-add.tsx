import { Plus } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { fold } from '#shared/fold.ts';
import { t } from '#shared/text.ts';
import { platform } from '../core/index.ts';
import { Button, Chip, Textarea } from '../ui/index.ts';

interface QuickAddProps {
  label: string;
  placeholder: string;
  /** Names to offer, the likeliest first. */
  suggestions?: string[];
  /** Gives null when it failed, and the text comes back. */
  onAdd: (text: string) => Promise<object | null>;
}

const MOST_OFFERED = 6;
/** The words being typed: those after the last comma, line break or number. */
const LAST_WORDS = /(?:\p{L}[^\d,;，；、\n]{0,60})?$/u;

/** One line that grows, so that a pasted list keeps its line breaks. */
export function QuickAdd({ label, placeholder, suggestions, onAdd }: QuickAddProps): ReactNode {
  const [text, setText] = useState('');
  const box = useRef<HTMLTextAreaElement>(null);

  async function add(typed: string): Promise<void> {
    if (!typed.trim()) return;
    setText('');
    if (!(await onAdd(typed))) setText((typedSince) => [typed, typedSince].filter(Boolean).join(', '));
  }

  return (
    <div className="phone:flex phone:flex-col-reverse print:hidden">
      <div className="flex items-start gap-2">
        <Textarea
          ref={box}
          autoFocus={platform.user === 'owner'}
          enterKeyHint="done"
          rows={1}
          aria-label={label}
          placeholder={placeholder}
          className="min-h-10! px-3 py-[9px]"
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey) return;
            event.preventDefault();
            void add(text);
          }}
        />
        <Button
          variant="primary"
          icon={Plus}
          className="h-10"
          disabled={!text.trim()}
          onClick={() => void add(text)}
        >
          {t('common.add')}
        </Button>
      </div>
      {suggestions && (
        // The row keeps its height when it is empty, so that the list under it stays where it is.
        <div
          role="group"
          aria-label={t('shopping.add.suggestions')}
          className="mt-2 -mb-4 flex h-7 gap-1.5 phone:mt-0 phone:mb-2 phone:h-8 phone:overflow-x-auto phone:empty:hidden"
        >
          {completions(text, suggestions).map(({ name, whole }) => (
            <Chip
              key={name}
              onClick={() => {
                box.current?.focus();
                void add(whole);
              }}
            >
              {name}
            </Chip>
          ))}
        </div>
      )}
    </div>
  );
}

/** The names that go on from what is typed, each with the whole text that it makes: "2 l mi" and "2 l milk". */
function completions(text: string, names: string[]): { name: string; whole: string }[] {
  const words = LAST_WORDS.exec(text)?.[0] ?? '';
  const starts = words ? [...words.matchAll(/(?<=^| )\S/g)].map(({ index }) => index) : [0];
  const found = starts.map((start) => {
    const begun = words.slice(start);
    const before = text.slice(0, text.length - begun.length);
    const fitting = names.filter((name) => ` ${fold(name)}`.includes(` ${fold(begun)}`));
    return fitting.slice(0, MOST_OFFERED).map((name) => ({ name, whole: before + name }));
  });
  return found.find(({ length }) => length > 0) ?? [];
}
