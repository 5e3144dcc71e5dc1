import { z } from 'zod';
import { ADDING, anyOf, CHANGING, cues, REMOVING } from '#main/tools/cues.ts';
import { defineTool, type Tool, type ToolResult } from '#main/tools/tool.ts';
import { blankDraft, type EventDraft, formatWhen, type Scope, SCOPES } from '#shared/calendar.ts';
import { addDays, formatDay, readPeriod, readRepeat, readWhen } from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import { fold } from '#shared/fold.ts';
import { t } from '#shared/text.ts';
import { findMember, listMembers, memberMeant } from '../members/index.ts';
import { matching, withoutArticle } from '../names.ts';
import { todayOf } from '../today.ts';
import { draftOf, seriesOf, type Target } from './drafts.ts';
import { addEvent, changeEvent, deleteEvent, ownEvent } from './edit.ts';
import { getEvent } from './events.ts';
import {
  asksAfterEvent,
  eventMeant,
  findOccurrence,
  type Found,
  isDestination,
  isKnown,
  namesEvent,
} from './find.ts';
import { asOccurrences, type Ground, happeningAt, happeningsOn, searchHappenings } from './occurrences.ts';
import { agendaResult, repeatText } from './results.ts';
import { changesDay, fuller, periodOf, readReminder, rescheduled, scheduled } from './spoken.ts';

const EVERYONE = /^(everyone|everybody|all|us|we|todos|tothom|tots|cả nhà|全家|大家)$/iu;
const AHEAD = cues('before~, ahead, advance, earlier, reminder, alert, warning, antes, abans, trước, 前');

const text = z.string().optional();
const details = { who: text, place: text, remind: text };
const naming = { event: z.string(), on: text, which: z.enum(SCOPES).optional() };

type Said = Partial<Record<'title' | 'when' | keyof typeof details, string>>;
type Named = z.infer<z.ZodObject<typeof naming>>;

export function calendarTools(ground: Ground): Tool[] {
  const recognises = (request: string): boolean => namesEvent(ground, request);
  const named = <Args extends Named>(args: Args, request: string): Args => ({
    ...withoutStrays(ground, args, request),
    event: eventMeant(ground, request, args.event),
  });

  return [
    defineTool({
      name: 'calendar_list',
      description: 'what is on',
      recognises: (request) => asksAfterEvent(ground, request),
      examples: [
        { request: "what's on next week?", args: { from: 'next week' } },
        { request: 'when is the vet?', args: { event: 'vet' } },
      ],
      input: z.object({ from: text, to: text, event: text, who: text }),
      effect: 'read',
      final: true,
      outsideText: true,
      // Asked about a day, a small model also fills in `event` with a word such as "appointments", and finds nothing.
      amend: (args, request) => ({
        ...withoutStrays(ground, args, request),
        event: args.from && args.event && !isKnown(ground, args.event) ? undefined : args.event,
      }),
      run: (args) => list(ground, args),
    }),
    defineTool({
      name: 'calendar_add',
      description: 'new event',
      cues: anyOf(
        ADDING,
        cues("(?:i|we)(?:'ve| have) (?:got )?an?, has an?, (?:i'm|we're) seeing, tengo, tinc"),
      ),
      examples: [
        { request: 'judo every Friday at 5pm', args: { title: 'judo', when: 'every Friday at 5pm' } },
      ],
      input: z.object({ title: z.string(), when: z.string(), ...details }),
      effect: 'write',
      final: true,
      amend: (args, request) => ({
        ...withoutStrays(ground, args, request),
        title: titleMeant(ground, args.title, request),
        when: fuller(args.when, request, todayOf(ground)),
      }),
      run({ when, ...details }) {
        const today = todayOf(ground);
        const drafts = scheduled(withSaid(ground, blankDraft(today.date), details), when, today);
        const added = ground.store.transaction(() => drafts.map((draft) => addEvent(ground, draft)));
        return savedResult(ground, added, 'added');
      },
    }),
    defineTool({
      name: 'calendar_change',
      description: 'move or rename',
      cues: anyOf(
        CHANGING,
        cues(
          '(?:is|are) (?:at|on) .* now, starts at .* (?:now|this week|today), this time, (?:been|was|got) (?:put|brought) (?:back|forward)',
        ),
      ),
      recognises,
      examples: [{ request: 'move the vet to 3pm', args: { event: 'vet', when: '3pm' } }],
      input: z.object({ ...naming, when: text, title: text, ...details }),
      effect: 'write',
      final: true,
      outsideText: true,
      amend(given, request) {
        const args = named(given, request);
        return isDestination(ground, args)
          ? { ...args, on: undefined, when: `${args.on} ${args.when ?? ''}`.trim() }
          : args;
      },
      run: (args) => change(ground, args),
    }),
    defineTool({
      name: 'calendar_delete',
      description: 'cancel',
      cues: REMOVING,
      recognises,
      examples: [{ request: 'no judo tomorrow', args: { event: 'judo', on: 'tomorrow' } }],
      input: z.object(naming),
      effect: 'irreversible',
      final: true,
      outsideText: true,
      amend: named,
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

/** A small model puts a guest under `who`, and any word that is left over under `on` or `remind`. */
function withoutStrays<Args extends Partial<Record<'who' | 'on' | 'remind', string>>>(
  ground: Ground,
  args: Args,
  request: string,
): Args {
  const { who, on, remind } = args;
  return {
    ...args,
    ...(who && !EVERYONE.test(who.trim()) && { who: memberMeant(ground.store, '', who) }),
    ...(on && !readPeriod(on, todayOf(ground)) && { on: undefined }),
    ...(remind && !AHEAD.test(fold(request)) && { remind: undefined }),
  };
}

/** Of "Maya has an interview on Friday", a small model takes the first word for the title. */
function titleMeant(ground: Ground, title: string, request: string): string {
  const isMember = listMembers(ground.store).some(({ name }) => fold(name) === fold(title));
  return (isMember && readWhen(request, todayOf(ground))?.rest) || title;
}

function targetOf({ event, at }: Found): Target {
  return { eventId: event.id, at };
}

function list(ground: Ground, said: Partial<Record<'from' | 'to' | 'event' | 'who', string>>): ToolResult {
  const today = todayOf(ground);
  const name = withoutArticle(said.event ?? '');
  const period = name && !said.from && !said.to ? null : periodOf(said, today);
  let found = period ? happeningsOn(ground, period) : searchHappenings(ground, name);
  if (period && name)
    found = found.filter((one) => matching([one], ({ event }) => event.title, name).length > 0);
  if (said.who) {
    // An event for nobody in particular is for everyone.
    const ids = memberIdsOf(ground, said.who);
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

function change(ground: Ground, said: Named & Said): ToolResult {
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

function memberIdsOf({ store }: Ground, who: string): number[] {
  if (EVERYONE.test(who.trim())) return listMembers(store).map(({ id }) => id);
  const names = who.split(/[,&、和]|\s(?:and|y|i|và)\s/u).filter((name) => name.trim());
  return names.map((name) => findMember(store, name.trim()).id);
}

function withSaid(ground: Ground, draft: EventDraft, { title, when, who, place, remind }: Said): EventDraft {
  return {
    ...(when ? rescheduled(draft, when, todayOf(ground)) : draft),
    ...(title && { title }),
    ...(place && { place }),
    ...(who && { memberIds: memberIdsOf(ground, who) }),
    ...(remind && { reminders: [readReminder(remind)] }),
  };
}

function savedResult(ground: Ground, targets: Target[], action: Scope | 'added' | 'changed'): ToolResult {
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
