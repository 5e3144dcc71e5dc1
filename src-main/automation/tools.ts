import { z } from 'zod';
import { todayOf } from '#main/household/index.ts';
import { CHANGING, cues } from '#main/tools/cues.ts';
import { argumentLines } from '#main/tools/preview.ts';
import { defineTool, type Tool, type ToolResult } from '#main/tools/tool.ts';
import { formatDay, formatTime } from '#shared/dates/index.ts';
import { HearthError } from '#shared/errors.ts';
import { formatAction, formatTrigger, type Rule, type RuleDraft } from '#shared/rules.ts';
import type { Preview } from '#shared/run-events.ts';
import { t, type TextKey } from '#shared/text.ts';
import type { Engine } from './engine.ts';
import { isRuleRun } from './history.ts';
import { placeholdersIn } from './placeholders.ts';
import { checkRule, deleteRule, enableRule, listRules, saveRule, type Ground } from './rules.ts';
import { nextDay } from './schedule.ts';
import { withoutOpening } from './spoken-action.ts';
import { readTrigger } from './spoken-trigger.ts';
import { draftRules, movedRule, ruleCalled } from './spoken.ts';

/** A request that starts so is about a rule that exists, whatever else its words point to. */
const MANAGING = cues(
  'pause, suspend, stop, disable, resume, unpause, enable, turn, switch, run, delete, remove, change, move, list, show (?:my|the|all)',
  'which, what, how, why, is, are, does, did, do (?:i|we), when (?:does|do|did|is|are|will), cuál~, qué, quin~',
  'pausa~, reanuda~, ejecuta~, executa~, borra~, esborra~, elimina~, cambia~, canvia~, tạm dừng, xóa, đổi, 暂停, 删, 把',
);
const RECURRING = cues(
  'every~, each, daily, weekly, monthly, when, whenever, \\w+days, remind, cada, tod[oa]s l[oa]s, cuando, recuérda~, quan, tots els, mỗi, hàng, khi, nhắc, 每, 当, 提醒',
);

const COURTESY = cues('please, (?:can|could|would) you, por favor, si us plau, hãy, 请');
const NEW_RULE = new RegExp(
  `^(?!(?:(?:${COURTESY.source}),? ?)*(?:${MANAGING.source})).*(?:${RECURRING.source})`,
);

/** The verb in "every Friday, remove the ticked items" is for the new rule to do. */
function unlessNew({ source }: RegExp): RegExp {
  return new RegExp(`^(?!${NEW_RULE.source}).*(?:${source})`);
}

const named = z.object({ rule: z.string() });

