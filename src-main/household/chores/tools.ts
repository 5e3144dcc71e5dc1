import { z } from 'zod';
import { ADDING, anyOf, CHANGING, cues, FINISHING, REMOVING, unless } from '#main/tools/cues.ts';
import type { Services } from '#main/tools/services.ts';
import { defineTool, type Tool, type ToolResult } from '#main/tools/tool.ts';
import { formatDue, type Chore, type Outcome } from '#shared/chores.ts';
import { addDays, readPeriod, readWholePeriod } from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import { fold } from '#shared/fold.ts';
import { t } from '#shared/text.ts';
import { listMembers, memberMeant } from '../members/index.ts';
import { alludesTo, mentions, nameMeant, onlyOneIn } from '../names.ts';
import { todayOf } from '../today.ts';
import { deleteChore, openChores, saveChore } from './chores.ts';
import { closeTurn, listHistory } from './history.ts';
import { readLine } from './line.ts';
import { choresResult, historyResult } from './results.ts';
import { turnsIn } from './schedule.ts';
import { findChore, findMembers, reassigned, rescheduled, scheduled, whenMeant, whoMeant } from './spoken.ts';

/** "How do I descale the kettle?" wants advice, not the chore. */
const HOW = cues('how(?! often), why, cómo, com, por qué, thế nào, làm sao, 怎么, 如何');
const OVERDUE = /overdue|late\b|atrasad|endarreri|qu[aá] h[aạ]n|逾期/i;
/** Turns are worked out one by one, so there is a limit to how far ahead. */
const FURTHEST_DAYS = 732;

const chore = z.string();
const when = z.string().optional();
const who = z.string().optional();

const NOT_THIS_TIME = cues(
  "(?:no need|\\w*(?:n't|not) (?:need|have to|bother)|leave|forget) .*(?:today|this week|this time|for now|this once)",
);

export function choreTools(services: Pick<Services, 'store' | 'config' | 'now'>): Tool[] {
  const { store } = services;
  const titles = (): string[] => openChores(store).map(({ title }) => title);
  const recognises = (request: string): boolean => alludesTo(request, titles());
  const amend = <Args extends { chore: string }>(args: Args, request: string): Args => ({
    ...args,
    chore: nameMeant(request, args.chore, titles()),
  });

  function list(args: { when?: string; who?: string; chore?: string }): ToolResult {
    const today = todayOf(services);
    const named = findMembers(store, args.who);
    const anyone = named.length === 0 || (named.length > 1 && named.length === listMembers(store).length);
    const asked = (id?: number | null): boolean => anyone || named.some((own) => own === id);
    const theirs = ({ memberIds }: Chore): boolean => asked(memberIds[0]);
    const shown = (chores: Chore[]): ToolResult =>
      choresResult(store, today, 'To do', chores, {
        title: t('chores.card.shown', { count: chores.length }),
      });

    const open = openChores(store);
    const said = args.when?.trim();
    if (args.chore && !said) return shown([findChore(store, args.chore)]);
    if (!said) return shown(open.filter(theirs));
    if (OVERDUE.test(said))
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

  function close(outcome: Outcome, args: { chore: string; who?: string }): ToolResult {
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
    const [memberId] = findMembers(store, args.who);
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
      recognises: (request) =>
        openChores(store).some(({ title }) => mentions(request, title) && !HOW.test(fold(request))),
      examples: [{ request: 'what must Ben do today?', args: { when: 'today', who: 'Ben' } }],
      input: z.object({ when, who, chore: chore.optional() }),
      effect: 'read',
      final: true,
      amend: (args, request) => ({
        when:
          OVERDUE.exec(request)?.[0] ??
          (readPeriod(args.when ?? '', todayOf(services)) ? args.when : undefined),
        who: memberMeant(store, request, args.who),
        chore: onlyOneIn(request, titles()),
      }),
      run: list,
    }),
    defineTool({
      name: 'chores_add',
      description: 'a new chore',
      cues: anyOf(
        ADDING,
        unless(
          anyOf(REMOVING, NOT_THIS_TIME, cues('from now on')),
          cues(
            'needs? (?:to|~ing), has to, have to, ask ~ to, should, must, every, tiene que, ha de, phải, 要',
          ),
        ),
      ),
      examples: [
        { request: 'Ben should mop every Friday', args: { chore: 'mop', when: 'every Friday', who: 'Ben' } },
      ],
      input: z.object({ chore, when, who }),
      effect: 'write',
      final: true,
      amend: (args, request) => ({
        ...args,
        when: whenMeant(request, args.when, todayOf(services)),
        who: whoMeant(store, request, args),
      }),
      run(args) {
        const today = todayOf(services);
        const drafts = scheduled(readLine(args.chore, listMembers(store), today), args.when, today);
        const named = findMembers(store, args.who);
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
      cues: anyOf(
        FINISHING,
        cues(
          "(?:i|we)(?:'ve| have)(?! to| got), (?:has|been|just|already|\\w+'s) ~ed, (?:is|are) out, (?:is|are) \\w+ now, sorted",
        ),
        // Someone's name, and what they did.
        /^\w+ (?:\w*[^e\W]ed|took|swept|hung|made)\b/,
      ),
      recognises,
      amend,
      examples: [{ request: 'I did the ironing', args: { chore: 'ironing' } }],
      input: z.object({ chore, who }),
      effect: 'write',
      final: true,
      run: (args) => close('done', args),
    }),
    defineTool({
      name: 'chores_skip',
      description: 'not this time',
      cues: anyOf(NOT_THIS_TIME, cues('skip~, not (?:this|today), salta~, bỏ qua, 跳过')),
      recognises,
      amend,
      examples: [{ request: 'skip the lawn', args: { chore: 'lawn' } }],
      input: z.object({ chore }),
      effect: 'write',
      final: true,
      run: (args) => close('skipped', args),
    }),
    defineTool({
      name: 'chores_change',
      description: 'new day, person or name',
      cues: anyOf(
        CHANGING,
        cues(
          '(?:can|will) do (?:it|that|the), take~ over, can wait, from now on, let \\w+ (?:do|take|have), \\w+ turn (?:now|instead)',
        ),
      ),
      recognises,
      amend,
      examples: [
        { request: 'move dusting to Sunday', args: { chore: 'dusting', when: 'Sunday' } },
        { request: 'hand ironing to Eva', args: { chore: 'ironing', who: 'Eva' } },
      ],
      input: z.object({ chore, when, who, name: z.string().optional() }),
      effect: 'write',
      final: true,
      run(args) {
        const today = todayOf(services);
        const found = findChore(store, args.chore);
        if (![args.when, args.who, args.name].some((said) => said?.trim())) {
          throw new HearthError('chores.errors.noChange', { title: found.title });
        }
        const draft = rescheduled(found, args.when, today);
        const title = args.name?.trim() ? args.name : found.title;
        const memberIds = reassigned(store, found.memberIds, args.who);
        const changed = saveChore(store, { ...draft, title, memberIds }, today, found.id);
        return choresResult(store, today, 'Changed', [changed], { title: t('chores.card.changed') });
      },
    }),
    defineTool({
      name: 'chores_delete',
      description: 'remove for good',
      cues: unless(NOT_THIS_TIME, REMOVING),
      recognises,
      amend,
      examples: [{ request: 'delete the oven chore', args: { chore: 'oven' } }],
      input: z.object({ chore }),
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
