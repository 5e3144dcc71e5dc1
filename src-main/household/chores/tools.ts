import { z } from 'zod';
import type { Said } from '#main/tools/said.ts';
import type { Services } from '#main/tools/services.ts';
import { defineTool, type Tool, type ToolResult } from '#main/tools/tool.ts';
import { formatDue, type Chore, type Outcome } from '#shared/chores.ts';
import { addDays, readWholePeriod } from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import { holdsWord } from '#shared/language/index.ts';
import { capitalised, t } from '#shared/text.ts';
import { findMembers, isMember, listMembers } from '../members/index.ts';
import { mentions } from '../names.ts';
import { dayAsked, todayOf } from '../today.ts';
import { deleteChore, openChores, saveChore } from './chores.ts';
import { closeTurn, listHistory, withFinished } from './history.ts';
import { readLine } from './line.ts';
import { choresResult, historyResult, lastDoneResult } from './results.ts';
import { turnsIn } from './schedule.ts';
import { findChore, reassigned, rescheduled, scheduled } from './spoken.ts';

const isOverdue = holdsWord(({ names }) => names.overdue);
const asksOwn = holdsWord(({ chores }) => chores.own);
/** Turns are worked out one by one, so there is a limit to how far ahead. */
const FURTHEST_DAYS = 732;

const chore = z.string();
const when = z.string().optional();
const who = z.string().optional();

