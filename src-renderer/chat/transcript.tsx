import { ArrowDown } from 'lucide-react';
import { useDeferredValue, useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { t } from '#shared/text.ts';
import { Button, ErrorBoundary, IconButton } from '../ui/index.ts';
import { TurnView } from './turn/turn-view.tsx';
import type { OpenConversation } from './use-conversation.ts';
import { useStickToBottom } from './use-stick-to-bottom.ts';

/** Older turns are read when the top is this close. */
const LOOKAHEAD_PX = 600;
/** Enough to fill a window. They are drawn first, and the rest of the page after them. */
const FIRST_TURNS = 6;

interface TranscriptProps {
  conversation: OpenConversation;
  /** A turn to bring into view, such as a search result. */
  reveal?: string;
}

export function Transcript({ conversation, reveal }: TranscriptProps): ReactNode {
  const { turns = [], more, running, loadOlder } = conversation;
  const scroller = useRef<HTMLDivElement>(null);
  const { away, stick, release } = useStickToBottom(scroller);
  const [oldest, newest] = [turns[0]?.id, turns.at(-1)?.id];
  const whole = useDeferredValue(true, reveal !== undefined || turns.length <= FIRST_TURNS);
  const found = turns.some(({ id }) => id === reveal);

  // Another version may be of any length, so the button that turned to it is held in view, and not the end.
  useLayoutEffect(() => {
    const turning = scroller.current?.querySelector('[data-versions] :focus');
    if (!turning) return stick();
    release();
    turning.scrollIntoView({ block: 'nearest' });
  }, [stick, release, newest]);

  useEffect(() => {
    if (reveal && !found && more) void loadOlder();
  }, [reveal, found, more, oldest, loadOlder]);

  useEffect(() => {
    if (!reveal || !found) return;
    release();
    document.getElementById(reveal)?.scrollIntoView();
  }, [reveal, found, release]);

  const showOlder = (): void => {
    // The browser holds the reader's place when turns arrive above it, except at the very top.
    if (scroller.current?.scrollTop === 0) scroller.current.scrollTo({ top: 1 });
    void loadOlder();
  };

  return (
    <div className="relative flex min-h-0 flex-1 flex-col">
      <div
        ref={scroller}
        role="region"
        aria-label={t('chat.transcript.label')}
        tabIndex={0}
        onScroll={(event) => {
          if (whole && more && event.currentTarget.scrollTop < LOOKAHEAD_PX) showOlder();
        }}
        className="relative flex-1 overflow-y-auto px-4 -outline-offset-2 [scrollbar-gutter:stable_both-edges] print:overflow-visible"
      >
        <div className="mx-auto max-w-column space-y-6 pt-4 pb-6">
          {more && (
            <div className="text-center [overflow-anchor:none]">
              <Button variant="ghost" size="sm" onClick={showOlder}>
                {t('chat.transcript.older')}
              </Button>
            </div>
          )}
          {(whole ? turns : turns.slice(-FIRST_TURNS)).map((turn) => (
            <ErrorBoundary key={turn.versions?.[0]?.id ?? turn.id}>
              <TurnView turn={turn} latest={turn.id === newest} locked={running !== undefined} />
            </ErrorBoundary>
          ))}
        </div>
      </div>
      {away && (
        <IconButton
          variant="secondary"
          icon={ArrowDown}
          label={t('chat.transcript.latest')}
          onClick={stick}
          className="absolute bottom-3 left-1/2 -translate-x-1/2"
        />
      )}
    </div>
  );
}