export function automationTools(ground: Ground, engine: Engine): Tool[] {
  const { store, assistant } = ground;
  const agentName = (id: string): string => assistant.agent(id)?.name ?? id;
  const whenOf = ({ trigger }: RuleDraft): string => formatTrigger(trigger, todayOf(ground));

  function linesOf(rule: RuleDraft): string[] {
    const { trigger, action } = rule;
    const next = trigger.kind === 'schedule' && trigger.repeat && nextDay(ground, trigger);
    const spelt = action.kind === 'tool' && placeholdersIn(action).length === 0;
    return [
      whenOf(rule),
      formatAction(action, agentName),
      ...(spelt ? argumentLines(action.args) : []),
      ...(next
        ? [t('automation.next', { day: formatDay(next, todayOf(ground)), time: formatTime(trigger.time) })]
        : []),
    ];
  }

  function proposal(key: TextKey, rule: RuleDraft, before?: Rule): Preview {
    checkRule(ground, rule, before);
    return { action: t(key, { name: rule.name }), items: linesOf(rule) };
  }

  function result(key: TextKey, rule: Rule, items?: string[]): ToolResult {
    const title = t(key, { name: rule.name });
    return {
      text: [title, ...(items ?? [])].join('\n'),
      data: { rule },
      card: { kind: 'note', title, items },
    };
  }

  /** A tool that takes only a rule's name. */
  function verb(
    name: 'pause' | 'resume' | 'run' | 'delete',
    declared: { description: string; request: string; cues: RegExp },
    run: (rule: Rule, runId: string) => TextKey | undefined,
  ): Tool {
    const { description, request } = declared;
    return defineTool({
      name: `automation_${name}`,
      description,
      cues: unlessNew(declared.cues),
      examples: [{ request, args: { rule: 'bins' } }],
      input: named,
      effect: 'write',
      preview: (args) => ({
        action: t(`automation.propose.${name}`, { name: ruleCalled(ground, args.rule).name }),
      }),
      run(args, { runId }) {
        const rule = ruleCalled(ground, args.rule);
        return result(run(rule, runId) ?? `automation.card.${name}`, rule);
      },
    });
  }

  const changing = [
    defineTool({
      name: 'automation_add',
      description: 'a new rule',
      cues: NEW_RULE,
      examples: [
        {
          request: 'every Monday at 8 remind me to take out the bins',
          args: { when: 'every Monday at 8', do: 'remind me to take out the bins' },
        },
      ],
      input: z.object({ when: z.string(), do: z.string() }),
      effect: 'write',
      confirmed: true,
      amend(args, request) {
        const reading = readTrigger(request, todayOf(ground));
        if (!reading) return { when: request, do: request };
        // An answer to "when?" is only a time, and the model has the earlier turn for the rest.
        return { when: request, do: withoutOpening(reading.rest) || args.do };
      },
      preview: (args, { conversationId }) =>
        draftRules(ground, args, conversationId)
          .map((rule) => proposal('automation.propose.add', rule))
          .reduce((all, { items = [] }) => ({ ...all, items: [...(all.items ?? []), ...items] })),
      run(args, { conversationId }) {
        const drafts = draftRules(ground, args, conversationId);
        const rules = store.transaction(() => drafts.map((draft) => saveRule(ground, draft)));
        return result('automation.card.add', rules[0] as Rule, rules.flatMap(linesOf));
      },
    }),
    defineTool({
      name: 'automation_move',
      description: 'to another time',
      cues: unlessNew(new RegExp(`(?:${CHANGING.source})(?!.*\\b(?:on|off)\\W*$)`)),
      examples: [{ request: 'move the bins rule to 9', args: { rule: 'bins', when: 'at 9' } }],
      input: named.extend({ when: z.string() }),
      effect: 'write',
      confirmed: true,
      preview: (args) =>
        proposal('automation.propose.move', movedRule(ground, args), ruleCalled(ground, args.rule)),
      run(args) {
        const rule = saveRule(ground, movedRule(ground, args));
        return result('automation.card.move', rule, linesOf(rule));
      },
    }),
    verb(
      'pause',
      {
        description: 'switch off',
        request: 'pause the bins rule',
        cues: cues(
          'pause, suspend, stop, disable, (?:turn|switch) .*off, pausa~, desactiva~, atura, tạm dừng, tắt, 暂停, 关',
        ),
      },
      ({ id }): undefined => {
        enableRule(store, id, false);
      },
    ),
    verb(
      'resume',
      {
        description: 'switch on',
        request: 'turn the bins rule back on',
        cues: cues(
          'resume, unpause, enable, restart, (?:turn|switch) .*on, reanuda~, reprèn, activa~, bật, tiếp tục, 恢复, 启用',
        ),
      },
      ({ id }): undefined => {
        enableRule(store, id, true);
      },
    ),
    verb(
      'run',
      {
        description: 'do it now',
        request: 'run the bins rule now',
        cues: cues('run, now, ejecuta~, executa~, chạy, 运行, 执行'),
      },
      (rule, cause) => {
        engine.runNow(rule, { cause, canAsk: false });
        return engine.takes(rule) ? undefined : 'automation.card.runLater';
      },
    ),
    verb(
      'delete',
      {
        description: 'no longer wanted',
        request: 'delete the bins rule',
        cues: cues('delete, remove, cancel, get rid, borra~, elimina~, esborra~, xóa, hủy, 删, 取消'),
      },
      ({ id }): undefined => {
        deleteRule(store, id);
      },
    ),
  ];

  return [
    defineTool({
      name: 'automation_list',
      description: 'show the rules',
      examples: [{ request: 'which rules are there?', args: {} }],
      input: z.object({}),
      effect: 'read',
      final: true,
      run() {
        const rules = listRules(store);
        const title = t('automation.card.list', { count: rules.length });
        const items = rules.map((rule) =>
          t(`automation.card.${rule.enabled ? 'line' : 'pausedLine'}`, {
            name: rule.name,
            when: whenOf(rule),
          }),
        );
        return { text: [title, ...items].join('\n'), data: { rules }, card: { kind: 'note', title, items } };
      },
    }),
    ...changing.map((tool): Tool => ({
      ...tool,
      final: true,
      lasting: true,
      run(args, context) {
        if (isRuleRun(store, context.runId)) throw new HearthError('automation.errors.rulesOnRules');
        return tool.run(args, context);
      },
    })),
  ];
}
