import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { clockTime, daysOf, type Occurrence } from '#shared/calendar.ts';
import { addDays, type Today } from '#shared/dates/index.ts';
import type { Member } from '#shared/members.ts';
import { memberColour } from '../members/index.ts';
import type { StartDrag } from './use-drag.ts';

/** What every view is given. */
export interface ViewProps {
  days: Map<string, Occurrence[]>;
  today: Today;
  members: Member[];
  onOpen: (occurrence: Occurrence) => void;
  onCreate: (date: string, time: string | null) => void;
  /** Shows all that is on a day. */
  onShowDay: (date: string) => void;
}

/** What an event needs in the month and the week, where it can be dragged. */
export interface EventActions extends Pick<ViewProps, 'members' | 'onOpen'> {
  onDrag: StartDrag;
}

export function membersOf({ memberIds }: Occurrence, members: Member[]): Member[] {
  return members.filter(({ id }) => memberIds.includes(id));
}

/** Sets `--event` to its first member's colour, and `--stripe` to all of theirs. */
export function coloursOf(occurrence: Occurrence, members: Member[]): CSSProperties {
  const own = membersOf(occurrence, members).map(({ colour }) => memberColour(colour));
  const colours = own.length > 0 ? own : ['var(--color-line-strong)'];
  const share = 100 / colours.length;
  const stops = colours.map((colour, index) => `${colour} ${index * share}% ${(index + 1) * share}%`);
  return { '--event': colours[0], '--stripe': `linear-gradient(${stops.join()})` } as CSSProperties;
}

export const TINTED = 'bg-[color-mix(in_srgb,var(--event)_20%,var(--color-surface))] hover:brightness-95';

export function Stripe(): ReactNode {
  return <span aria-hidden className="w-0.75 shrink-0 self-stretch rounded-full bg-(image:--stripe)" />;
}

/** Says in words what the colours show. */
function labelOf(occurrence: Occurrence, members: Member[]): string {
  const { title, allDay, start, place } = occurrence;
  const names = membersOf(occurrence, members).map(({ name }) => name);
  return [title, !allDay && clockTime(start), place, ...names].filter(Boolean).join(', ');
}

const HANDLES = {
  right: 'inset-y-0 right-0 w-2 cursor-ew-resize',
  bottom: 'inset-x-0 bottom-0 h-2 cursor-ns-resize',
};

interface EventButtonProps extends EventActions {
  occurrence: Occurrence;
  /** The edge that is its end, if that is in view. */
  end: keyof typeof HANDLES | null;
  className: string;
  style?: CSSProperties;
  children: ReactNode;
}

export function EventButton({
  occurrence,
  members,
  onOpen,
  onDrag,
  end,
  className,
  style,
  children,
}: EventButtonProps): ReactNode {
  const label = labelOf(occurrence, members);
  return (
    <button
      type="button"
      title={label}
      aria-label={label}
      onClick={() => onOpen(occurrence)}
      onPointerDown={(press) => onDrag(press, occurrence, 'whole')}
      style={{ ...coloursOf(occurrence, members), ...style }}
      className={clsx('flex gap-1 text-left text-xs select-none', className)}
    >
      <Stripe />
      {children}
      {end && !occurrence.readOnly && (
        <span
          onPointerDown={(press) => onDrag(press, occurrence, 'end')}
          className={clsx('absolute', HANDLES[end])}
        />
      )}
    </button>
  );
}

interface EventChipProps extends EventActions {
  occurrence: Occurrence;
  day: string;
  /** How many days it reaches over. Each further one adds its padding and its border. */
  span: number;
}

export function EventChip({ day, span, ...event }: EventChipProps): ReactNode {
  const { title, start, allDay } = event.occurrence;
  const { first, last } = daysOf(event.occurrence);
  const timed = !allDay && start.startsWith(day);
  const isBar = allDay || first < last;
  const goesOn = isBar && addDays(day, span - 1) < last;
  return (
    <EventButton
      {...event}
      end={isBar && !goesOn ? 'right' : null}
      style={{ width: `calc(${span * 100}% + ${span - 1} * (0.5rem + 1px))` }}
      className={clsx(
        'relative z-1 h-5 shrink-0 items-center rounded p-0.5',
        isBar ? TINTED : 'hover:bg-hover',
        first < day && 'rounded-l-none',
        goesOn && 'rounded-r-none',
      )}
    >
      {/* In the order of the label, so that voice control finds it by the words on it. */}
      <span className="order-last truncate">{title}</span>{' '}
      {timed && <span className="text-muted tabular-nums @max-3xl:hidden">{clockTime(start)}</span>}
    </EventButton>
  );
}
