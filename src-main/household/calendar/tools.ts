import { z } from 'zod';
import type { Said } from '#main/tools/said.ts';
import { defineTool, type Tool, type ToolResult } from '#main/tools/tool.ts';
import { blankDraft, type EventDraft, formatWhen, type Scope, SCOPES } from '#shared/calendar.ts';
import { addDays, formatDay, readPeriod, readRepeat } from '#shared/dates/index.ts';
import { HearthError, WhenQuestion } from '#shared/errors.ts';
import { capitalised, t } from '#shared/text.ts';
import { findMembers, isMember } from '../members/index.ts';
import { withoutArticle } from '../names.ts';
import { dayAsked, todayOf } from '../today.ts';
import { draftOf, seriesOf, type Target } from './drafts.ts';
import { addEvent, changeEvent, deleteEvent, ownEvent } from './edit.ts';
import { getEvent } from './events.ts';
import { eventsCalled, findOccurrence, type Found } from './find.ts';
import { asOccurrences, type Ground, happeningAt, happeningsOn } from './occurrences.ts';
import { clashes, whoIsFree } from './free.ts';
import { agendaResult, repeatText } from './results.ts';
import { changesDay, periodOf, readReminder, rescheduled, scheduled } from './spoken.ts';

/** A reminder for a day alone is given at this time. */
const MORNING = '09:00';

const text = z.string().optional();
const details = { who: text, place: text, remind: text };
const naming = { event: z.string(), on: text, which: z.enum(SCOPES).optional() };

type Fields = Partial<Record<'title' | 'when' | keyof typeof details, string>>;
type Named = z.infer<z.ZodObject<typeof naming>>;

