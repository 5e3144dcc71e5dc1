import { isDeepStrictEqual } from 'node:util';
import { retold } from '#main/config/index.ts';
import type { Assistant } from '#main/assistant/index.ts';
import type { Store } from '#main/storage/index.ts';
import type { Services } from '#main/tools/services.ts';
import { HearthError } from '#shared/errors.ts';
import {
  MAX_RULE_NAME,
  MAX_RULE_TEXT,
  placeholdersOf,
  type Rule,
  type RuleAction,
  type RuleDraft,
  type Trigger,
} from '#shared/rules.ts';
import { toolTitle } from '#shared/tool-title.ts';
import { parseInput } from '#shared/validate.ts';
import { placeholdersIn } from './placeholders.ts';
import { nextDay } from './schedule.ts';

/** What automation's pieces work with. */
export interface Ground extends Services {
  assistant: Assistant;
}

type Row = Record<'name' | 'starts' | 'action', string> & Record<'id' | 'enabled', number>;

/** The names that Hearth gives a rule when the user gives none. */
const GIVEN_NAMES = /^automation\.(templates\.\w+\.name|events\.\w+)$/;

function ruleOf({ id, name, starts, action, enabled }: Row): Rule {
  const trigger = JSON.parse(starts) as Trigger;
  return {
    id,
    name: retold(name, GIVEN_NAMES),
    trigger,
    action: JSON.parse(action) as RuleAction,
    enabled: enabled === 1,
  };
}

export function listRules(store: Store): Rule[] {
  return store.all<Row>('SELECT * FROM rules ORDER BY id').map(ruleOf);
}

export function findRule(store: Store, id: number): Rule | undefined {
  const row = store.get<Row>('SELECT * FROM rules WHERE id = ?', id);
  return row && ruleOf(row);
}

export function getRule(store: Store, id: number): Rule {
  const rule = findRule(store, id);
  if (!rule) throw new HearthError('automation.errors.gone');
  return rule;
}

function checkAction({ assistant }: Ground, action: RuleAction): void {
  if (action.kind === 'notify') {
    if (!action.text.trim() && action.digests.length === 0) throw new HearthError('automation.errors.noText');
  } else if (action.kind === 'agent') {
    if (action.agent === 'automation') throw new HearthError('automation.errors.rulesOnRules');
    if (!assistant.agent(action.agent)) throw new HearthError('automation.errors.noAgent', action);
    if (!action.prompt.trim()) throw new HearthError('automation.errors.noPrompt');
  } else {
    const tool = assistant.tools().find(({ name }) => name === action.tool);
    if (!tool) throw new HearthError('automation.errors.noTool', { tool: action.tool });
    if (tool.name.startsWith('automation_')) throw new HearthError('automation.errors.rulesOnRules');
    // With placeholders, the arguments are not known until it runs. The gate checks them then.
    if (placeholdersIn(action.args).length === 0)
      parseInput(tool.input, action.args, 'core.gate.badArguments', toolTitle(tool.name));
  }
}

/** Throws if the rule could not work. What stays as it was `before` is let be, so that an old rule can be renamed. */
export function checkRule(ground: Ground, { name, trigger, action }: RuleDraft, before?: Rule): void {
  if (!name.trim()) throw new HearthError('automation.errors.noName');
  if (name.length > MAX_RULE_NAME)
    throw new HearthError('automation.errors.longName', { limit: MAX_RULE_NAME });
  if (JSON.stringify(action).length > MAX_RULE_TEXT)
    throw new HearthError('automation.errors.longAction', { limit: MAX_RULE_TEXT });
  const known = placeholdersOf(trigger);
  const unknown = placeholdersIn(action).find((placeholder) => !known.includes(placeholder));
  if (unknown) {
    const written = (placeholder: string): string => `{{${placeholder}}}`;
    const values = { unknown: written(unknown), known: known.map(written).join(', ') };
    throw new HearthError('automation.errors.placeholder', values);
  }
  const rescheduled = trigger.kind === 'schedule' && !isDeepStrictEqual(trigger, before?.trigger);
  if (rescheduled && nextDay(ground, trigger) === null) throw new HearthError('automation.errors.past');
  if (!isDeepStrictEqual(action, before?.action)) checkAction(ground, action);
}

/** Without an id it adds one. */
export function saveRule(ground: Ground, { id, ...draft }: RuleDraft & { id?: number }): Rule {
  const { store } = ground;
  checkRule(ground, draft, id === undefined ? undefined : getRule(store, id));
  const values = [draft.name.trim(), JSON.stringify(draft.trigger), JSON.stringify(draft.action)];
  if (id === undefined)
    return getRule(
      store,
      store.run('INSERT INTO rules (name, starts, action) VALUES (?, ?, ?)', ...values).id,
    );
  store.run('UPDATE rules SET (name, starts, action) = (?, ?, ?) WHERE id = ?', ...values, id);
  return getRule(store, id);
}

export function enableRule(store: Store, id: number, enabled: boolean): void {
  store.run('UPDATE rules SET enabled = ? WHERE id = ?', Number(enabled), getRule(store, id).id);
}

export function deleteRule(store: Store, id: number): void {
  store.deleted.keep('rule', getRule(store, id).name, () => store.run('DELETE FROM rules WHERE id = ?', id));
}
