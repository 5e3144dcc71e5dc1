import { z } from 'zod';
import { formatDay, formatRepeat, formatTime, NTH_WEEKS, REPEAT_UNITS, type Today } from './dates/index.ts';
import { language, t } from './text.ts';
import { toolTitle } from './tool-title.ts';

export const MAX_RULE_NAME = 120;
export const MAX_RULE_TEXT = 10_000;
export const MAX_RULE_INTERVAL = 999;

/** What can set a rule off, each with the placeholders that it fills. */
export const PLACEHOLDERS = {
  schedule: ['date', 'week'],
  mealPlanned: ['title', 'date', 'slot'],
  recipePlanned: ['title', 'date', 'slot'],
  recipeAdded: ['title'],
  itemAdded: ['title'],
  itemBought: ['title'],
  choreDone: ['title'],
  eventAdded: ['title', 'date'],
  requestAnswered: ['title'],
  requestFailed: ['title'],
} as const;

export type RuleEvent = Exclude<keyof typeof PLACEHOLDERS, 'schedule'>;
export const RULE_EVENTS = Object.keys(PLACEHOLDERS).filter((key) => key !== 'schedule') as RuleEvent[];

/** What a notification can list, as it stands that day. */
export const DIGESTS = ['calendar', 'menu', 'chores', 'shopping'] as const;
export type Digest = (typeof DIGESTS)[number];

const schedule = z.object({
  kind: z.literal('schedule'),
  /** The only day, or the one that repeats are counted from. */
  date: z.iso.date(),
  time: z.iso.time({ precision: -1 }),
  repeat: z
    .object({
      every: z.int().min(1).max(MAX_RULE_INTERVAL),
      unit: z.enum(REPEAT_UNITS),
      weekdays: z.array(z.int().min(1).max(7)),
      nth: z.literal(NTH_WEEKS).optional(),
    })
    .nullable(),
});

export const ruleShape = {
  name: z.string(),
  trigger: z.discriminatedUnion('kind', [
    schedule,
    z.object({ kind: z.literal('event'), event: z.enum(RULE_EVENTS) }),
  ]),
  action: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('notify'), text: z.string(), digests: z.array(z.enum(DIGESTS)) }),
    z.object({ kind: z.literal('tool'), tool: z.string(), args: z.record(z.string(), z.unknown()) }),
    z.object({ kind: z.literal('agent'), agent: z.string(), prompt: z.string() }),
  ]),
};

export type RuleDraft = z.output<z.ZodObject<typeof ruleShape>>;
export type Trigger = RuleDraft['trigger'];
export type Schedule = z.output<typeof schedule>;
export type RuleAction = RuleDraft['action'];

export interface Rule extends RuleDraft {
  id: number;
  enabled: boolean;
}

/** One time that a rule ran. `late` is a scheduled run whose time went by while Hearth was asleep or closed. */
export interface RuleRun {
  id: string;
  reason: 'schedule' | 'late' | 'event' | 'manual';
  startedAt: number;
  status: 'running' | 'ok' | 'failed' | 'denied' | 'stopped' | 'skipped' | 'undone';
  /** What came of it, or why nothing did. */
  summary: string;
  undoable: boolean;
}

export interface RuleState extends Rule {
  /** The day of its next scheduled run. */
  next: string | null;
  last: RuleRun | null;
}

export const TEMPLATES = ['briefing', 'fillMenu', 'shoppingReminder', 'ingredients'] as const;
export type Template = (typeof TEMPLATES)[number];

export function templateRule(template: Template, { date }: Today): RuleDraft {
  const at = (time: string, ...weekdays: number[]): Schedule => ({
    kind: 'schedule',
    date,
    time,
    repeat: { every: 1, unit: weekdays.length > 0 ? 'week' : 'day', weekdays },
  });
  const rules: Record<Template, Omit<RuleDraft, 'name'>> = {
    briefing: {
      trigger: at('07:30'),
      action: { kind: 'notify', text: '', digests: ['calendar', 'menu', 'chores'] },
    },
    fillMenu: {
      trigger: at('17:00', 7),
      action: { kind: 'tool', tool: 'menu_fill', args: { when: '{{week}}' } },
    },
    shoppingReminder: {
      trigger: at('09:30', 6),
      action: { kind: 'notify', text: '', digests: ['shopping'] },
    },
    ingredients: {
      trigger: { kind: 'event', event: 'recipePlanned' },
      action: { kind: 'tool', tool: 'menu_shop', args: { meals: '{{date}} {{slot}}' } },
    },
  };
  return { name: t(`automation.templates.${template}.name`), ...rules[template] };
}

/** Stands where an agent's id would, in the record of calls and in an "Always allow". */
export function askerIdOf(ruleId: number): string {
  return `rule:${ruleId}`;
}

export function isRuleAsker(asker: string): boolean {
  return asker.startsWith('rule:');
}

export function placeholdersOf(trigger: Trigger): readonly string[] {
  return PLACEHOLDERS[trigger.kind === 'event' ? trigger.event : 'schedule'];
}

export function formatTrigger(trigger: Trigger, today: Today): string {
  if (trigger.kind === 'event') return t(`automation.events.${trigger.event}`);
  const { date, repeat } = trigger;
  const values = { day: formatDay(date, today), time: formatTime(trigger.time) };
  if (!repeat) return t('automation.when.once', values);
  // "Every month" does not say on which day.
  const plain = repeat.every === 1 && (repeat.unit === 'day' || repeat.weekdays.length > 0 || repeat.nth);
  return t(`automation.when.${plain ? 'repeating' : 'from'}`, { ...values, repeat: formatRepeat(repeat) });
}

/** `agentName` gives the name for an agent's id. */
export function formatAction(action: RuleAction, agentName: (id: string) => string): string {
  if (action.kind === 'tool') return toolTitle(action.tool);
  if (action.kind === 'agent')
    return t('automation.does.agent', { agent: agentName(action.agent), prompt: action.prompt });
  const { text, digests } = action;
  const lists = new Intl.ListFormat(language()).format(
    digests.map((digest) => t(`automation.digests.${digest}.inSentence`)),
  );
  return t(`automation.does.${!lists ? 'text' : text ? 'textAndLists' : 'lists'}`, { text, lists });
}
