import { CornerDownLeft, Search } from 'lucide-react';
import { Dialog } from 'radix-ui';
import {
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { t } from '#shared/text.ts';
import { Banner } from '../ui/index.ts';
import type { Entry } from './entries.ts';
import { useResults, type Sources } from './use-results.ts';

const LONGEST_QUERY = 500;
const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

interface RowProps {
  id: string;
  entry: Entry;
  active: boolean;
  onPoint: () => void;
  onPick: () => void;
}

function Row({ id, entry: { icon: Icon, label, detail }, active, onPoint, onPick }: RowProps): ReactNode {
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (active) row.current?.scrollIntoView({ block: 'nearest' });
  }, [active]);
  return (
    <div
      ref={row}
      id={id}
      role="option"
      aria-selected={active}
      onPointerMove={onPoint}
      onClick={onPick}
      className="flex h-9 scroll-mt-9 scroll-mb-2 items-center gap-2.5 rounded-lg px-2.5 aria-selected:bg-hover"
    >
      <Icon className={active ? 'text-accent' : 'text-muted'} />
      <span className="truncate">{label}</span>
      <span className="min-w-0 flex-1 truncate text-xs text-muted">{detail}</span>
      {active && <CornerDownLeft className="size-3.5 text-muted" />}
    </div>
  );
}

/** One box that finds screens, settings, actions, agents, what the household has, and conversations. */
export function Palette({ onClose, ...sources }: Sources & { onClose: () => void }): ReactNode {
  const listId = useId();
  const [opener] = useState(document.activeElement);
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState<string>();
  const [entered, setEntered] = useState(false);
  const { groups, searching, error } = useResults(typed.trim(), sources);
  const entries = groups.flatMap((group) => group.entries);
  const active = entries.find(({ id }) => id === chosen) ?? entries[0];
  const rowId = (entry: Entry): string => `${listId}-${entries.indexOf(entry)}`;

  function pick(entry: Entry): void {
    onClose();
    entry.run();
  }

  // Enter can outrun the search, and must take what the whole query finds.
  const pickActive = useEffectEvent(() => active && pick(active));
  useEffect(() => {
    if (entered && !searching) pickActive();
  }, [entered, searching]);

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step === undefined && event.key !== 'Enter') return;
    event.preventDefault();
    if (step === undefined) setEntered(true);
    else if (active) setChosen(entries.at((entries.indexOf(active) + step) % entries.length)?.id);
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 bg-scrim" />
        <Dialog.Content
          aria-describedby={undefined}
          onCloseAutoFocus={() => {
            // A screen that was opened may have put the focus where it belongs.
            if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
          }}
          className="fixed inset-x-4 top-[12%] z-40 mx-auto flex max-h-[min(28rem,76%)] max-w-xl animate-appear flex-col overflow-hidden rounded-2xl border bg-surface shadow-float outline-none"
        >
          <Dialog.Title className="sr-only">{t('palette.title')}</Dialog.Title>
          <div className="flex h-12 shrink-0 items-center gap-2.5 border-b px-4.5">
            <Search className="text-muted" />
            <input
              role="combobox"
              aria-label={t('palette.title')}
              aria-expanded
              aria-controls={listId}
              aria-activedescendant={active && rowId(active)}
              aria-autocomplete="list"
              placeholder={t('palette.placeholder')}
              maxLength={LONGEST_QUERY}
              value={typed}
              onChange={({ target }) => {
                setTyped(target.value);
                setChosen(undefined);
              }}
              onKeyDown={onKeyDown}
              className="h-full min-w-0 flex-1 text-md outline-none"
            />
          </div>
          {error && (
            <div className="px-2 pt-2">
              <Banner tone="danger">{error}</Banner>
            </div>
          )}
          <div
            id={listId}
            role="listbox"
            aria-label={t('palette.results')}
            aria-busy={searching}
            tabIndex={-1}
            onMouseDown={(event) => event.preventDefault()}
            className="overflow-y-auto px-2 pb-2 select-none"
          >
            {groups.map((group) => (
              <div key={group.title} role="group" aria-label={group.title}>
                <p aria-hidden className="px-2.5 pt-3 pb-1 text-xs font-medium text-muted">
                  {group.title}
                </p>
                {group.entries.map((entry) => (
                  <Row
                    key={entry.id}
                    id={rowId(entry)}
                    entry={entry}
                    active={entry === active}
                    onPoint={() => setChosen(entry.id)}
                    onPick={() => pick(entry)}
                  />
                ))}
              </div>
            ))}
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