export function calendarTools(ground: Ground): Tool[] {
  const finds = ({ event, on }: Named): Found => findOccurrence(ground, event, on);

  /** The members among those named, and the others, who are guests. */
  function people(said: Said): { who?: string; guests: string } {
    const { member = [], guest = [] } = Object.groupBy(said.all('who'), (name) =>
      isMember(ground.store, name) ? 'member' : 'guest',
    );
    return { who: member.join(', ') || undefined, guests: guest.join(', ') };
  }

  return [
    defineTool({
      name: 'calendar_list',
      description: 'what is on',
      examples: [
        { request: "what's on next week?", args: { from: 'next week' } },
        { request: 'when is the vet?', args: { event: 'vet' } },
      ],
      input: z.object({ from: text, to: text, event: text, who: text }),
      hears: {
        calendar_list(said) {
          const [event, from] = [said.title(), said.joined('when')];
          // In "is yoga at 10?" the time is what is asked.
          return {
            from: event && from && !readPeriod(from, todayOf(ground)) ? undefined : from,
            event,
            who: people(said).who,
          };
        },
        calendar_today: (said) => ({ from: dayAsked(said, todayOf(ground)) }),
      },
      finds: ({ event }) => event && finds({ event }),
      effect: 'read',
      final: true,
      outsideText: true,
      run: (args) => list(ground, args),
    }),
    defineTool({
      name: 'calendar_free',
      description: 'who is free',
      examples: [],
      input: z.object({ when: text, who: text }),
      hears: { calendar_free: (said) => ({ when: said.joined('when'), who: people(said).who }) },
      effect: 'read',
      final: true,
      outsideText: true,
      run: ({ when, who }) => whoIsFree(ground, when, who ? findMembers(ground.store, who) : []),
    }),
    defineTool({
      name: 'calendar_clashes',
      description: 'what overlaps',
      examples: [],
      input: z.object({ when: text }),
      hears: { calendar_clashes: (said) => ({ when: said.joined('when') }) },
      effect: 'read',
      final: true,
      outsideText: true,
      run: ({ when }) => clashes(ground, when),
    }),
    defineTool({
      name: 'calendar_add',
      description: 'new event',
      examples: [
        { request: 'judo every Friday at 5pm', args: { title: 'judo', when: 'every Friday at 5pm' } },
      ],
      input: z.object({ title: z.string(), when: z.string(), ...details }),
      hears: {
        calendar_add(said) {
          const title = said.title() ?? (said.follows ? said.subject?.what[0] : undefined);
          const { who, guests } = people(said);
          const when = said.joined('when', 'to') ?? '';
          return {
            title: title && capitalised(guests ? `${title} (${guests})` : title),
            when,
            who,
            place: said.one('where'),
            remind: said.one('alert'),
          };
        },
      },
      effect: 'write',
      final: true,
      run({ when, ...details }) {
        const today = todayOf(ground);
        if (!when.trim()) throw new WhenQuestion('calendar.errors.askWhen', { title: details.title });
        const drafts = scheduled(withSaid(ground, blankDraft(today.date), details), when, today);
        const added = ground.store.transaction(() => drafts.map((draft) => addEvent(ground, draft)));
        return savedResult(ground, added, 'added');
      },
    }),
    defineTool({
      name: 'calendar_remind',
      description: 'notify me at a time',
      examples: [{ request: 'remind me at 6 to ring Jo', args: { text: 'ring Jo', when: 'at 6' } }],
      input: z.object({ text: z.string(), when: z.string() }),
      hears: {
        calendar_remind(said) {
          const [what, who] = [said.title(), said.all('who').join(', ')];
          return {
            text: what && capitalised(who ? `${what} (${who})` : what),
            when: said.joined('when', 'to') ?? '',
          };
        },
      },
      effect: 'write',
      final: true,
      run: (args) => remind(ground, args),
    }),
    defineTool({
      name: 'calendar_change',
      description: 'move or rename',
      examples: [{ request: 'move the vet to 3pm', args: { event: 'vet', when: '3pm' } }],
      input: z.object({ ...naming, when: text, title: text, ...details }),
      hears: {
        calendar_change(said) {
          const { event, on } = occurrenceIn(said, people(said).guests);
          const changes = {
            when: said.joined('to'),
            title: said.one('name'),
            place: said.one('where'),
            remind: said.one('alert'),
          };
          const { who } = people(said);
          if (Object.values(changes).some(Boolean)) return { event, on, ...changes };
          // With nothing else to change, the only member or time that was said is the new one.
          return who ? { event, on, who } : { event, when: said.joined('when') };
        },
      },
      finds,
      effect: 'write',
      final: true,
      outsideText: true,
      run: (args) => change(ground, args),
    }),
    defineTool({
      name: 'calendar_delete',
      description: 'cancel',
      examples: [{ request: 'no judo tomorrow', args: { event: 'judo', on: 'tomorrow' } }],
      input: z.object(naming),
      hears: { calendar_delete: (said) => occurrenceIn(said, people(said).guests) },
      finds,
      effect: 'irreversible',
      final: true,
      outsideText: true,
      preview(args) {
        const { found, scope } = toDelete(ground, args);
        const items = asOccurrences(ground, [found]).map((one) => formatWhen(one, todayOf(ground)));
        const action = t(`calendar.preview.${scope}`, { title: found.event.title });
        return { action, items, detail: repeatText(ground, found), fingerprint: String(found.event.id) };
      },
      run(args) {
        const { found, scope } = toDelete(ground, args);
        const title = t(`calendar.card.deleted.${scope}`, { title: found.event.title });
        const items = asOccurrences(ground, [found]).map((one) => formatWhen(one, todayOf(ground)));
        const lead = {
          this: 'Deleted',
          following: 'Deleted, with all after it',
          all: 'Deleted, with all repeats',
        }[scope];
        const result = agendaResult(ground, [found], { lead, title });
        deleteEvent(ground, targetOf(found), scope);
        return { ...result, card: { kind: 'note', title, items } };
      },
    }),
  ];
}

/** An event is told by its name, by its time, or by having just been spoken of. */
function occurrenceIn(said: Said, guests: string): Partial<Named> {
  const [event, on] = [said.title(), said.joined('when')];
  if (event ?? (on && !said.follows)) return { event: `${event ?? ''} ${guests}`.trim(), on };
  const { what, when } = said.things();
  return { event: what[0], on: when };
}

