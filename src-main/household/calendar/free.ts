// Who is free, and what clashes, each in a sentence over the events that it rests on.
import type { ToolResult } from '#main/tools/tool.ts';
import { readWhen } from '#shared/dates/index.ts';
import { language, t } from '#shared/text.ts';
import { listMembers } from '../members/index.ts';
import { todayOf } from '../today.ts';
import { asOccurrences, type Ground, type Happening, happeningsOn } from './occurrences.ts';
import { agendaResult } from './results.ts';
import { periodOf } from './spoken.ts';

/** "At 3" asks about an hour. A part of the day, which has no digits, asks about this long on either side of its usual time. */
const MINUTES = { afterTime: 60, aroundPart: 180 };

function minutesIn(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));
}

/** An event for nobody in particular is for everyone. */
function involves({ event: { memberIds } }: Happening, id: number): boolean {
  return memberIds.length === 0 || memberIds.includes(id);
}

/** What takes up time then. A reminder takes none. */
function during(ground: Ground, said: string | undefined): Happening[] {
  const today = todayOf(ground);
  const all = happeningsOn(ground, periodOf({ from: said }, today)).filter(({ start, end }) => end > start);
  const { time, endTime, open } = (said && readWhen(said, today)) || {};
  if (!said || !time || open) return all;
  const slack = /\d/.test(said) ? 0 : MINUTES.aroundPart;
  const from = minutesIn(time) - slack;
  const to = endTime && endTime > time ? minutesIn(endTime) : minutesIn(time) + (slack || MINUTES.afterTime);
  const shown = asOccurrences(ground, all);
  return all.filter((_, place) => {
    const { start = '', end = '' } = shown[place] ?? {};
    return (
      start.slice(0, 10) !== end.slice(0, 10) ||
      (minutesIn(start.slice(11)) < to && minutesIn(end.slice(11)) > from)
    );
  });
}

export function whoIsFree(ground: Ground, when: string | undefined, memberIds: number[]): ToolResult {
  const members = listMembers(ground.store).filter(
    ({ id }) => memberIds.length === 0 || memberIds.includes(id),
  );
  const found = during(ground, when ?? todayOf(ground).date).filter(
    (one) => memberIds.length === 0 || memberIds.some((id) => involves(one, id)),
  );
  const sentence = (state: 'free' | 'busy'): string[] => {
    const names = members
      .filter(({ id }) => found.some((one) => involves(one, id)) === (state === 'busy'))
      .map(({ name }) => name);
    return names.length > 0
      ? [t(`calendar.card.${state}`, { names: new Intl.ListFormat(language()).format(names) })]
      : [];
  };
  const isAnyones = memberIds.length === 0 && found.every(({ event }) => event.memberIds.length === 0);
  const title = isAnyones
    ? t(found.length > 0 ? 'calendar.card.somethingOn' : 'calendar.card.nothingOn')
    : [...sentence('free'), ...sentence('busy')].join(' ');
  return agendaResult(ground, found, { lead: title, title });
}

/** Events at the same time, for someone who is in both. A day-long event clashes with nothing. */
export function clashes(ground: Ground, when: string | undefined): ToolResult {
  const timed = during(ground, when).filter(({ event }) => !event.allDay);
  const clash = (one: Happening, other: Happening): boolean =>
    one !== other &&
    one.start < other.end &&
    other.start < one.end &&
    (one.event.memberIds.length === 0 || one.event.memberIds.some((id) => involves(other, id)));
  const found = timed.filter((one) => timed.some((other) => clash(one, other)));
  const title = t(found.length > 0 ? 'calendar.card.clashing' : 'calendar.card.noClash');
  return agendaResult(ground, found, { lead: title, title });
}
