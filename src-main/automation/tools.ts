import { z } from 'zod';
import { todayOf } from '#main/household/index.ts';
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
import { draftRules, movedRule, ruleCalled, withoutTrigger } from './spoken.ts';

const named = z.object({ rule: z.string() });

export function automationTools(ground: Ground, engine: Engine): Tool[] {
  const { store, assistant } = ground;
  const agentName = (id: string): string => assistant.agent(id)?.name ?? id;
  const whenOf = ({ trigger }: RuleDraft): string => formatTrigger(trigger, todayOf(ground));

  const finds = ({ rule }: { rule: string }): Rule => ruleCalled(ground, rule);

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
    declared: { description: string; request: string },
    run: (rule: Rule, runId: string) => TextKey | undefined,
  ): Tool {
    const { description, request } = declared;
    return defineTool({
      name: `automation_${name}`,
      description,
      examples: [{ request, args: { rule: 'bins' } }],
      input: named,
      hears: { [`automation_${name}`]: (said) => ({ rule: said.joined('what', 'when') ?? '' }) },
      finds,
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
      examples: [
        {
          request: 'every Monday at 8 remind me to take out the bins',
          args: { when: 'every Monday at 8', do: 'remind me to take out the bins' },
        },
      ],
      input: z.object({ when: z.string(), do: z.string() }),
      hears: {
        // The words of a rule that is for later are its own, whatever is marked in them.
        automation_add: (said) => ({
          when: said.whole(),
          do: withoutTrigger(said.text, todayOf(ground)) || undefined,
        }),
      },
      effect: 'write',
      confirmed: true,
      preview: async (args, context) =>
        (await draftRules(ground, args, context))
          .map((rule) => proposal('automation.propose.add', rule))
          .reduce((all, { items = [] }) => ({ ...all, items: [...(all.items ?? []), ...items] })),
      async run(args, context) {
        const drafts = await draftRules(ground, args, context);
        const rules = store.transaction(() => drafts.map((draft) => saveRule(ground, draft)));
        return result('automation.card.add', rules[0] as Rule, rules.flatMap(linesOf));
      },
    }),
    defineTool({
      name: 'automation_move',
      description: 'to another time',
      examples: [{ request: 'move the bins rule to 9', args: { rule: 'bins', when: 'at 9' } }],
      input: named.extend({ when: z.string() }),
      hears: {
        automation_move: (said) => ({ rule: said.joined('what', 'when') ?? '', when: said.joined('to') }),
      },
      finds,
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
      hears: { automation_list: () => ({}) },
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
