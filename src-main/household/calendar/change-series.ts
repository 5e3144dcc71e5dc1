import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { EventDraft } from '#shared/calendar.ts';
import { type Change, changeSingle, differs, newTiming, revise } from './change-one.ts';
import { wallIn } from './clock.ts';
import { type Details, detailsOf, latestStart, repeatOf, type Target, timingOf, untilOf } from './drafts.ts';
import type { Repeat } from './event.ts';
import { familyOf, getEvent, insertEvent, removeEvents, type StoredEvent } from './events.ts';
import type { Ground } from './occurrences.ts';
import { movedRule, nextStart } from './rules.ts';
import { inheritText } from './sync/objects.ts';
import { dateOf, endOfDay, midnightOf, type Wall, wallAt } from './wall.ts';

function keeping(repeat: Repeat, keeps: (start: Wall) => boolean): Repeat {
  return {
    ...repeat,
    extra: repeat.extra.filter(({ start }) => keeps(start)),
    except: repeat.except.filter(keeps),
  };
}

/** Ends a series before `at`, and gives the rest as a series of its own. */
export function splitSeries(ground: Ground, series: StoredEvent, at: Wall): StoredEvent {
  const { store } = ground;
  const { repeat } = series;
  if (!repeat || at <= series.start) return series;
  const uid = randomUUID();
  inheritText(store, series, uid, ground.now());
  for (const event of familyOf(store, series)) {
    if (event.replaces !== null && event.replaces >= at) revise(ground, { ...event, uid });
  }
  const until = repeat.rule ? Math.min(repeat.until ?? at, at - 1000) : null;
  revise(ground, { ...series, repeat: { ...keeping(repeat, (start) => start < at), until } });

  const next = repeat.rule ? nextStart(repeat.rule, series.start, at) : undefined;
  const goesOn = next !== undefined && next <= (repeat.until ?? next);
  const rest = { ...keeping(repeat, (start) => start >= at), ...(!goesOn && { rule: null, until: null }) };
  return getEvent(store, insertEvent(store, { ...series, uid, start: goesOn ? next : at, repeat: rest }));
}

/** The series with the draft's times and rule, and how far that moves each of its starts. */
function retimed(series: StoredEvent, change: Change, zone: string): { moved: StoredEvent; shift: number } {
  const { at, before, draft } = change;
  const timing = timingOf(draft, zone);
  const atHome = wallIn(zone, { ...series, wall: at });
  const clockTime = differs(change, 'time')
    ? timing.start - midnightOf(timing.start)
    : atHome - midnightOf(atHome);
  const shift = midnightOf(atHome) + wallAt(draft.date) - wallAt(before.date) + clockTime - at;
  const last = latestStart(series);
  const { rule = null, extra = [], except = [] } = series.repeat ?? {};
  const moved = {
    ...series,
    ...(differs(change, 'time', 'endTime', 'endDate') && timing),
    start: series.start + shift,
  };
  const repeat = {
    rule: rule && movedRule(rule, at, at + shift),
    until: differs(change, 'until') ? untilOf(draft) : last && endOfDay(last + shift),
    extra: extra.map(({ start }) => ({ start: start + shift, length: moved.length })),
    except: except.map((start) => start + shift),
  };
  if (repeat.rule && repeat.rule !== rule && !/FREQ=(WEEK|DAI)LY/.test(repeat.rule)) {
    // A month's second Tuesday is not always the day after its second Monday, so the first one is looked for anew.
    const monthStart = wallAt(`${dateOf(moved.start).slice(0, 7)}-01`) + clockTime;
    moved.start = nextStart(repeat.rule, monthStart, monthStart) ?? moved.start;
  }
  if (differs(change, 'rule')) {
    const fresh = repeatOf({ ...draft, until: null }, moved);
    [moved.start, repeat.rule] = [fresh.start, fresh.repeat?.rule ?? null];
  }
  return { moved: { ...moved, zone: moved.allDay ? null : zone, repeat }, shift };
}

export function changeSeries(ground: Ground, series: StoredEvent, change: Change): Target {
  const { event, at, before, draft } = change;
  const [, ...exceptions] = familyOf(ground.store, series);
  if (before.rule && !draft.rule) {
    removeEvents(ground.store, exceptions);
    const single = { ...series, ...timingOf(draft, ground.config.timeZone()), repeat: null };
    return changeSingle(ground, { ...change, event: single });
  }
  // Only what was touched is passed on, so an occurrence keeps a title or a place of its own.
  const was = detailsOf(before);
  const touched: Partial<Details> = Object.fromEntries(
    Object.entries(detailsOf(draft)).filter(
      ([field, value]) => !isDeepStrictEqual(value, was[field as keyof Details]),
    ),
  );
  const { moved, shift } = differs(change, 'date', 'time', 'endDate', 'endTime', 'rule')
    ? retimed(series, change, ground.config.timeZone())
    : {
        moved: differs(change, 'until') ? endedOn(series, draft, ground.config.timeZone()) : series,
        shift: 0,
      };
  revise(ground, { ...moved, ...touched });

  let shown: Target = { eventId: series.id, at: Math.max(moved.start, at + shift) };
  for (const own of exceptions) {
    const replaces = (own.replaces ?? own.start) + shift;
    const { allDay, length, zone } = moved;
    const onTime = own.start === own.replaces && own.length === series.length;
    const timing =
      own.id === event.id ? newTiming(ground, change) : onTime && { allDay, length, zone, start: replaces };
    const changed = { ...own, ...touched, ...timing, replaces };
    if (replaces > (moved.repeat?.until ?? replaces) && differs(change, 'until'))
      removeEvents(ground.store, [own]);
    else revise(ground, changed);
    if (own.id === event.id) shown = { eventId: own.id, at: changed.start };
  }
  return shown;
}

function endedOn(series: StoredEvent, draft: EventDraft, zone: string): StoredEvent {
  const wall = untilOf(draft);
  const until = wall && wallIn(series.zone, { wall, zone, allDay: false });
  return { ...series, repeat: series.repeat && { ...series.repeat, until } };
}