export function choreTools(services: Pick<Services, 'store' | 'config' | 'now'>): Tool[] {
  const { store } = services;
  const finds = (args: { chore?: string }): unknown => args.chore && findChore(store, args.chore);
  const membersIn = (said: Said): string | undefined =>
    said
      .all('who')
      .filter((name) => isMember(store, name))
      .join(', ') || undefined;
  const whose = (said: Said): string | undefined =>
    said.joined('who') ?? (asksOwn(said.text) ? 'me' : undefined);
  /** A call for each chore that is named. When it was done or is due says nothing about which. */
  const each = (said: Said): { chore: string }[] =>
    said
      .skipping('when')
      .things()
      .what.map((name) => ({ chore: name }));

  function list(args: { when?: string; who?: string; chore?: string }, asker?: number): ToolResult {
    const today = todayOf(services);
    const named = findMembers(store, args.who, asker);
    const anyone = named.length === 0 || (named.length > 1 && named.length === listMembers(store).length);
    const asked = (id?: number | null): boolean => anyone || named.some((own) => own === id);
    const theirs = ({ memberIds }: Chore): boolean => asked(memberIds[0]);
    const shown = (chores: Chore[]): ToolResult =>
      choresResult(store, today, 'To do', chores, {
        title: t('chores.card.shown', { count: chores.length }),
      });

    const open = openChores(store);
    const said = args.when?.trim();
    if (args.chore) return shown([findChore(store, args.chore)]);
    if (!said) return shown(open.filter(theirs));
    if (isOverdue(said))
      return shown(open.filter(theirs).filter(({ due }) => due !== null && due < today.date));
    const period = readWholePeriod(said, today);
    if (!period) throw new HearthError('chores.errors.notAPeriod', { when: said });
    if (period.to <= today.date) {
      return historyResult(
        store,
        today,
        listHistory(store, period).filter(({ memberId }) => asked(memberId)),
      );
    }
    if (period.to > addDays(today.date, FURTHEST_DAYS))
      throw new HearthError('chores.errors.tooFar', { when: said });
    const turns = open.flatMap((one) => turnsIn(one, period, today).find(theirs) ?? []);
    return shown(turns.sort((a, b) => String(a.due).localeCompare(String(b.due))));
  }

  function close(outcome: Outcome, args: { chore: string; who?: string }, asker?: number): ToolResult {
    const today = todayOf(services);
    const before = findChore(store, args.chore);
    const [last] = listHistory(store, { choreId: before.id, limit: 1 });
    if (
      outcome === 'done' &&
      last?.outcome === 'done' &&
      last.date === today.date &&
      String(before.due) > today.date
    ) {
      throw new HearthError('chores.errors.doneToday', { title: before.title });
    }
    const [memberId = asker] = findMembers(store, args.who);
    const after = closeTurn(store, before, { outcome, memberId }, today);
    const lead = (outcome === 'done' ? 'Done' : 'Skipped') + (after.finished ? '' : '. Next');
    return choresResult(store, today, lead, [after], {
      title: t(`chores.card.${outcome}`),
      ...(outcome === 'done' && {
        chores: [before],
        detail: after.finished ? undefined : t('chores.card.next', { due: formatDue(after, today) }),
      }),
    });
  }

  return [
    defineTool({
      name: 'chores_list',
      description: 'what is due',
      examples: [{ request: 'what must Ben do today?', args: { when: 'today', who: 'Ben' } }],
      input: z.object({ when, who, chore: chore.optional() }),
      hears: {
        chores_list: (said) => ({
          when: said.joined('when'),
          who: whose(said),
          chore: said.one('what'),
        }),
        chores_overdue: (said) => ({ when: 'overdue', who: whose(said.skipping('when')) }),
        calendar_today: (said) => ({ when: dayAsked(said, todayOf(services)) }),
      },
      finds,
      effect: 'read',
      final: true,
      run: (args, { memberId }) => list(args, memberId),
    }),
    defineTool({
      name: 'chores_history',
      description: 'was it done',
      examples: [],
      input: z.object({ chore: chore.optional(), who, when }),
      hears: {
        chores_history: (said) => ({
          chore: said.follows ? said.things().what[0] : said.one('what'),
          who: membersIn(said),
          when: said.joined('when'),
        }),
      },
      finds: ({ chore: name }) => name && findChore(store, name, withFinished(store)),
      effect: 'read',
      final: true,
      run(args, { memberId: asker }) {
        const today = todayOf(services);
        if (args.chore)
          return lastDoneResult(store, today, findChore(store, args.chore, withFinished(store)));
        const period = args.when
          ? readWholePeriod(args.when, today)
          : { from: addDays(today.date, -6), to: addDays(today.date, 1) };
        if (!period) throw new HearthError('chores.errors.notAPeriod', { when: args.when ?? '' });
        const named = findMembers(store, args.who, asker);
        const entries = listHistory(store, period).filter(
          ({ memberId }) => named.length === 0 || named.some((id) => id === memberId),
        );
        return historyResult(store, today, entries);
      },
    }),
    defineTool({
      name: 'chores_add',
      description: 'a new chore',
      examples: [
        { request: 'Ben should mop every Friday', args: { chore: 'mop', when: 'every Friday', who: 'Ben' } },
      ],
      input: z.object({ chore, when, who }),
      hears: {
        chores_add(said) {
          const titles = said.all('what');
          const named = listMembers(store)
            .map(({ name }) => name)
            .filter(
              (name) =>
                mentions(said.text, name) && !mentions([...titles, ...said.all('wrong')].join(' '), name),
            );
          const shared = { when: said.joined('when', 'to'), who: said.all('who').join(', ') || named[0] };
          return titles.map((title) => ({ chore: capitalised(title), ...shared }));
        },
      },
      effect: 'write',
      final: true,
      run(args, { memberId }) {
        const today = todayOf(services);
        const drafts = scheduled(readLine(args.chore, listMembers(store), today), args.when, today);
        const named = findMembers(store, args.who, memberId);
        const added = store.transaction(() =>
          drafts.map((draft) =>
            saveChore(store, { ...draft, memberIds: named.length > 0 ? named : draft.memberIds }, today),
          ),
        );
        return choresResult(store, today, 'Added', added, { title: t('chores.card.added') });
      },
    }),
    defineTool({
      name: 'chores_done',
      description: 'it was done',
      examples: [{ request: 'I did the ironing', args: { chore: 'ironing' } }],
      input: z.object({ chore, who }),
      hears: { chores_done: (said) => each(said).map((args) => ({ ...args, who: membersIn(said) })) },
      finds,
      effect: 'write',
      final: true,
      run: (args, { memberId }) => close('done', args, memberId),
    }),
    defineTool({
      name: 'chores_skip',
      description: 'not this time',
      examples: [{ request: 'skip the lawn', args: { chore: 'lawn' } }],
      input: z.object({ chore }),
      hears: { chores_skip: (said) => each(said.skipping('who')) },
      finds,
      effect: 'write',
      final: true,
      run: (args) => close('skipped', args),
    }),
    defineTool({
      name: 'chores_change',
      description: 'new day, person or name',
      examples: [
        { request: 'move dusting to Sunday', args: { chore: 'dusting', when: 'Sunday' } },
        { request: 'hand ironing to Eva', args: { chore: 'ironing', who: 'Eva' } },
      ],
      input: z.object({ chore, when, who, name: z.string().optional() }),
      hears: {
        chores_change(said) {
          const changes = { when: said.joined('to'), who: said.one('who'), name: said.one('name') };
          // With nothing else to change, the only time that was said is the new one.
          const when = Object.values(changes).some(Boolean) ? changes.when : said.joined('when');
          return each(said).map((args) => ({ ...args, ...changes, when }));
        },
      },
      finds,
      effect: 'write',
      final: true,
      run(args, { memberId }) {
        const today = todayOf(services);
        const found = findChore(store, args.chore);
        if (![args.when, args.who, args.name].some((said) => said?.trim())) {
          throw new HearthError('chores.errors.noChange', { title: found.title });
        }
        const draft = rescheduled(found, args.when, today);
        const title = args.name?.trim() ? args.name : found.title;
        const memberIds = reassigned(store, found.memberIds, args.who, memberId);
        const changed = saveChore(store, { ...draft, title, memberIds }, today, found.id);
        return choresResult(store, today, 'Changed', [changed], { title: t('chores.card.changed') });
      },
    }),
    defineTool({
      name: 'chores_delete',
      description: 'remove for good',
      examples: [{ request: 'delete the oven chore', args: { chore: 'oven' } }],
      input: z.object({ chore }),
      hears: { chores_delete: (said) => each(said.skipping('who')) },
      finds,
      effect: 'irreversible',
      final: true,
      preview(args) {
        const { id, title } = findChore(store, args.chore);
        return { action: t('chores.deleteAction', { title }), fingerprint: String(id) };
      },
      run(args) {
        const { id, title } = findChore(store, args.chore);
        deleteChore(store, id);
        return {
          text: `Deleted: ${title}`,
          data: { deleted: title },
          card: { kind: 'note', title: t('chores.deleted', { title }) },
        };
      },
    }),
  ];
}