/** A reminder is an event with no length that notifies as it starts, so it is listed, moved and cancelled like any other. */
function remind(ground: Ground, { text: title, when }: { text: string; when: string }): ToolResult {
  const today = todayOf(ground);
  const drafts = (when.trim() ? scheduled({ ...blankDraft(today.date), title }, when, today) : []).map(
    (draft) => {
      const time = draft.time ?? MORNING;
      const isOver = draft.rule === 'FREQ=DAILY' && `${draft.date} ${time}` <= `${today.date} ${today.time}`;
      const date = isOver ? addDays(today.date, 1) : draft.date;
      return { ...draft, date, time, endDate: date, endTime: time, reminders: [0] };
    },
  );
  const isPast = ({ date, time, rule }: EventDraft): boolean =>
    !rule && `${date} ${time}` <= `${today.date} ${today.time}`;
  if (drafts.length === 0 || drafts.some(isPast)) throw new WhenQuestion('calendar.errors.askReminder');
  return savedResult(
    ground,
    ground.store.transaction(() => drafts.map((draft) => addEvent(ground, draft))),
    'reminder',
  );
}

function targetOf({ event, at }: Found): Target {
  return { eventId: event.id, at };
}

function list(ground: Ground, said: Partial<Record<'from' | 'to' | 'event' | 'who', string>>): ToolResult {
  const today = todayOf(ground);
  const name = withoutArticle(said.event ?? '');
  const period = name && !said.from && !said.to ? null : periodOf(said, today);
  let found = name ? eventsCalled(ground, name, period) : happeningsOn(ground, period ?? periodOf({}, today));
  if (said.who) {
    // An event for nobody in particular is for everyone.
    const ids = findMembers(ground.store, said.who);
    found = found.filter(
      ({ event: { memberIds } }) => memberIds.length === 0 || memberIds.some((id) => ids.includes(id)),
    );
  }
  const days =
    period && [period.from, addDays(period.to, -1)].filter((day, at) => at === 0 || day > period.from);
  const title =
    days?.map((day) => formatDay(day, today)).join(' – ') ?? t('calendar.card.found', { text: name });
  return agendaResult(ground, found, { lead: title, title });
}

function change(ground: Ground, said: Named & Fields): ToolResult {
  if (![said.when, said.title, said.who, said.place, said.remind].some(Boolean)) {
    throw new HearthError('calendar.errors.noChange');
  }
  const found = findOccurrence(ground, said.event, said.on);
  const before = draftOf(ground, targetOf(found));
  const draft = withSaid(ground, before, said);
  // "Move judo to Saturday" is about the next lesson; "to 6pm" and "to every Saturday" are about them all.
  const newRule = Boolean(said.when && readRepeat(said.when));
  const once = found.dated || Boolean(said.when && changesDay(said.when, todayOf(ground)));
  const wide = found.dated ? 'following' : 'all';
  const scope = newRule && (said.which ?? 'this') === 'this' ? wide : (said.which ?? (once ? 'this' : 'all'));
  return savedResult(
    ground,
    [changeEvent(ground, targetOf(found), scope, draft)],
    before.rule ? scope : 'changed',
  );
}

function toDelete(ground: Ground, said: Named): { found: Found; scope: Scope } {
  const found = findOccurrence(ground, said.event, said.on);
  const series = seriesOf(ground, ownEvent(ground, found.event.id));
  return { found, scope: series ? (said.which ?? (found.dated ? 'this' : 'all')) : 'this' };
}

function withSaid(
  ground: Ground,
  draft: EventDraft,
  { title, when, who, place, remind }: Fields,
): EventDraft {
  return {
    ...(when ? rescheduled(draft, when, todayOf(ground)) : draft),
    ...(title && { title }),
    ...(place && { place }),
    ...(who && { memberIds: findMembers(ground.store, who) }),
    ...(remind && { reminders: [readReminder(remind)] }),
  };
}

function savedResult(
  ground: Ground,
  targets: Target[],
  action: Scope | 'added' | 'reminder' | 'changed',
): ToolResult {
  const saved = targets.map(({ eventId, at }) =>
    happeningAt(getEvent(ground.store, eventId), at, ground.config.timeZone()),
  );
  const title = t(`calendar.card.saved.${action}`);
  return agendaResult(ground, saved, {
    lead: title,
    title,
    detail: action === 'this' ? undefined : saved[0] && repeatText(ground, saved[0]),
  });
}
